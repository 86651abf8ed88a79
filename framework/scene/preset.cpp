#include "scene/preset.hpp"

#include "support/toml_file.hpp"

namespace plab {
namespace {

constexpr const char* parameter_advice = " A scene's parameter belongs under [parameters].";

void read_camera(const Toml& table, Orbit& camera) {
  table.allow_only({"target", "distance", "yaw", "pitch"}, parameter_advice);
  if (const auto target = table.find("target")) {
    const std::vector<Toml> xyz = target->items();
    if (xyz.size() != 3) target->refuse("'target' must be three numbers: [x, y, z]");
    for (int i = 0; i < 3; ++i)
      camera.target[i] = xyz[i].number(-max_camera_metres, max_camera_metres);
  }
  if (const auto value = table.find("distance"))
    camera.distance = value->number(0.01, max_camera_metres);
  if (const auto value = table.find("yaw")) camera.yaw = value->number(-360, 360);
  if (const auto value = table.find("pitch")) camera.pitch = value->number(-89, 89);
}

void read_settings(const Toml& table, const fs::path& file, std::vector<Setting>& settings) {
  for (const std::string& key : table.keys()) {
    const Toml value = table[key];
    Setting setting{key, "", value.origin(), fs::absolute(file).parent_path().string()};
    if (value.is_list_of_texts()) {
      for (const Toml& item : value.items()) {
        setting.value += item.text() + ";";
        setting.item_origins.insert(setting.item_origins.end(), list_items(item.text()).size(),
                                    item.origin());
      }
    } else {
      setting.value = value.scalar();
    }
    settings.push_back(setting);
  }
}

std::uint64_t read_seed(const Toml& value) {
  const double seed = value.number(0, static_cast<double>(max_seed));
  if (seed != std::floor(seed)) value.refuse("'seed' must be a whole number");
  return static_cast<std::uint64_t>(seed);
}

}  // namespace

Preset load_preset(const fs::path& path, Preset base) {
  const Toml file = Toml::load(path, preset_format);
  file.allow_only({"format", "scene", "title", "caption", "picture_time", "seed", "present",
                   "panels", "camera", "parameters", "versus"},
                  parameter_advice);
  Preset preset = std::move(base);
  preset.scene = file["scene"].text();
  if (const auto value = file.find("title")) preset.title = value->text();
  if (const auto value = file.find("caption")) preset.caption = value->text();
  if (const auto value = file.find("picture_time"))
    preset.picture_time = value->number(0, max_picture_time);
  if (const auto table = file.find("camera")) read_camera(*table, preset.camera);
  if (const auto value = file.find("seed")) preset.seed = read_seed(*value);
  if (const auto value = file.find("present")) preset.present = value->boolean();
  if (const auto value = file.find("panels")) preset.panels = value->boolean();
  if (const auto table = file.find("parameters")) read_settings(*table, path, preset.settings);
  if (const auto table = file.find("versus")) read_settings(*table, path, preset.versus);
  return preset;
}

}  // namespace plab
