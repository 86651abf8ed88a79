/// \file
/// How values are written to a message and read from it. Numbers, enums, GLM's types, Random,
/// standard containers, and aggregates of these need no code from a lab's author.
#pragma once

#include <bit>
#include <complex>
#include <glm/fwd.hpp>
#include <optional>
#include <ranges>
#include <variant>

#include "core/random.hpp"
#include "runner/remote/message.hpp"
#include "support/fields.hpp"

namespace plab::remote {

/// Specialise this for a class of your own, with the two functions that the other ones have.
template <class Type>
struct Codec {
  static_assert(std::is_void_v<Type>,
                "This type cannot be sent to another process. Use a plain struct or a standard "
                "container, or give it a Codec in tests/LAB/codecs.hpp.");
};

template <class Type>
void write(Writer& out, const Type& value) {
  Codec<Type>::write(out, value);
}

template <class Type>
void read(Reader& in, Type& value) {
  Codec<Type>::read(in, value);
}

template <class Type>
Type read(Reader& in) {
  Type value = [] {
    if constexpr (std::is_default_constructible_v<Type>) {
      return Type();
    } else {
      return std::bit_cast<Type>(std::array<char, sizeof(Type)>{});  // Such as Random.
    }
  }();
  Codec<Type>::read(in, value);
  return value;
}

/// A type is raw if it has no padding, which could hold old secrets, and if every bit pattern is a
/// valid value, which is not true of bool. A list of raw values is copied in one piece.
template <class Type>
concept Raw = Codec<Type>::is_raw;

template <class Type>
struct RawCodec {
  static constexpr bool is_raw = true;
  static void write(Writer& out, const Type& value) { out.write(&value, sizeof value); }
  static void read(Reader& in, Type& value) { in.read(&value, sizeof value); }
};

template <class Type>
concept Number = std::is_arithmetic_v<Type> || std::is_enum_v<Type>;

template <Number Type>
struct Codec<Type> : RawCodec<Type> {};
template <glm::length_t Size, class Type, glm::qualifier Layout>
struct Codec<glm::vec<Size, Type, Layout>> : RawCodec<glm::vec<Size, Type, Layout>> {};
template <glm::length_t Columns, glm::length_t Rows, class Type, glm::qualifier Layout>
struct Codec<glm::mat<Columns, Rows, Type, Layout>>
    : RawCodec<glm::mat<Columns, Rows, Type, Layout>> {};
template <class Type, glm::qualifier Layout>
struct Codec<glm::qua<Type, Layout>> : RawCodec<glm::qua<Type, Layout>> {};
template <class Type>
struct Codec<std::complex<Type>> : RawCodec<std::complex<Type>> {};
template <>
struct Codec<Random> : RawCodec<Random> {};

template <>
struct Codec<bool> {
  static void write(Writer& out, bool value) { remote::write<char>(out, value ? 1 : 0); }
  static void read(Reader& in, bool& value) { value = remote::read<char>(in) != 0; }
};

template <class Type>
struct Codec<std::optional<Type>> {
  static void write(Writer& out, const std::optional<Type>& value) {
    remote::write(out, value.has_value());
    if (value) remote::write(out, *value);
  }
  static void read(Reader& in, std::optional<Type>& value) {
    value.reset();
    if (remote::read<bool>(in)) value.emplace(remote::read<Type>(in));
  }
};

template <class... Types>
struct Codec<std::variant<Types...>> {
  static void write(Writer& out, const std::variant<Types...>& value) {
    remote::write(out, value.index());
    std::visit([&](const auto& held) { remote::write(out, held); }, value);
  }
  static void read(Reader& in, std::variant<Types...>& value) {
    auto index = remote::read<std::size_t>(in);
    if (index >= sizeof...(Types)) throw ProtocolError{"a variant has no such alternative"};
    ((index-- == 0 ? void(value = remote::read<Types>(in)) : void()), ...);
  }
};

/// std::pair, std::tuple and std::array.
template <class Type>
concept TupleLike = requires {
  std::tuple_size<Type>::value;
};

/// A container that owns its items and can grow: a vector, string, map, set and so on.
template <class Type>
concept Container = std::ranges::range<Type> && requires(Type list) {
  list.clear();
  list.insert(list.end(), *list.begin());
};

template <class Type>
concept Record = TupleLike<Type> ||(std::is_aggregate_v<Type>&& std::is_class_v<Type>);

/// The items of a list, without their number.
template <class List>
void write_items(Writer& out, const List& list) {
  using Item = std::ranges::range_value_t<List>;
  if constexpr (std::ranges::contiguous_range<List> && Raw<Item>) {
    out.write(std::data(list), std::size(list) * sizeof(Item));
  } else {
    for (const auto& item : list) remote::write<Item>(out, item);
  }
}

/// Overwrites the items of an array or a span.
template <class List>
void read_items(Reader& in, List& list) {
  using Item = std::ranges::range_value_t<List>;
  if constexpr (Raw<Item>) {
    in.read(std::data(list), std::size(list) * sizeof(Item));
  } else {
    for (Item& item : list) remote::read(in, item);
  }
}

template <class Type, std::size_t Size>
struct Codec<std::array<Type, Size>> {
  static constexpr bool is_raw = Raw<Type> && Size > 0;
  static void write(Writer& out, const std::array<Type, Size>& list) { write_items(out, list); }
  static void read(Reader& in, std::array<Type, Size>& list) { read_items(in, list); }
};

template <Container List>
struct Codec<List> {
  using Item = typename List::value_type;

