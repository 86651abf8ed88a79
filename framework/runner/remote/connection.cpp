#include "runner/remote/connection.hpp"

#include <array>

#include "platform/system.hpp"

namespace plab::remote {
namespace {

struct Header {
  FunctionId function;
  std::uint64_t size;
};

}  // namespace

Connection::Connection(int input, int output, const std::vector<Handler>& functions)
    : input_{input}, output_{output} {
  for (const Handler& function : functions) add_callback(function);
}

void Connection::on_closed() {
  throw ConnectionClosed{};
}

FunctionId Connection::add_callback(Handler handler) {
  const std::scoped_lock lock{mutex_};
  handlers_[++last_id_] = std::make_shared<const Handler>(std::move(handler));
  return last_id_;
}

void Connection::remove_callbacks(const std::vector<FunctionId>& ids) {
  const std::scoped_lock lock{mutex_};
  for (const FunctionId id : ids) handlers_.erase(id);
}

void Connection::keep_alive(std::shared_ptr<void> object) {
  const std::scoped_lock lock{mutex_};
  kept_.push_back(std::move(object));
}

int Connection::acquire(int depth) {
  std::unique_lock lock{mutex_};
  released_.wait(lock, [&] { return !busy_ && (depth == 0 || depth == depth_); });
  busy_ = true;
  return depth == 0 ? ++depth_ : depth;
}

void Connection::release(bool call_is_over) {
  const std::scoped_lock lock{mutex_};
  busy_ = false;
  if (call_is_over) --depth_;
  released_.notify_all();
}

void Connection::send(FunctionId function, Writer& message) {
  const Header header{function, message.bytes_.size() - sizeof(Header)};
  std::memcpy(message.bytes_.data(), &header, sizeof header);
  on_message(header.size);
  if (!write_all(output_, message.bytes_)) on_closed();
}

bool Connection::fill(std::size_t size) {
  received_.reserve(size);
  std::array<char, 1 << 16> buffer;
  while (received_.size() < size) {
    const std::size_t count = read_some(input_, buffer);
    if (count == 0) return false;
    received_.append(buffer.data(), count);
  }
  return true;
}

Connection::Message Connection::receive() {
  Header header{};
  if (!fill(sizeof header)) on_closed();
  std::memcpy(&header, received_.data(), sizeof header);
  if (header.size > max_message_bytes) throw ProtocolError{"a message is larger than 64 MB"};
  if (!fill(sizeof header + header.size)) on_closed();
  on_message(header.size);
  Message message{header.function, Reader{*this, received_.substr(sizeof header, header.size)}};
  received_.erase(0, sizeof header + header.size);
  return message;
}

void Connection::answer(Message& request, int depth) {
  std::shared_ptr<const Handler> handler;
  if (const std::scoped_lock lock{mutex_}; handlers_.contains(request.function)) {
    handler = handlers_.at(request.function);
  }
  if (!handler) throw ProtocolError{"a callback was used after the call that it was passed to"};
  release(false);
  Writer reply{*this};
  (*handler)(request.body, reply);
  acquire(depth);
  send(reply_id, reply);
}

Reader Connection::call(FunctionId function, Writer& request) {
  const int depth = acquire(0);
  send(function, request);
  for (;;) {
    Message message = receive();
    if (message.function == reply_id) {
      release(true);
      return std::move(message.body);
    }
    answer(message, depth);
  }
}

void Connection::serve() {
  const int depth = acquire(0);
  while (fill(1)) {
    Message message = receive();
    answer(message, depth);
  }
}

}  // namespace plab::remote
