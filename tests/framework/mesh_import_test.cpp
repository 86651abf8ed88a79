#ifdef PLAB_HAS_SCENES

#include <fmt/format.h>

#include "core/random.hpp"
#include "geometry/import.hpp"
#include "geometry/mesh_index.hpp"
#include "geometry/models.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

constexpr const char* square_obj = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nf 1 2 3 4\n";

Mesh mesh_in(const std::string& name, std::string_view bytes) {
  return import_mesh(Scratch{}.write(name, bytes));
}

double area_of(const Mesh& mesh) {
  double area = 0;
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    const auto [a, b, c] = mesh.triangle(face);
    area += glm::length(glm::cross(b - a, c - a)) / 2;
  }
  return area;
}

TEST(MeshImport, AnObjIsReadHoweverItWasSaved) {
  const std::string text = square_obj;
  for (const std::string& bytes :
       {text, "\xef\xbb\xbf" + text, replace_all(text, "\n", "\r\n"), as_utf16(text),
        std::string{trim(text)}, "mtllib gone.mtl\nusemtl red\n" + text + "l 1 3\n",
        replace_all(text, " 0", " .0"), edited(text, "f 1 2 3 4", "f -4 -3 -2 -1")}) {
    const Mesh mesh = mesh_in("Square.OBJ", bytes);
    EXPECT_EQ(mesh.faces.size(), 2U) << bytes;
    EXPECT_EQ(mesh.positions.size(), 4U) << bytes;
    EXPECT_EQ(area_of(mesh), 6) << bytes;
  }
}

TEST(MeshImport, AnObjMayHaveCommentsDecimalCommasAndContinuedLines) {
  const std::string text =
      "v 0 0 0 1 0 0 # red\rv +2,0 0 0\rv 2 \\\n 3 0\nv 0 3e0 0\nvn 0 0 1\nf 1//1 2//1 3/7/1 4\n";
  EXPECT_EQ(area_of(mesh_in("a.obj", text)), 6);
}

TEST(MeshImport, AConcaveFaceIsCoveredExactlyFromAnyFirstCorner) {
  const std::string comb =
      "v 0 0 0\nv 5 0 0\nv 5 3 0\nv 4 3 0\nv 4 1 0\nv 3 1 0\nv 3 3 0\nv 2 3 0\n"
      "v 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
  for (int first = 0; first < 12; ++first) {
    std::string face = "f";
    for (int i = 0; i < 12; ++i) face += fmt::format(" {}", (first + i) % 12 + 1);
    EXPECT_EQ(area_of(mesh_in("a.obj", comb + face)), 11) << face;
  }
}

/// A model as OBJ, and as PLY in text and in binary, with a vertex of its own for every corner.
std::map<std::string, std::string> saved_forms(const Mesh& mesh, double unit, Vec3 origin) {
  std::string obj, rows, face_rows, binary, binary_faces;
  for (std::uint32_t f = 0; f < mesh.faces.size(); ++f) {
    for (const std::uint32_t corner : mesh.faces[f]) {
      const Vec3 p = origin + unit * mesh.positions[corner];
      const std::string row = fmt::format("{} {} {}\n", p.x, p.y, p.z);
      obj += "v " + row;
      rows += row;
      binary += raw_bytes<Vec3>({p});
    }
    obj += "f -3 -2 -1\n";
    face_rows += fmt::format("3 {} {} {}\n", 3 * f, 3 * f + 1, 3 * f + 2);
    binary_faces += '\3' + raw_bytes<std::uint32_t>({3 * f, 3 * f + 1, 3 * f + 2});
  }
  const auto header = [&](const char* format) {
    return fmt::format(
        "ply\nformat {} 1.0\nelement vertex {}\nproperty double x\nproperty double y\n"
        "property double z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
        format, 3 * mesh.faces.size(), mesh.faces.size());
  };
  return {{"a.obj", obj},
          {"text.ply", header("ascii") + rows + face_rows},
          {"binary.ply", header("binary_little_endian") + binary + binary_faces}};
}

