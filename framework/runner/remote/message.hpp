/// \file
/// The bytes of one call or reply between a test's process and a stage's process.
#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)
namespace plab::remote {

/// The limit on the arguments of one call, and on its result.
inline constexpr std::size_t max_message_bytes = 64 << 20;

/// The other process sent bytes that are not a valid message.
class ProtocolError : public std::runtime_error {
 public:
  explicit ProtocolError(const std::string& problem)
      : std::runtime_error{"protocol error: " + problem} {}
};

class Connection;
using FunctionId = std::uint64_t;

class Writer {
 public:
  explicit Writer(Connection& connection) : connection_{connection} { bytes_.reserve(256); }

  void write(const void* data, std::size_t size) {
    bytes_.append(static_cast<const char*>(data), size);
  }
  Connection& connection() const { return connection_; }

  std::vector<FunctionId> callbacks;  ///< The callbacks that this message lets the receiver call.

 private:
  friend class Connection;
  Connection& connection_;
  std::string bytes_ = std::string(16, '\0');  ///< It starts with room for the header.
};

/// Reads bytes that may have been written by anyone, so every access is checked.
class Reader {
 public:
  Reader(Connection& connection, std::string bytes)
      : connection_{connection}, bytes_{std::move(bytes)} {}

  void read(void* data, std::size_t size) {
    if (size > left()) throw ProtocolError{"a message ends too early"};
    if (size > 0) std::memcpy(data, bytes_.data() + position_, size);
    position_ += size;
  }
  /// The length of a list whose items take at least `item_bytes` each.
  std::size_t read_count(std::size_t item_bytes) {
    std::uint64_t count = 0;
    read(&count, sizeof count);
    if (count > left() / item_bytes) throw ProtocolError{"a list is longer than its message"};
    return count;
  }
  void expect_end() const {
    if (left() > 0) throw ProtocolError{"a message is too long"};
  }
  Connection& connection() const { return connection_; }

  bool has_callbacks = false;  ///< Whether a function has been read from this message.

 private:
  std::size_t left() const { return bytes_.size() - position_; }

  Connection& connection_;
  std::string bytes_;
  std::size_t position_ = 0;
};

/// Reads a call's arguments, runs the function, and writes the reply.
using Handler = std::function<void(Reader& request, Writer& reply)>;

}  // namespace plab::remote
#pragma GCC visibility pop
