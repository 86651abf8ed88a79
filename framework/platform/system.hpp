/// \file
/// Small calls to the operating system. This header depends on nothing else in the framework, so
/// every folder may include it, and a port to another system replaces only system.cpp.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace plab {

/// An environment variable, or "" if it is not set.
std::string environment_value(const char* name);
void unset_environment_value(const char* name);

bool stdout_is_terminal();
bool stderr_is_terminal();
/// Whether a window can be expected to open.
bool has_display();

bool is_root_user();
bool user_exists(int id);
/// Returns false if the system refuses.
bool change_owner(const std::filesystem::path& file, int user, int group);

int parent_process_id();
/// Sends this process SIGALRM after so many seconds, in place of any earlier alarm. 0 sets none.
void set_alarm(unsigned seconds);

/// Keeps the calling thread on one of the cores that it may use, counting round them. It works only
/// on Linux.
void pin_to_core(unsigned number);

/// Owns an open file.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

/// Waits for some bytes, and returns their number. It is 0 at the end of the file or on an error.
std::size_t read_some(int descriptor, std::span<char> buffer);
/// Returns false if not all of the bytes could be written. It is safe in a signal handler.
bool write_all(int descriptor, std::string_view bytes);

/// Creates a folder that only this user may enter. Returns false, and sets errno, if it cannot or
/// if the name is taken.
bool create_private_folder(const std::filesystem::path& folder);

/// Creates the folder, and waits until no other program or thread holds this lock on it.
Descriptor lock_folder(const std::filesystem::path& folder);

/// Delays Ctrl-C and similar signals for as long as it exists.
class InterruptBlocker {
 public:
  InterruptBlocker();
  InterruptBlocker(const InterruptBlocker&) = delete;
  InterruptBlocker& operator=(const InterruptBlocker&) = delete;
  ~InterruptBlocker() { restore_(); }

 private:
  std::function<void()> restore_;
};

}  // namespace plab
