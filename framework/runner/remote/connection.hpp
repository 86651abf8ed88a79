#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>

#include "runner/remote/message.hpp"

#pragma GCC visibility push(default)
namespace plab::remote {

/// The other process has ended.
class ConnectionClosed : public std::runtime_error {
 public:
  ConnectionClosed() : std::runtime_error{"the other process has ended"} {}
};

/// One end of a pair of pipes, over which two processes call each other's functions. Calls nest as
/// they do in one process: while it waits for a reply, each end answers the other's calls. Any
/// thread may make a call, and the threads take turns.
class Connection {
 public:
  /// The other end may call `functions`, whose ids count from 1.
  Connection(int input, int output, const std::vector<Handler>& functions = {});
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  /// Calls a function of the other end, and returns its reply.
  Reader call(FunctionId function, Writer& request);
  /// Answers calls until the other end closes its pipes.
  void serve();

  FunctionId add_callback(Handler handler);
  void remove_callbacks(const std::vector<FunctionId>& ids);
  /// Keeps an object for as long as this connection exists.
  void keep_alive(std::shared_ptr<void> object);

 protected:
  /// Is told of each message that is sent or received.
  virtual void on_message(std::size_t /*bytes*/) {}
  /// Is called if the other end closes its pipes during a call. It throws ConnectionClosed.
  [[noreturn]] virtual void on_closed();

 private:
  static constexpr FunctionId reply_id = 0;
  struct Message {
    FunctionId function;
    Reader body;
  };

  void send(FunctionId function, Writer& message);
  /// Reads until `size` bytes are buffered. Returns false if the pipe is closed first.
  bool fill(std::size_t size);
  Message receive();
  /// Runs a call from the other end. Meanwhile other threads may use the connection.
  void answer(Message& request, int depth);
  /// Waits until the connection is free and, unless `depth` is 0, until deeper calls have returned.
  /// Returns the depth of the call that now owns the connection.
  int acquire(int depth);
  void release(bool call_is_over);

  int input_, output_;
  std::string received_;
  std::mutex mutex_;
  std::condition_variable released_;
  bool busy_ = false;
  int depth_ = 0;
  std::map<FunctionId, std::shared_ptr<const Handler>> handlers_;
  std::vector<std::shared_ptr<void>> kept_;
  FunctionId last_id_ = reply_id;
};

}  // namespace plab::remote
#pragma GCC visibility pop
