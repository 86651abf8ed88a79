/// \file
/// Messages between the processes of one build. They are never stored, so they have no version.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/frame.hpp"

namespace plab {

/// The meshes and textures of the latest frame that had any. Both ends remember them, so that each
/// is sent only once.
using SharedResources = std::vector<std::shared_ptr<const void>>;

/// Each message starts with its length.
std::string encode(const Request& request);
std::string encode(const Reply& reply, SharedResources& resources);

/// Each removes one message from the front of `bytes`, if a whole one is there.
std::optional<Request> decode_request(std::string& bytes);
std::optional<Reply> decode_reply(std::string& bytes, SharedResources& resources);

/// The memory that a frame takes, in bytes.
struct Footprint {
  std::size_t own = 0;
  std::map<const void*, std::size_t> shared;  ///< Its meshes and textures, by address.
};

Footprint footprint(const Frame& frame);

}  // namespace plab
