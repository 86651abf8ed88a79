#pragma once

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "runtime/wire.hpp"
#include "support/fields.hpp"

namespace plab {

/// Writes, reads or measures a message by visiting all its fields. It finds them by itself, so a
/// field that is added to a message, or to the draw list, needs no change here.
class WireCodec {
 public:
  /// `known` is used, and then replaced by the resources of this message, unless it has none.
  template <class Message>
  static std::string encode(const Message& message, SharedResources* known = nullptr) {
    WireCodec codec{known};
    std::size_t size = 0;
    codec.pass(size);
    codec.pass(const_cast<Message&>(message));  // Writing changes nothing.
    size = codec.output_.size() - sizeof size;
    std::memcpy(codec.output_.data(), &size, sizeof size);
    codec.remember(known);
    return std::move(codec.output_);
  }

  template <class Message>
  static std::optional<Message> decode(std::string& bytes, SharedResources* known = nullptr) {
    std::size_t size = 0;
    if (bytes.size() < sizeof size) return std::nullopt;
    std::memcpy(&size, bytes.data(), sizeof size);
    if (bytes.size() - sizeof size < size) return std::nullopt;
    WireCodec codec{known};
    codec.reading_ = true;
    codec.input_ = std::string_view{bytes}.substr(sizeof size, size);
    Message message;
    codec.pass(message);
    codec.remember(known);
    bytes.erase(0, sizeof size + size);
    return message;
  }

  template <class Message>
  static Footprint measure(const Message& message) {
    Footprint measured{sizeof message, {}};
    WireCodec codec{nullptr};
    codec.measured_ = &measured;
    codec.pass(const_cast<Message&>(message));
    return measured;
  }

 private:
  /// Owns nothing, so it is copied as bytes. GLM 0.9.9 writes its copy constructors out, which
  /// rules out asking for "trivially copyable".
  template <class Type>
  static constexpr bool is_plain = std::is_trivially_destructible_v<Type>;

  explicit WireCodec(const SharedResources* known) {
    if (known != nullptr) known_ = *known;
  }

  void remember(SharedResources* known) const {
    if (known != nullptr && !used_.empty()) *known = used_;
  }

  /// A mesh or a texture. If the other end has it already, only its number is sent.
  template <class Shared>
  void pass(std::shared_ptr<const Shared>& shared) {
    bool present = shared != nullptr;
    pass(present);
    if (!present) return;
    if (measured_ != nullptr) {
      const std::size_t own = std::exchange(measured_->own, sizeof(Shared));
      pass(const_cast<Shared&>(*shared));
      measured_->shared[shared.get()] = std::exchange(measured_->own, own);
      return;
    }
    std::size_t index = std::find(known_.begin(), known_.end(), shared) - known_.begin();
    pass(index);
    if (index == known_.size()) {
      if (reading_) shared = std::make_unique<Shared>();  // Its deleter then tells its type.
      pass(const_cast<Shared&>(*shared));
      known_.push_back(shared);
    }
    if (reading_) {
      if (index >= known_.size() ||
          std::get_deleter<std::default_delete<Shared>>(known_[index]) == nullptr)
        throw_damaged();
      shared = std::static_pointer_cast<const Shared>(known_[index]);
    }
    if (std::find(used_.begin(), used_.end(), shared) == used_.end()) used_.push_back(shared);
  }

  /// A damaged byte must not become a bool that is neither true nor false.
  void pass(bool& flag) {
    std::uint8_t byte = flag ? 1 : 0;
    pass(byte);
    if (reading_) flag = byte != 0;
  }
  template <class Value>
  void pass(std::optional<Value>& value) {
    bool present = value.has_value();
    pass(present);
    if (present && reading_) value.emplace();
    if (present) pass(*value);
    if (!present && reading_) value.reset();
  }
  void pass(std::string& text) { pass_list(text); }
  template <class Item>
  void pass(std::vector<Item>& list) {
    pass_list(list);
  }
  /// A function is of no use in another process, so it arrives empty.
  template <class Signature>
  void pass(std::function<Signature>& /*function*/) {}
  template <class Value>
  void pass(Value& value) {
    if constexpr (is_plain<Value>) {
      pass_bytes(&value, sizeof value);
    } else {
      static_assert(std::is_aggregate_v<Value>, "WireCodec needs an overload for this type.");
      apply_fields(value, [this](auto&... fields) { (this->pass(fields), ...); });
    }
  }

  template <class List>
  void pass_list(List& list) {
    using Item = typename List::value_type;
    std::size_t size = list.size();
    pass(size);
    if (reading_) {
      require(size);
      list.resize(size);
    }
    constexpr std::size_t allocator_overhead = 16;
    if (measured_ != nullptr && size > 0)
      measured_->own += size * sizeof(Item) + allocator_overhead;
    if constexpr (is_plain<Item>) {
      if (size > 0) pass_bytes(list.data(), size * sizeof(Item));
    } else {
      for (Item& item : list) pass(item);
    }
  }

  void pass_bytes(void* data, std::size_t size) {
    if (measured_ != nullptr) return;  // They are within something that has been counted.
    if (reading_) {
      require(size);
      std::memcpy(data, input_.data(), size);
      input_.remove_prefix(size);
    } else {
      output_.append(static_cast<const char*>(data), size);
    }
  }

  void require(std::size_t size) const {
    if (size > input_.size()) throw_damaged();
  }

  [[noreturn]] static void throw_damaged() {
    throw std::runtime_error{"a scene's process sent a damaged message"};
  }

  SharedResources known_;
  SharedResources used_;  ///< Those in this message.
  Footprint* measured_ = nullptr;
  bool reading_ = false;
  std::string_view input_;
  std::string output_;
};

}  // namespace plab
