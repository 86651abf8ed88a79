/// \file
/// What the framework's tests and the journeys share.
#pragma once

#include <gmock/gmock-matchers.h>
#include <gmock/gmock-more-matchers.h>
#include <gtest/gtest.h>

#include <cstring>
#include <functional>

#include "core/error.hpp"
#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Matches a text that holds all of these.
template <class... Parts>
auto says(const Parts&... parts) {
  return testing::AllOfArray(
      std::vector<testing::Matcher<const std::string&>>{HasSubstr(std::string{parts})...});
}

/// The message of the InputError that `action` throws.
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

/// `text` with `from`, which must be in it, replaced.
inline std::string edited(const std::string& text, const std::string& from, const std::string& to) {
  if (!contains(text, from)) throw std::logic_error{"the text to edit lacks: " + from};
  return replace_all(text, from, to);
}

/// ASCII text as Windows saves "Unicode".
inline std::string as_utf16(std::string_view text) {
  std::string bytes = "\xff\xfe";
  for (const char letter : text) bytes += {letter, '\0'};
  return bytes;
}

template <class T>
std::string raw_bytes(const std::vector<T>& values) {
  std::string bytes(values.size() * sizeof(T), '\0');
  std::memcpy(bytes.data(), static_cast<const void*>(values.data()), bytes.size());
  return bytes;
}

/// A temporary folder with an awkward name.
class Scratch {
 public:
  Scratch() { fs::create_directory(path_); }

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }
  fs::path write(const fs::path& name, std::string_view bytes) const {
    write_file(path_ / name, bytes);
    return path_ / name;
  }

 private:
  TemporaryFolder parent_;
  fs::path path_ = parent_.path() / "Zoë's $work #1";
};

}  // namespace plab
