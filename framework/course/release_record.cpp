#include "course/release_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/toml_file.hpp"

namespace plab {
namespace {

constexpr int release_format = 1;
constexpr std::size_t digest_digits = 64;

bool stays_in_release(const fs::path& path) {
  return path.is_relative() && !path.empty() &&
         std::none_of(path.begin(), path.end(),
                      [](const fs::path& part) { return part == ".." || part == ".git"; });
}

/// Reads the stages of labs that the release lacks, and sets their `flag`.
std::vector<Stage> read_absent_stages(const Toml& file, const char* key, bool Stage::*flag) {
  std::vector<Stage> stages;
  if (!file.find(key)) return stages;
  for (const Toml& table : file[key].items()) {
    Stage& stage = stages.emplace_back();
    stage.id = table["id"].text();
    stage.lab = table["lab"].text();
    stage.name = table["file"].text();
    stage.title = table["title"].text();
    stage.needs = table["needs"].texts();
    stage.*flag = true;
  }
  return stages;
}

std::string absent_stages_text(const char* key, const std::vector<Stage>& stages) {
  std::string text;
  for (const Stage& stage : stages) {
    text += fmt::format("\n[[{}]]\nid = {}\nlab = {}\nfile = {}\ntitle = {}\nneeds = {}\n", key,
                        toml_quoted(stage.id), toml_quoted(stage.lab), toml_quoted(stage.name),
                        toml_quoted(stage.title), toml_list(stage.needs));
  }
  return text;
}

}  // namespace

std::optional<ReleaseRecord> read_release_record(const fs::path& root) {
  if (!is_release(root)) return std::nullopt;
  const Toml file = Toml::load(root / release_record_file, release_format);
  ReleaseRecord record{file["number"].integer(),  file["address"].text(),    file["labs"].texts(),
                       file["solutions"].texts(), file["published"].texts(), {},
                       file["headers"].texts()};
  if (const auto name = file.find("course_file")) record.course_file = name->text();
  record.supplied = read_absent_stages(file, "supplied", &Stage::supplied);
  record.withheld = read_absent_stages(file, "withheld", &Stage::withheld);
  return record;
}

std::string release_record_text(const ReleaseRecord& record) {
  std::string text = fmt::format(
      "# Written by `./plab release`.\nformat = {}\nnumber = {}\naddress = {}\nlabs = {}\n"
      "solutions = {}\npublished = {}\nheaders = {}\n",
      release_format, record.number, toml_quoted(record.address), toml_list(record.labs),
      toml_list(record.solutions), toml_list(record.published), toml_list(record.headers));
  if (record.course_file) text += "course_file = " + toml_quoted(*record.course_file) + "\n";
  return text + absent_stages_text("supplied", record.supplied) +
         absent_stages_text("withheld", record.withheld);
}

ReleaseListing read_release_listing(const fs::path& root) {
  return is_release(root) ? read_listing(root / release_listing_file) : ReleaseListing{};
}

ReleaseListing read_listing(const fs::path& file) {
  ReleaseListing listing;
  for (const std::string& line : split(plain_lines(read_file(file, 16 << 20)), '\n')) {
    const std::string path = line.substr(std::min(line.size(), digest_digits + 2));
    if (line.find("  ") != digest_digits || !stays_in_release(path)) {
      throw InputError{fmt::format("{} is damaged, at '{}'.", file.string(), line)};
    }
    listing[path] = line.substr(0, digest_digits);
  }
  return listing;
}

std::string release_listing_text(const ReleaseListing& listing) {
  std::string text;
  for (const auto& [path, sum] : listing) text += fmt::format("{}  {}\n", sum, path);
  return text;
}

std::string stored_starter(const std::string& file) {
  return ".release/starters" + file.substr(file.find('/'));
}

}  // namespace plab
