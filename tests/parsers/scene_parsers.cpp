// Readers of what a scene is given, and of what it sends.
#include <cmath>

#include "06_cloth/scenes/files/curve_file.hpp"
#include "08_lennard_jones/scenes/files/configuration.hpp"
#include "13_weathering/scenes/files/rule_parser.hpp"
#include "geometry/import_rig.hpp"
#include "geometry/models.hpp"
#include "parsers.hpp"
#include "runtime/trace.hpp"
#include "runtime/wire.hpp"
#include "scene/preset.hpp"

namespace plab::parsers {
namespace {

void check_table(const std::string& bytes) {
  const Table table = Table::load(as_file("table.csv", bytes));
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
      if (!NumberStyle::is_number(table.text(row, column))) continue;
      require(std::isfinite(table.number(row, column)), "a table's number is finite");
    }
  }
}

void check_curves(const std::string& bytes) {
  cloth::load_curves(as_file("curves.csv", bytes));
}

void check_preset(const std::string& bytes) {
  const Preset preset = load_preset(as_file("preset.toml", bytes));
  require(preset.picture_time >= 0 && preset.picture_time <= max_picture_time,
          "a picture's time is in range");
  require(preset.camera.distance > 0 && preset.camera.distance <= max_camera_metres,
          "the camera is in range");
  for (const Setting& setting : preset.settings) {
    for (const std::string& item : list_items(setting.value))
      require(!trim(item).empty(), "no item is blank");
  }
}

void check_trace(const std::string& bytes) {
  const Trace trace = load_trace(as_file("trace.toml", bytes));
  require(trace.last_frame >= 0 && std::isfinite(trace.tolerance),
          "a trace has frames and a tolerance");
  for (const Trajectory& trajectory : trace.trajectories) {
    for (const Vec3& place : trajectory.positions)
      require(!glm::any(glm::isnan(place)), "a place is a number");
    trajectory.at(trace.last_frame);
  }
}

void check_reply(const std::string& bytes) {
  std::string left = bytes;
  SharedResources known;
  try {
    require(decode_reply(left, known) ? left.size() < bytes.size() : left == bytes,
            "only a whole message is taken");
  } catch (const std::runtime_error& error) {
    throw InputError{error.what()};
  }
}

void check_atoms(const std::string& bytes) {
  using namespace lennard_jones;
  const Configuration read = ConfigurationReader{"atoms.xyz", bytes, {}}.read();
  require(!read.atoms.empty(), "a configuration has atoms");
  for (const auto& atom : read.atoms) {
    require(glm::all(glm::lessThanEqual(glm::abs(atom.position), Vec3{max_file_coordinate})),
            "an atom is in range");
  }
}

void check_rule(const std::string& bytes) {
  const weathering::Rule rule = weathering::RuleParser{{"rules", bytes}}.parse_rule();
  require(rule.rate >= 0 && rule.rate <= weathering::max_rate, "a rate is in range");
}

void check_coat(const std::string& bytes) {
  for (const weathering::Coat& coat : weathering::parse_coats({{"coats", bytes}}))
    require(coat.full > 0 && std::isfinite(coat.full), "a coat can be full");
}

void check_mesh(const fs::path& file) {
  const auto [mesh, chart] = import_unwrapped(file);
  require(chart.faces.empty() || chart.faces.size() == mesh.faces.size(), "each face has its UVs");
  for (const Mesh* each : {&mesh, &chart}) {
    for (const auto& face : each->faces) {
      for (const std::uint32_t corner : face)
        require(is_finite(each->positions.at(corner)), "a vertex is finite");
    }
  }
}

void check_gltf(const std::string& bytes) {
  const fs::path file = as_file("rig.gltf", bytes);
  check_mesh(file);
  const Rig rig = import_rig(file);
  require(rig.weights.size() == rig.mesh.positions.size(), "each vertex has weights");
  require(rig.colors.size() == rig.mesh.positions.size(), "each vertex has a colour");
  for (const Clip& clip : rig.clips) posed_vertices(rig, pose_at(rig, clip, 0.5));
}

}  // namespace

std::vector<Parser> scene_parsers() {
  SharedResources known;
  Reply reply;
  reply.frame.probes.push_back({"energy", 1.5, "J"});
  reply.frame.draw_list.models.assign(
      2, {std::make_shared<const Mesh>(box_mesh({Vec3{0}, Vec3{1}})), Color{}});
  return {
      {"table",
       {"Title\r\n\"a\";b\r\nm;%\r\n1.234,5;5%\r\n-2,5;\r\n", "1\t2\n3e2\t4\n"},
       check_table},
      {"curves", {project_text("labs/06_cloth/presets/example_curves.csv")}, check_curves},
      {"preset",
       {"format = 1\nscene = 'a/b'\npicture_time = 8\nseed = 2\n[camera]\ntarget = [0, 4, "
        "0]\ndistance = 24\npitch = 5\n"
        "[parameters]\ng = 1.62\non = true\nrules = ['a', 'b']\n[versus]\ng = 2\n"},
       check_preset},
      {"trace",
       {trace_text({"a/b",
                    1,
                    {{"g", "9"}},
                    2,
                    0.01,
                    {{7, 0, 0.2, {{0, 1, 0}, {1, 2, 0}, {2, 2, 1}}, {{"01.1", 1}}}}})},
       check_trace},
      {"reply", {encode(reply, known)}, check_reply},
      {"atoms",
       {"2\nLattice=\"6 0 0 0 7 0 0 0 8\" Properties=species:S:1:pos:R:3:vel:R:3 pbc=\"T T T\"\nAr "
        "1 2 3 0 0 1\nAr -4 5.5 60 1 0 0\n",
        "10 10 10\n2\n1 0.5 1.0D+00 2\n2 -1 2 3\n"},
       check_atoms},
      {"rule", {"metal -> ton.rust at 0.2 with humidity and heat without light"}, check_rule},
      {"coat", {"rust full 0.5 reflects 0.1 0.2 0.3"}, check_coat},
      {"gltf",
       {R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
"nodes": [{"mesh": 0, "skin": 0}, {"name": "a", "children": [2], "scale": [1, 1, 1]}, {"rotation": [0, 0, 0, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2}}]}],
"skins": [{"joints": [1, 2]}],
"animations": [{"channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}],
  "samplers": [{"input": 3, "interpolation": "STEP", "output": 1}]}],
"buffers": [{"uri": "data:;base64,AACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAACAPwABAAAAAQAAAAEAAA==", "byteLength": 76}],
"bufferViews": [{"buffer": 0, "byteLength": 76}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 64, "componentType": 5121, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 2, "type": "SCALAR"}]})"},
       check_gltf},
      {"obj",
       {"v 0 0 0\nv 2 0 0\nv 1 0.5 0\nv 2 2 0\nv 0 2 1e-1\nvt 0 1\nf 1/1 2/1/1 3//1 4 -1\n"},
       [](const std::string& bytes) { check_mesh(as_file("model.obj", bytes)); }},
      {"ply",
       {"ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
        "property float z\nproperty float s\nproperty float t\nelement face 1\n"
        "property list uchar int vertex_indices\nend_header\n0 0 0 0 0\n2 0 0 1 0\n0 4 0 0 1\n"
        "3 0 1 2\n"},
       [](const std::string& bytes) { check_mesh(as_file("model.ply", bytes)); }},
  };
}

}  // namespace plab::parsers
