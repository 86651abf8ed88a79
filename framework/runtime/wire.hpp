/// \file
/// Messages between the processes of one build. They are never stored, so they have no version.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/frame.hpp"
#include "runtime/job.hpp"

namespace plab {

/// The meshes and textures of the latest frame that had any. Both ends remember them, so that they
/// cross only once.
using KnownMeshes = std::vector<std::shared_ptr<const void>>;

/// Each message starts with its length.
std::string encode(const Job& job);
std::string encode(const Request& request);
std::string encode(const Reply& reply, KnownMeshes& known);

/// The memory that a frame takes, in bytes.
struct Footprint {
  std::size_t own = 0;
  std::map<const void*, std::size_t> shared;  ///< Its meshes and textures, by address.
};

Footprint footprint(const Frame& frame);

/// Each takes one message off the front of `bytes`, if a whole one is there.
std::optional<Job> take_job(std::string& bytes);
std::optional<Request> take_request(std::string& bytes);
std::optional<Reply> take_reply(std::string& bytes, KnownMeshes& known);

}  // namespace plab
