#include "platform/host_report.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "platform/process.hpp"

namespace plab {
namespace {

// A fixed buffer, because a crash may have damaged the heap.
std::array<char, 4096> input_text;
std::size_t input_size = 0;

}  // namespace

void report(std::string_view key, std::string_view value) {
  using namespace std::string_view_literals;
  struct stat file {};
  const bool has_parent = fstat(report_descriptor, &file) == 0 && S_ISFIFO(file.st_mode);
  for (const std::string_view part :
       {key, has_parent ? "\0"sv : ":\n"sv, value.substr(0, value.find('\0')),
        has_parent ? "\0"sv : "\n"sv}) {
    write_all(has_parent ? report_descriptor : STDERR_FILENO, part);
  }
}

void set_current_input(std::string_view text) {
  input_size = text.copy(input_text.data(), input_text.size());
}

std::string_view current_input() {
  return {input_text.data(), input_size};
}

HostReport::HostReport(std::string_view bytes) {
  const Strings fields = split(bytes, '\0');
  for (std::size_t i = 0; i + 1 < fields.size(); i += 2) {
    records_.emplace_back(fields[i], fields[i + 1]);
  }
}

Strings HostReport::all(std::string_view key) const {
  Strings values;
  for (const auto& [name, value] : records_) {
    if (name == key) values.push_back(value);
  }
  return values;
}

std::string HostReport::operator[](std::string_view key) const {
  const Strings values = all(key);
  return values.empty() ? "" : values.front();
}

}  // namespace plab
