// Plain meshes from glTF files. rig_import_test.cpp has skins, clips and broken files.
#ifdef PLAB_HAS_SCENES

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

#include "geometry/import.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

/// A rectangle of 2 by 3, as a strip of quantised positions with a gap after each.
constexpr const char* rectangle_json = R"({"asset": {"version": "2.0"},
"extensionsRequired": ["KHR_mesh_quantization"], "scenes": [{"nodes": [0]}],
"nodes": [{"children": [1]}, {"mesh": 0, "scale": [0.5, 0.5, 0.5]}],
"meshes": [{"primitives": [{"mode": 5, "attributes": {"POSITION": 0}}]}],
"buffers": [{"uri": "data.bin", "byteLength": 32}],
"bufferViews": [{"buffer": 0, "byteLength": 32, "byteStride": 8}],
"accessors": [{"bufferView": 0, "componentType": 5122, "count": 4, "type": "VEC3"}]})";

std::string rectangle_buffer() {
  return raw_bytes<std::int16_t>({0, 0, -2, 9, 4, 0, -2, 9, 0, 6, -2, 9, 4, 6, -2, 9});
}

UnwrappedMesh gltf_in(const std::string& json, const std::string& buffer = rectangle_buffer()) {
  const Scratch folder;
  folder.write("data.bin", buffer);
  return import_unwrapped(folder.write("model.gltf", json));
}

TEST(GltfImport, ReadsQuantisedPositions) {
  const Mesh mesh = gltf_in(rectangle_json).mesh;
  EXPECT_THAT(mesh.positions,
              ElementsAre(Vec3{0, 0, -1}, Vec3{2, 0, -1}, Vec3{0, 3, -1}, Vec3{2, 3, -1}));
  EXPECT_THAT(vertex_normals(mesh), testing::Each(Vec3{0, 0, 1}));
  const Mesh small = gltf_in(edited(rectangle_json, "5122", R"(5122, "normalized": true)")).mesh;
  EXPECT_DOUBLE_EQ(bounds(small).high.y, 3.0 / 32767);
}

TEST(GltfImport, AModelIsTheSameInAnyPlaceAndUnit) {
  const Mesh expected = normalised(gltf_in(rectangle_json).mesh, 1);
  for (const std::string frame :
       {R"("translation": [500000.1, 5400000.1, 300.1])", R"("scale": [1e-6, 1e-6, 1e-6])",
        R"("matrix": [0.01, 0, 0, 0, 0, 0.01, 0, 0, 0, 0, 0.01, 0, 500000.1, 5400000.1, 9, 1])"}) {
    const std::string json = edited(rectangle_json, R"("children")", frame + R"(, "children")");
    EXPECT_EQ(normalised(gltf_in(json).mesh, 1).positions, expected.positions) << frame;
  }
}

TEST(GltfImport, AMirroredNodeKeepsItsOutside) {
  const Mesh mesh = gltf_in(edited(rectangle_json, "0.5, 0.5]", "0.5, -0.5]")).mesh;
  EXPECT_THAT(vertex_normals(mesh), testing::Each(Vec3{0, 0, -1}));
}

TEST(GltfImport, AppliesMorphTargetsWithSparseAccessors) {
  // The target moves vertex 0 by the first position, which is (0, 0, −2).
  std::string json = edited(rectangle_json, R"(0}}]}])",
                            R"(0}, "targets": [{"POSITION": 1}]}], "weights": [3]}])");
  json = edited(json, R"("VEC3"})", R"("VEC3"}, {"componentType": 5122, "count": 4, "type": "VEC3",
"sparse": {"count": 1, "indices": {"bufferView": 0, "componentType": 5123}, "values": {"bufferView": 0}}})");
  const Mesh mesh = gltf_in(json).mesh;
  EXPECT_EQ(mesh.positions.at(0), (Vec3{0, 0, -4}));
  EXPECT_EQ(mesh.positions.at(1), (Vec3{2, 0, -1}));
}

TEST(GltfImport, ScalesQuantisedUvsBack) {
  std::string json = edited(rectangle_json, R"("POSITION": 0})",
                            R"("POSITION": 0, "TEXCOORD_0": 0}, "material": 0)");
  json = edited(json, R"("buffers")",
                R"("materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
"extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [0.125, 0.125]}}}}}], "buffers")");
  EXPECT_EQ(gltf_in(json).chart.triangle(0).b, (Vec3{1, 0, 0}));
  EXPECT_EQ(gltf_in(json).chart.triangle(0).c, (Vec3{0.5, 0.75, 0}));
}

TEST(GltfImport, ReadsDraco) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const std::array<glm::vec3, 3> corners{{{0, 0, 0}, {4, 0, 0}, {0, 6, 0}}};
  builder.SetAttributeValuesForFace(id, draco::FaceIndex{0}, &corners[0], &corners[1], &corners[2]);
  draco::EncoderBuffer encoded;
  ASSERT_TRUE(draco::Encoder{}.EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());

  std::string json = edited(rectangle_json, "KHR_mesh_quantization", "KHR_draco_mesh_compression");
  json = edited(json, "32", std::to_string(encoded.size()));
  json = edited(json, R"("mode": 5)", R"("indices": 1, "extensions": {"KHR_draco_mesh_compression":
{"bufferView": 0, "attributes": {"POSITION": 0}}})");
  json = edited(json, R"("bufferView": 0, "componentType": 5122, "count": 4, "type": "VEC3")",
                R"("componentType": 5126, "count": 3, "type": "VEC3"},
{"componentType": 5123, "count": 3, "type": "SCALAR")");
  const Mesh mesh = gltf_in(json, {encoded.data(), encoded.size()}).mesh;
  EXPECT_THAT(mesh.positions,
              testing::UnorderedElementsAre(Vec3{0, 0, 0}, Vec3{2, 0, 0}, Vec3{0, 3, 0}));
  EXPECT_THAT(refusal_of([&] { gltf_in(json, std::string(encoded.size(), 'x')); }), says("Draco"));
}

TEST(GltfImport, WhatItCannotReadIsRefusedByName) {
  const auto refusal = [](const std::string& from, const std::string& to) {
    return refusal_of([&] { gltf_in(edited(rectangle_json, from, to)); });
  };
  EXPECT_THAT(refusal("KHR_mesh_quantization", "EXT_meshopt_compression"),
              says("model.gltf", "EXT_meshopt_compression"));
  EXPECT_THAT(
      refusal(R"("mesh": 0)", R"("mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {}})"),
      says("EXT_mesh_gpu_instancing"));
  EXPECT_THAT(refusal(R"("mesh": 0)", R"("children": [0])"), says("occurs twice"));
  EXPECT_THAT(refusal(R"("count": 4)", R"("count": 2000000000)"), says("limit"));
  EXPECT_THAT(refusal(R"("mode": 5)", R"("mode": 0)"), says("no triangles"));
}

}  // namespace
}  // namespace plab

#endif
