#include "runtime/playback/saved_preset.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/error.hpp"
#include "support/toml_file.hpp"

namespace plab {
namespace {

/// A file's path starts from the preset's folder, so that the two can move together.
std::string saved_value(const Parameter& parameter, const fs::path& folder) {
  if (parameter.kind == Parameter::Kind::choice) return toml_quoted(parameter.text);
  if (parameter.kind == Parameter::Kind::list) {
    std::string text = "[\n";
    for (const std::string& item : list_items(parameter.text))
      text += "  " + toml_quoted(item) + ",\n";
    return text + "]";
  }
  if (parameter.kind != Parameter::Kind::file) return parameter.typed();
  return toml_quoted(parameter.text.empty() ? "" : fs::proximate(parameter.text, folder).string());
}

std::string toml_table(std::string_view name, const std::vector<Parameter>& parameters,
                       const fs::path& folder) {
  std::string text = parameters.empty() ? "" : fmt::format("\n[{}]\n", name);
  for (const Parameter& parameter : parameters) {
    const std::string& key = parameter.number.key;
    const bool bare = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") > key.size();
    text += fmt::format("{} = {}\n", bare ? key : toml_quoted(key), saved_value(parameter, folder));
  }
  return text;
}

std::string preset_text(const Preset& preset, const std::vector<std::vector<Parameter>>& variants,
                        const fs::path& folder) {
  const Orbit& camera = preset.camera;
  const Vec3 target = glm::clamp(camera.target, -max_camera_metres, max_camera_metres);
  return fmt::format(
      "format = {}\nscene = {}\ntitle = {}\ncaption = {}\npicture_time = {}\nseed = {}\n"
      "present = {}\npanels = {}\n\n"
      "[camera]\ntarget = [{}, {}, {}]\ndistance = {}\nyaw = {}\npitch = {}\n{}{}",
      preset_format, toml_quoted(preset.scene), toml_quoted(preset.title),
      toml_quoted(preset.caption), std::min(preset.picture_time, max_picture_time), preset.seed,
      preset.present, preset.panels, target.x, target.y, target.z, camera.distance, camera.yaw,
      camera.pitch, toml_table("parameters", variants.at(0), folder),
      toml_table("versus", differing(variants.back(), variants.front()), folder));
}

}  // namespace

std::vector<Parameter> differing(std::vector<Parameter> parameters,
                                 const std::vector<Parameter>& others) {
  std::erase_if(parameters, [&](const Parameter& one) {
    return std::any_of(others.begin(), others.end(), [&](const Parameter& other) {
      return one.number.key == other.number.key && one.typed() == other.typed();
    });
  });
  return parameters;
}

fs::path save_preset(const fs::path& folder, const Preset& preset,
                     const std::vector<std::vector<Parameter>>& variants) {
  std::error_code error;
  fs::create_directories(folder, error);
  for (int number = 1;; ++number) {
    fs::path path = folder / fmt::format("{}_{}.toml", replace_all(preset.scene, "/", "_"), number);
    // The name is claimed first, so that two windows cannot take the same.
    std::FILE* claim = std::fopen(path.c_str(), "wx");
    if (claim == nullptr && errno == EEXIST) continue;
    if (claim == nullptr) {
      throw InputError{fmt::format("cannot write {}: {}", path.string(), std::strerror(errno))};
    }
    std::fclose(claim);
    try {
      write_file(path, preset_text(preset, variants, folder));
    } catch (const InputError&) {
      fs::remove(path, error);
      throw;
    }
    return path;
  }
}

}  // namespace plab