  static void write(Writer& out, const List& list) {
    remote::write<std::uint64_t>(out, list.size());
    write_items(out, list);
  }
  static void read(Reader& in, List& list) {
    if constexpr (std::ranges::contiguous_range<List> && Raw<Item>) {
      const std::size_t count = in.read_count(sizeof(Item));
      if constexpr (std::is_default_constructible_v<Item>) {
        list.resize(count);
      } else {
        list.assign(count, std::bit_cast<Item>(std::array<char, sizeof(Item)>{}));
      }
      read_items(in, list);
    } else {
      list.clear();
      for (std::size_t count = in.read_count(1); count > 0; --count) {
        if constexpr (requires { typename List::mapped_type; }) {
          using Entry = std::pair<typename List::key_type, typename List::mapped_type>;
          list.insert(list.end(), remote::read<Entry>(in));
        } else {
          list.insert(list.end(), remote::read<Item>(in));
        }
      }
    }
  }
};

template <Record Type>
struct Codec<Type> {
  template <class Value>
  static auto fields(Value& value) {
    if constexpr (TupleLike<Type>) {
      return std::apply([](auto&... field) { return std::tie(field...); }, value);
    } else {
      return fields_of(value);
    }
  }
  template <class... Fields>
  static constexpr bool fields_are_raw(const std::tuple<Fields&...>* /*fields*/) {
    // The size comes first, since a struct that holds a list of itself never gets past it.
    if constexpr ((sizeof(Fields) + ... + 0) == sizeof(Type) &&
                  std::is_trivially_destructible_v<Type>) {
      return (Raw<std::remove_const_t<Fields>> && ...);
    }
    return false;
  }
  using Fields = decltype(fields(std::declval<Type&>()));
  static constexpr bool is_raw = fields_are_raw(static_cast<const Fields*>(nullptr));

  static void write(Writer& out, const Type& value) {
    if constexpr (is_raw) {
      out.write(&value, sizeof value);
    } else {
      std::apply([&](const auto&... field) { (remote::write(out, field), ...); }, fields(value));
    }
  }
  static void read(Reader& in, Type& value) {
    if constexpr (is_raw) {
      in.read(&value, sizeof value);
    } else {
      std::apply([&](auto&... field) { (remote::read(in, field), ...); }, fields(value));
    }
  }
};

}  // namespace plab::remote