TEST(MeshImport, AModelIsTheSameInAnyPlaceUnitAndFormat) {
  Mesh model = box_mesh({Vec3{0}, {0.3, 0.7, 0.11}});
  for (Vec3& p : model.positions) p.x += 0.37 * p.y * p.z;
  const Mesh expected = normalised(mesh_in("a.obj", saved_forms(model, 1, Vec3{0})["a.obj"]), 1);
  ASSERT_EQ(expected.positions.size(), 8U);
  for (const auto& [unit, origin] : {std::pair{1.0, Vec3{500'000, 5'400'000, 300}},
                                     {1e-6, Vec3{0}},
                                     {1e-9, Vec3{1e-6}},
                                     {1e3, Vec3{-6.4e6}}}) {
    for (const auto& [name, bytes] : saved_forms(model, unit, origin)) {
      const Mesh read = normalised(mesh_in(name, bytes), 1);
      EXPECT_EQ(read.positions, expected.positions) << name << " in units of " << unit;
      EXPECT_EQ(read.faces, expected.faces) << name << " in units of " << unit;
    }
  }
}

TEST(MeshImport, ReadsBigEndianPlyWithStripsAndOtherProperties) {
  const auto big_endian = [](auto number) {
    const std::string bytes = raw_bytes(std::vector{number});
    return std::string{bytes.rbegin(), bytes.rend()};
  };
  std::string bytes =
      "ply\r\nformat binary_big_endian 1.0\r\ncomment a square\r\nelement vertex 4\r\n"
      "property short z\r\nproperty float x\r\nproperty uchar red\r\nproperty float y\r\n"
      "element tristrips 1\r\nproperty list int int vertex_indices\r\nend_header\r\n";
  for (const glm::vec2& p : {glm::vec2{0, 0}, {2, 0}, {0, 3}, {2, 3}}) {
    bytes += fmt::format("{}{}r{}", big_endian(std::int16_t{-7}), big_endian(p.x), big_endian(p.y));
  }
  for (const int number : {5, 0, 1, 2, 3, -1}) bytes += big_endian(number);
  const Mesh mesh = mesh_in("a.ply", bytes);
  EXPECT_EQ(area_of(mesh), 6);
  EXPECT_EQ(bounds(mesh).high, (Vec3{2, 3, -7}));
  EXPECT_THAT(vertex_normals(mesh), testing::Each(Vec3{0, 0, 1}));
  bytes.pop_back();
  EXPECT_THAT(refusal_of([&] { mesh_in("a.ply", bytes); }), says("truncated"));
}

TEST(MeshImport, KeepsUvsIfAsked) {
  const Scratch scratch;
  EXPECT_TRUE(import_unwrapped(scratch.write("a.obj", square_obj)).chart.faces.empty());
  const UnwrappedMesh read = import_unwrapped(scratch.write(
      "b.obj", edited(square_obj, "f 1 2 3 4",
                      "vt 0 0\nvt 0.5 0\nvt 0.5 0.75\nvt 0 0.75\nf 1/1 2/2 3/3 4/4")));
  ASSERT_EQ(read.chart.faces.size(), 2U);
  for (std::size_t face = 0; face < 2; ++face) {
    const Vec3 corner = read.mesh.triangle(face).c;
    EXPECT_EQ(read.chart.triangle(face).c, (Vec3{corner.x / 4, 1 - corner.y / 4, 0}));
  }
}

TEST(MeshIndex, FindsASegmentsFirstCrossingFromEitherSide) {
  const auto box = std::make_shared<const Mesh>(box_mesh({{1, 0, 0}, {3, 1, 1}}));
  const MeshIndex index{box};
  const Vec3 outside{5, 0.3, 0.4}, inside{2, 0.3, 0.4}, beyond{0, 0.3, 0.4};
  const Crossing first = index.first_crossing(outside, beyond).value();
  EXPECT_NEAR(first.share, 0.4, 1e-6);
  EXPECT_EQ(box->triangle(first.face).a.x, 3);
  EXPECT_NEAR(index.first_crossing(inside, beyond).value().share, 0.5, 1e-6);
  EXPECT_FALSE(index.first_crossing(outside, {3.001, 0.3, 0.4}));
  EXPECT_FALSE(index.first_crossing(outside, Vec3{NAN}));
}

TEST(MeshImport, ReadsStlAndPly) {
  EXPECT_EQ(area_of(mesh_in("a.stl",
                            "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\n"
                            "vertex 0 3 0\nendloop\nendfacet\nendsolid a\n")),
            3);
  EXPECT_EQ(area_of(mesh_in("a.ply",
                            "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n"
                            "property float y\nproperty float z\nelement face 1\n"
                            "property list uchar int vertex_indices\nend_header\n"
                            "0 0 0\n2 0 0\n0 4 0\n3 0 1 2\n")),
            4);
}

TEST(MeshImport, PointsAndLinesDoNotCountTowardsItsSize) {
  const Mesh mesh = mesh_in("a.obj", std::string{square_obj} + "v 90 90 90\nl 1 5\n");
  EXPECT_EQ(bounds(mesh).high, (Vec3{2, 3, 0}));
}

TEST(MeshImport, ABadFileIsRefusedByNameWithTheCause) {
  const auto refusal = [](const std::string& name, const std::string& bytes) {
    return refusal_of([&] { mesh_in(name, bytes); });
  };
  EXPECT_THAT(refusal("a.obj", ""), says("a.obj", "empty"));
  EXPECT_THAT(refusal("a.obj", edited(square_obj, "f 1 2 3 4", "l 1 2")), says("no triangles"));
  EXPECT_THAT(refusal("a.obj", edited(square_obj, "3 4", "3 9")), says("a.obj", "out of range"));
  EXPECT_THAT(refusal("a.docx", "Dear diary, this is not a mesh."), says("a.docx", "OBJ, PLY"));
  EXPECT_THAT(refusal("a.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n"), says("no triangles"));
  EXPECT_THAT(refusal("a.obj", "v 0 0 0\nv 1 0 0\nv nan 1 0\nf 1 2 3\n"), says("number 3 is NaN"));
  EXPECT_THAT(refusal("a.obj", edited(square_obj, "2 3 0", "2 3x 0")), says("line 3", "'3x'"));
  EXPECT_THAT(refusal("a.stl",
                      "solid a\nfacet normal 0 0 1\nouter loop\nvertex 5400000 0 0\n"
                      "vertex 5400002 0 0\nvertex 5400000 3 0\nendloop\nendfacet\nendsolid a\n"),
              says("far from the origin", "OBJ"));
  for (const char* number : {"nan", "inf", "1e999"}) {
    EXPECT_THAT(refusal("a.obj", edited(square_obj, "v 2 3", std::string{"v 2 "} + number)),
                says("NaN or infinite"));
  }
}

TEST(MeshImport, AHugeFileIsRefusedUnread) {
  const Scratch scratch;
  const fs::path file = scratch.write("huge.obj", square_obj);
  fs::resize_file(file, max_mesh_bytes + 1);
  EXPECT_THAT(refusal_of([&] { import_mesh(file); }), says("huge.obj", "the limit is"));
}

TEST(FullMeshImport, TooManyTrianglesAreRefused) {
  std::string text = square_obj;
  for (std::size_t i = 0; i < max_mesh_triangles / 2; ++i) text += "f 1 2 3 4\n";
  EXPECT_THAT(refusal_of([&] { mesh_in("a.obj", text); }), says("2000002 triangles", "limit"));
}

TEST(MeshIndex, FindsEveryTriangleThatASegmentPiercesAndFewOthers) {
  const auto knot = std::make_shared<const Mesh>(knot_mesh());
  const MeshIndex index{knot};
  Random random{1};
  for (std::size_t face = 0; face < knot->faces.size(); face += 37) {
    const Triangle pierced = knot->triangle(face);
    const Vec3 point = (pierced.a + pierced.b + pierced.c) / 3.0;
    const Vec3 step = random.uniform(Vec3{-0.05}, Vec3{0.05});
    const std::vector<Triangle> near = index.triangles_near(point - step, point + 0.01 * step);
    EXPECT_LT(near.size(), 100U);
    EXPECT_TRUE(std::any_of(near.begin(), near.end(), [&](const Triangle& each) {
      return each.a == pierced.a && each.b == pierced.b && each.c == pierced.c;
    })) << face;
  }
  EXPECT_THAT(index.triangles_near({5, 5, 5}, {6, 5, 5}), IsEmpty());
  EXPECT_THAT(index.triangles_near({0, 0, 0}, Vec3{NAN}), IsEmpty());
}

TEST(MeshIndex, KnowsInsideFromOutside) {
  const MeshIndex index{std::make_shared<const Mesh>(box_mesh({Vec3{-1}, Vec3{1}}))};
  Random random{2};
  for (int i = 0; i < 2000; ++i) {
    const Vec3 point = random.uniform(Vec3{-1.5}, Vec3{1.5});
    EXPECT_EQ(index.encloses(point), glm::all(glm::lessThan(glm::abs(point), Vec3{1}))) << i;
  }
  EXPECT_FALSE(index.encloses(Vec3{NAN}));
}

TEST(MeshIndex, APathThroughAnOpeningHasNotCrossedTheSurface) {
  Mesh box = box_mesh({Vec3{-1}, Vec3{1}});
  EXPECT_EQ(count_open_edges(box), 0U);
  std::erase_if(box.faces, [&](const auto& face) {
    return box.positions[face[0]].x + box.positions[face[1]].x + box.positions[face[2]].x == 3;
  });
  EXPECT_EQ(count_open_edges(box), 4U);
  const MeshIndex index{std::make_shared<const Mesh>(box)};
  const Vec3 inside{-0.5, 0.8, 0.1}, above{0, 3, 0}, before_opening{2, 0, 0};
  EXPECT_TRUE(index.is_entered_by(std::array{above, inside}));
  EXPECT_FALSE(index.is_entered_by(std::array{above, Vec3{2, 3, 0}, before_opening, inside}));
  EXPECT_FALSE(index.is_entered_by(std::array{inside, above}));
}

TEST(MeshIndex, GivesABoxsSignedDistance) {
  const MeshIndex index{std::make_shared<const Mesh>(box_mesh({Vec3{-1}, Vec3{1}}))};
  Random random{3};
  for (int i = 0; i < 2000; ++i) {
    const Vec3 point = random.uniform(Vec3{-1.7}, Vec3{1.7});
    const Vec3 past = glm::abs(point) - 1.0;
    const double expected =
        glm::length(glm::max(past, 0.0)) + std::min(std::max({past.x, past.y, past.z}), 0.0);
    const Nearest found = index.nearest(point);
    EXPECT_NEAR(found.distance, expected, 1e-12) << i;
    EXPECT_LT(glm::distance(found.point + found.distance * found.normal, point), 1e-12) << i;
    EXPECT_GT(glm::dot(found.normal, found.point), 0) << i;
  }
  EXPECT_EQ(index.nearest({0.2, 0.3, 1}).normal, (Vec3{0, 0, 1}));
  EXPECT_EQ(index.nearest(Vec3{NAN}).distance, INFINITY);
}

}  // namespace
}  // namespace plab

#endif
