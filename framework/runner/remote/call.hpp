/// \file
/// The two halves of a remote call, for any function whose parameters and result have a Codec.
#pragma once

#include <span>
#include <string_view>

#include "runner/remote/codec.hpp"
#include "runner/remote/connection.hpp"

namespace plab::remote {

/// How one parameter is passed. The callee keeps a `Stored` copy. If the function may change the
/// argument, the reply carries its new value.
template <class Declared>
struct Parameter {
  using Stored = std::remove_cvref_t<Declared>;
  static constexpr bool is_changed = std::is_same_v<Declared, Stored&>;

  static void send(Writer& out, const Stored& value) { write(out, value); }
  static void send_back(Writer& out, const Stored& value) { write(out, value); }
  static void take_back(Reader& in, Stored& value) { read(in, value); }
  static Declared&& pass(Stored& value) { return static_cast<Declared&&>(value); }
};

template <class Item, std::size_t Extent>
struct Parameter<std::span<Item, Extent>> {
  using Span = std::span<Item, Extent>;
  using Stored = std::vector<std::remove_const_t<Item>>;
  static constexpr bool is_changed = !std::is_const_v<Item>;

  static void send(Writer& out, Span items) {
    write<std::uint64_t>(out, items.size());
    write_items(out, items);
  }
  static void send_back(Writer& out, const Stored& items) { write_items(out, items); }
  static void take_back(Reader& in, Span items) { read_items(in, items); }
  static Span pass(Stored& items) {
    if (Extent != std::dynamic_extent && items.size() != Extent) {
      throw ProtocolError{"a span has the wrong length"};
    }
    return Span{items};
  }
};

template <class Item, std::size_t Extent>
struct Parameter<const std::span<Item, Extent>&> : Parameter<std::span<Item, Extent>> {};

template <>
struct Parameter<std::string_view> : Parameter<const std::string&> {
  static void send(Writer& out, std::string_view text) { write(out, std::string{text}); }
};

template <class Signature>
struct RemoteCall;

template <class Result, class... Declared>
struct RemoteCall<Result(Declared...)> {
  /// The caller's half.
  static Result make(Connection& connection, FunctionId function, Declared&... arguments) {
    Writer request{connection};
    (Parameter<Declared>::send(request, arguments), ...);
    Reader reply = connection.call(function, request);
    const auto finish = [&] {
      (take_back<Declared>(reply, arguments), ...);
      reply.expect_end();
      // A callback may refer to the caller's locals, so it ends with the call, unless the callee
      // has returned a function that may still need it.
      if (!reply.has_callbacks) connection.remove_callbacks(request.callbacks);
    };
    if constexpr (std::is_void_v<Result>) {
      finish();
    } else {
      auto result = read<Result>(reply);
      finish();
      return result;
    }
  }

  /// The callee's half.
  template <class Function>
  static Handler handler(Function function) {
    return [function = std::move(function)](Reader& request, Writer& reply) {
      // Braces make the arguments be read in order.
      using Arguments = std::tuple<typename Parameter<Declared>::Stored...>;
      const auto stored = std::make_shared<Arguments>(
          Arguments{read<typename Parameter<Declared>::Stored>(request)...});
      request.expect_end();
      const auto run = [&](auto&... arguments) {
        if constexpr (std::is_void_v<Result>) {
          function(Parameter<Declared>::pass(arguments)...);
        } else {
          write<Result>(reply, function(Parameter<Declared>::pass(arguments)...));
        }
        (send_back<Declared>(reply, arguments), ...);
      };
      std::apply(run, *stored);
      // A returned function may refer to the arguments, which the caller would still have.
      if (!reply.callbacks.empty()) reply.connection().keep_alive(stored);
    };
  }

 private:
  template <class Type>
  static void take_back([[maybe_unused]] Reader& in, [[maybe_unused]] Type& argument) {
    if constexpr (Parameter<Type>::is_changed) Parameter<Type>::take_back(in, argument);
  }
  template <class Type, class Stored>
  static void send_back([[maybe_unused]] Writer& out, [[maybe_unused]] const Stored& argument) {
    if constexpr (Parameter<Type>::is_changed) Parameter<Type>::send_back(out, argument);
  }
};

/// A function stays in the process that made it. The receiver gets one that calls back.
template <class Result, class... Declared>
struct Codec<std::function<Result(Declared...)>> {
  using Function = std::function<Result(Declared...)>;
  using Call = RemoteCall<Result(Declared...)>;

  static void write(Writer& out, const Function& function) {
    remote::write(out, function != nullptr);
    if (!function) return;
    out.callbacks.push_back(out.connection().add_callback(Call::handler(function)));
    remote::write(out, out.callbacks.back());
  }
  static void read(Reader& in, Function& function) {
    function = nullptr;
    if (!remote::read<bool>(in)) return;
    in.has_callbacks = true;
    function = [&connection = in.connection(), id = remote::read<FunctionId>(in)](
                   Declared... arguments) { return Call::make(connection, id, arguments...); };
  }
};

}  // namespace plab::remote
