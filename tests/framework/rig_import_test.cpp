#ifdef PLAB_HAS_SCENES

#include "geometry/import_rig.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

/// A triangle whose top corner follows the joint "tip", which the clip "wave" turns by 90° in 2 s.
/// The skinned node's own translation must be ignored.
constexpr const char* flag_json = R"({"asset": {"version": "2.0"},
"scenes": [{"nodes": [0, 1]}],
"nodes": [{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"name": "pole", "children": [2]},
          {"name": "tip", "translation": [0, 1, 0]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 5}}]}],
"skins": [{"inverseBindMatrices": 2, "joints": [1, 2]}],
"animations": [{"name": "wave", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}],
                "samplers": [{"input": 3, "interpolation": "LINEAR", "output": 4}]}],
"buffers": [{"uri": "my%20flag.bin", "byteLength": 264}],
"bufferViews": [{"buffer": 0, "byteLength": 264}],
"accessors": [
  {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 84, "componentType": 5126, "count": 2, "type": "MAT4"},
  {"bufferView": 0, "byteOffset": 212, "componentType": 5126, "count": 2, "type": "SCALAR"},
  {"bufferView": 0, "byteOffset": 220, "componentType": 5126, "count": 2, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 252, "componentType": 5121, "count": 3, "type": "VEC4"}]}
)";

std::string flag_buffer(float top = 2) {
  const float half = std::sqrt(0.5F);
  glm::mat4 tip{1};
  tip[3].y = -1;
  return raw_bytes<glm::vec3>({{0, 0, 0}, {1, 0, 0}, {0, top, 0}}) +
         raw_bytes(std::vector(3, glm::vec4{1, 0, 0, 0})) +
         raw_bytes<glm::mat4>({glm::mat4{1}, tip}) +
         raw_bytes<float>({0, 2, 0, 0, 0, 1, 0, 0, half, half}) +
         raw_bytes<std::uint32_t>({0, 0, 1});
}

std::string flag_glb() {
  std::string json = edited(flag_json, R"("uri": "my%20flag.bin", )", "");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto length = static_cast<std::uint32_t>(json.size());
  return "glTF" + raw_bytes<std::uint32_t>({2, length + 292, length}) + "JSON" + json +
         raw_bytes<std::uint32_t>({264}) + "BIN" + '\0' + flag_buffer();
}

Rig rig_in(const std::string& bytes, const std::string& buffer = flag_buffer()) {
  const Scratch folder;
  folder.write("my flag.bin", buffer);
  return import_rig(folder.write("Flag.GLTF", bytes));
}

std::string rig_refusal(const std::string& bytes, const std::string& buffer = flag_buffer()) {
  return refusal_of([&] { rig_in(bytes, buffer); });
}

Vec3 flag_top(const Rig& rig, double time) {
  return posed_vertices(rig, pose_at(rig, rig.clips.at(0), time)).at(rig.mesh.faces.at(0)[2]);
}

TEST(RigImport, IsReadHoweverItWasSaved) {
  const std::string text = flag_json;
  for (const std::string& bytes : {text, flag_glb(), "\xef\xbb\xbf" + text, as_utf16(text),
                                   replace_all(text, "\n", "\r\n"), edited(text, "%20", " ")}) {
    const Rig rig = rig_in(bytes);
    EXPECT_TRUE(rig.find_joint("tip").has_value());
    ASSERT_NE(rig.find_clip("wave"), nullptr);
    EXPECT_NEAR(rig.clips[0].duration, 2, 1e-6);
    EXPECT_LT(glm::distance(flag_top(rig, 1), {-std::sqrt(0.5), 1 + std::sqrt(0.5), 0}), 1e-6);
  }
}

TEST(RigImport, KeepsStepInterpolation) {
  EXPECT_LT(glm::distance(flag_top(rig_in(edited(flag_json, "LINEAR", "STEP")), 1.9), {0, 2, 0}),
            1e-6);
}

TEST(RigImport, JointsWithOneNameStayApart) {
  const Rig rig = rig_in(edited(flag_json, "pole", "tip"));
  EXPECT_TRUE(rig.find_joint("tip_2").has_value());
  EXPECT_LT(glm::distance(flag_top(rig, 1.999999), {-1, 1, 0}), 1e-5);
}

TEST(RigImport, AMirroredJointStaysMirrored) {
  const Rig rig = rig_in(edited(flag_json, "[0, 1, 0]", R"([0, 1, 0], "scale": [-1, 1, 1])"));
  EXPECT_LT(glm::distance(flag_top(rig, 0), {0, 2, 0}), 1e-6);
  EXPECT_LT(glm::distance(flag_top(rig, 1.999999), {-1, 1, 0}), 1e-5);
  EXPECT_EQ(rig.joints.at(rig.find_joint("tip").value_or(0)).scale, (Vec3{-1, 1, 1}));
}

