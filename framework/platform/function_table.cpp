#include "platform/function_table.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>
#include <memory>
#include <tuple>

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

/// Each field ends with a null character, which is the only one that a path cannot hold.
constexpr std::size_t fields_per_entry = 7;

std::vector<FunctionEntry> read_function_table(const char* path) {
  const Strings fields =
      path == nullptr || *path == '\0' ? Strings{} : split(read_file(path), '\0');
  std::vector<FunctionEntry> table;
  for (std::size_t i = 0; i + fields_per_entry <= fields.size(); i += fields_per_entry) {
    table.push_back({fields[i], fields[i + 1], fields[i + 2], std::stoul(fields[i + 3]),
                     fields[i + 4], fields[i + 5], fields[i + 6] == "1"});
  }
  return table;
}

/// "spring_force" for the symbol of plab::integration::spring_force(...).
std::string unqualified_name(const char* symbol) {
  const std::unique_ptr<char, void (*)(void*)> demangled{
      abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), std::free};
  std::string name = demangled ? demangled.get() : symbol;
  name = name.substr(0, name.find_first_of("(["));
  return name.substr(name.rfind(':') + 1);
}

}  // namespace

std::string function_table_text(const std::vector<FunctionEntry>& table) {
  std::string text;
  for (const FunctionEntry& entry : table) {
    for (const std::string& field :
         {entry.library, entry.stage, entry.name, std::to_string(entry.parameter_count),
          entry.missing_stage, entry.missing_name, std::to_string(int{entry.withheld})}) {
      text += field + '\0';
    }
  }
  return text;
}

const std::vector<FunctionEntry>& loaded_function_table() {
  static const auto table = read_function_table(std::getenv(function_table_variable));
  return table;
}

const FunctionEntry* find_function(const void* address, std::size_t parameter_count) {
  Dl_info place{};
  if (dladdr(address, &place) == 0 || place.dli_saddr != address || place.dli_sname == nullptr) {
    return nullptr;
  }
  const std::string name = unqualified_name(place.dli_sname);
  const FunctionEntry* found = nullptr;
  for (const FunctionEntry& entry : loaded_function_table()) {
    if (entry.name != name || entry.parameter_count != parameter_count) continue;
    std::error_code error;
    if (!fs::equivalent(entry.library, place.dli_fname, error)) continue;
    // Overloads with equally many parameters count as written only when all of them are.
    if (found == nullptr || found->missing_stage.empty()) found = &entry;
  }
  return found;
}

bool is_earlier_stage(const std::string& a, const std::string& b) {
  const auto order = [](const std::string& id) {
    return std::tuple{id.substr(0, 2), id.size(), id};
  };
  return order(a) < order(b);
}

}  // namespace plab
