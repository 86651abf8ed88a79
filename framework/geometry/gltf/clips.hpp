// The animations of a glTF file.
#pragma once

#include "geometry/gltf/document.hpp"
#include "geometry/rig.hpp"
#include "support/text.hpp"

namespace plab::gltf {

/// The index of each node's joint in a rig.
using JointsOfNodes = std::map<const Json*, std::uint32_t>;

/// A name for each item of a list. One that has none is `kind`_N, and a repeated name gets _N.
Strings distinct_names(const Json& list, const char* kind);

/// Channels of nodes that have no joint are left out.
std::vector<Clip> read_clips(Document& document, const JointsOfNodes& joint_of);

}  // namespace plab::gltf