TEST(RigImport, ReadsNormalisedIntegerWeightsAndKeys) {
  // The top corner follows the two joints equally, and the clip turns by −90°.
  std::string buffer = flag_buffer();
  buffer.replace(36, 24,
                 raw_bytes<std::uint16_t>({65535, 0, 0, 0, 65535, 0, 0, 0, 32768, 32767, 0, 0}));
  buffer.replace(220, 16, raw_bytes<std::int16_t>({0, 0, 0, 32767, 0, 0, -23170, 23170}));
  std::string json = edited(flag_json, R"(36, "componentType": 5126)",
                            R"(36, "normalized": true, "componentType": 5123)");
  json = edited(json, R"(220, "componentType": 5126)",
                R"(220, "normalized": true, "componentType": 5122)");
  EXPECT_LT(glm::distance(flag_top(rig_in(json, buffer), 1.999999), {0.5, 1.5, 0}), 1e-4);
}

TEST(RigImport, AMeshMayBeShownWithAndWithoutItsSkin) {
  const Rig rig = rig_in(edited(flag_json, R"("name": "pole")", R"("mesh": 0)"));
  const std::vector<Vec3> posed = posed_vertices(rig, pose_at(rig, rig.clips.at(0), 1.999999));
  EXPECT_LT(glm::distance(posed.at(rig.mesh.faces.at(0)[2]), {-1, 1, 0}), 1e-5);
  EXPECT_EQ(posed.at(rig.mesh.faces.at(1)[2]), (Vec3{0, 2, 0}));
}

TEST(RigImport, MovesAlikeInAnyPlaceAndUnit) {
  const Vec3 expected = flag_top(stood_on_ground(rig_in(flag_json), 2), 1);
  for (const std::string frame :
       {R"("translation": [500000.1, 300, 5400000.2])", R"("scale": [1e-6, 1e-6, 1e-6])",
        R"("scale": [1e3, 1e3, 1e3])"}) {
    const Rig rig = rig_in(edited(flag_json, R"("name": "pole")", frame));
    EXPECT_LT(glm::distance(flag_top(stood_on_ground(rig, 2), 1), expected), 1e-8) << frame;
  }
}

TEST(RigImport, AFeatureThatItLacksIsRefusedByName) {
  const auto refusal = [](const std::string& from, const std::string& to) {
    return rig_refusal(edited(flag_json, from, to));
  };
  EXPECT_THAT(refusal("LINEAR", "CUBICSPLINE"), says("Flag.GLTF", "CUBICSPLINE"));
  EXPECT_THAT(refusal("rotation", "weights"), says("morph targets"));
  EXPECT_THAT(refusal("\"scenes", R"("extensionsRequired": ["EXT_meshopt_compression"], "scenes)"),
              says("EXT_meshopt_compression"));
  EXPECT_THAT(refusal("\"2.0", "\"1.0"), says("version 2"));
  EXPECT_THAT(refusal("skins", "extras"), says("not rigged"));
  EXPECT_THAT(refusal(R"("skin": 0,)", ""), says("not rigged"));
  EXPECT_THAT(rig_refusal("v 0 0 0\n"), says("not glTF", "skin"));
}

TEST(RigImport, ABrokenFileIsRefusedWithTheCause) {
  EXPECT_THAT(rig_refusal(""), says("empty"));
  EXPECT_THAT(rig_refusal(edited(flag_json, "my%20", "lost")), says("lostflag.bin is missing"));
  EXPECT_THAT(rig_refusal(flag_json, flag_buffer().substr(0, 100)),
              says("truncated", "100", "264"));
  EXPECT_THAT(rig_refusal(flag_json, flag_buffer(NAN)), says("NaN"));
  EXPECT_THAT(rig_refusal(edited(flag_json, ": 252", ": 260")), says("outside its buffer"));
  for (const std::string& whole : {std::string{trim(flag_json)}, flag_glb()}) {
    for (std::size_t size = 4; size < whole.size(); size += 37) {
      EXPECT_THAT(rig_refusal(whole.substr(0, size)), says("truncated")) << size;
    }
  }
  std::string nodes = "\"nodes\": [";
  for (std::size_t n = 0; n < max_rig_nodes; ++n) nodes += "{}, ";
  EXPECT_THAT(rig_refusal(edited(flag_json, "\"nodes\": [{", nodes + "{")), says("limit is 2000"));
}

TEST(RigImport, NoWrongNumberInItDoesWorseThanARefusal) {
  const std::string text = flag_json;
  int refused = 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (std::isdigit(text[at]) == 0 || (text[at - 1] != ' ' && text[at - 1] != '[')) continue;
    const std::size_t digits = text.find_first_not_of("0123456789", at) - at;
    for (const char* wrong : {"0", "1", "2", "7", "-1", "2000000000"}) {
      const std::string bytes = std::string{text}.replace(at, digits, wrong);
      if (contains(rig_refusal(bytes), "cannot use")) ++refused;
    }
  }
  EXPECT_GT(refused, 150);
}

}  // namespace
}  // namespace plab

#endif
