#include "scene/preset.hpp"

#include "core/toml_file.hpp"

namespace plab {
namespace {

constexpr int preset_format = 1;
constexpr const char* parameter_advice = " A scene's parameter belongs under [parameters].";

void read_camera(const Toml& table, Orbit& camera) {
  table.allow_only({"target", "distance", "yaw", "pitch"}, parameter_advice);
  if (const auto target = table.find("target")) {
    const std::vector<Toml> xyz = target->items();
    if (xyz.size() != 3) target->refuse("'target' must be three numbers: [x, y, z]");
    for (int i = 0; i < 3; ++i) camera.target[i] = xyz[i].number(-1e4, 1e4);
  }
  if (const auto value = table.find("distance")) camera.distance = value->number(0.01, 1e4);
  if (const auto value = table.find("yaw")) camera.yaw = value->number(-360, 360);
  if (const auto value = table.find("pitch")) camera.pitch = value->number(-89, 89);
}

}  // namespace

Preset load_preset(const fs::path& path, Preset base) {
  const Toml file = Toml::load(path, preset_format);
  file.allow_only({"format", "scene", "title", "caption", "picture_time", "camera", "parameters"},
                  parameter_advice);
  Preset preset = std::move(base);
  preset.scene = file["scene"].text();
  if (const auto value = file.find("title")) preset.title = value->text();
  if (const auto value = file.find("caption")) preset.caption = value->text();
  if (const auto value = file.find("picture_time")) preset.picture_time = value->number(0, 3600);
  if (const auto table = file.find("camera")) read_camera(*table, preset.camera);
  if (const auto table = file.find("parameters")) {
    for (const std::string& key : table->keys()) {
      const Toml value = (*table)[key];
      preset.settings.push_back(
          {key, value.scalar(), value.origin(), fs::absolute(path).parent_path().string()});
    }
  }
  return preset;
}

}  // namespace plab
