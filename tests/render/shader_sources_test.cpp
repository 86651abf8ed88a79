/// \file
/// The shaders against the limits of strict OpenGL 3.3 drivers. Mesa accepts more than those do.
#include <fmt/format.h>

#include <regex>

#include "core/parallel.hpp"
#include "framework/helpers.hpp"
#include "platform/process.hpp"
#include "render/particle_pass.hpp"
#include "rendering.hpp"

namespace plab {
namespace {

std::vector<fs::path> shader_files() {
  const fs::path root = PLAB_ROOT;
  std::vector<fs::path> files = folder_entries(root / "framework/render/shaders");
  files.push_back(root / "solutions/03_sprites/sprite.glsl");
  return files;
}

TEST(ShaderSources, AreAscii) {
  for (const fs::path& file : shader_files()) {
    const std::string text = read_file(file);
    EXPECT_TRUE(std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) << file;
  }
}

TEST(ShaderSources, ReachTheDriverAsAsciiWhateverTheirComments) {
  EXPECT_THAT(Program::stage_source(GL_VERTEX_SHADER, "", "// m²", ""), testing::EndsWith("m??\n"));
}

/// A driver need not pack varyings, so each counts as four of the 60 guaranteed components.
TEST(ShaderSources, DeclareAtMostFifteenVaryings) {
  const std::regex declaration{R"(\n(?:flat )?VARYING (\w+) ([^;]+);)"};
  std::size_t most = 0;
  for (const fs::path& file : folder_entries(fs::path{PLAB_ROOT} / "framework/render/shaders")) {
    const std::string text = Program::source(file.stem().string());
    std::size_t count = 0;
    for (std::sregex_iterator each{text.begin(), text.end(), declaration}, end; each != end;
         ++each) {
      EXPECT_THAT(each->str(), Not(testing::ContainsRegex(R"(mat[234]|\[)"))) << file;
      count += split(each->str(2), ',').size();
    }
    EXPECT_LE(count, 15U) << file;
    most = std::max(most, count);
  }
  EXPECT_GE(most, 10U) << "The pattern no longer finds the declarations.";
}

/// Collects programs, and then compiles and links each with glslang, Khronos's reference compiler.
class FullShaders : public testing::Test {
 protected:
  void SetUp() override {
    if (!find_program("glslangValidator")) GTEST_SKIP() << "glslang is not installed";
  }

  void add(const std::string& name, const std::string& defines, const std::string& inputs = "") {
    variants.push_back({inputs, Program::source(name), defines});
  }

  /// Visits each combination of the settings of a frame.
  void for_each_frame(const auto& visit) {
    for (const int taps : {0, 1, 4}) {
      for (const unsigned bits : {0U, 1U, 2U, 3U}) {
        state.shadow_taps = taps;
        state.has_haze = (bits & 1U) != 0;
        state.has_lamp = (bits & 2U) != 0;
        visit();
      }
    }
  }

  /// Visits each pass with each combination of features.
  static void for_each_draw(const auto& visit) {
    for (const Pass pass : {Pass::shadows, Pass::opaque, Pass::transparent}) {
      for (unsigned bits = 0; bits < 16; ++bits) {
        visit(pass, ShaderFeatures{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0,
                                   (bits & 8U) != 0});
      }
    }
  }

  using Variant = std::array<std::string, 3>;  ///< Its inputs, text and defines.

  /// glslang's errors for each variant that it rejects.
  Strings rejected() {
    std::ranges::sort(variants);
    variants.erase(std::unique(variants.begin(), variants.end()), variants.end());
    Strings errors(variants.size());
    parallel_for(variants.size(), [&](std::size_t i) {
      const Variant& variant = variants[i];
      const auto source = [&](GLenum type) {
        return Program::stage_source(type, variant[0], variant[1], variant[2]);
      };
      const Scratch folder;
      const ProcessResult result =
          run_captured({{"glslangValidator", "-l", folder.write("a.vert", source(GL_VERTEX_SHADER)),
                         folder.write("a.frag", source(GL_FRAGMENT_SHADER))}});
      if (result.status != 0) errors[i] = variant[2] + result.output;
    });
    fmt::print("{} variants\n", variants.size());
    std::erase(errors, "");
    return errors;
  }

 private:
  std::unique_ptr<Context> context_ = open_headless_context();

 protected:
  FrameState state;
  std::vector<Variant> variants;
};

TEST_F(FullShaders, TheValidatorRejectsAMistake) {
  variants.push_back({"", "void main() { int whole = 1.5; }", ""});
  EXPECT_THAT(rejected(), ElementsAre(HasSubstr("cannot convert")));
}

TEST_F(FullShaders, OfBackdropsQuadsAndPostProcessingAreValid) {
  for (const char* name : {"sky", "stars", "backdrop", "bloom"}) add(name, "");
  add("backdrop", "#define SPACE");
  for_each_frame([&] { add("backdrop", state.defines(Pass::opaque) + "#define FLOOR"); });
  add("bloom", "#define EXCESS");
  for (const std::string size : {"", "#define ENLARGED\n"}) {
    for (const char* bloom : {"", "#define BLOOM\n"}) add("tone_map", size + bloom);
  }
  for (const char* pass : {"", "#define CASTING"}) {
    add("quad", fmt::format("#define QUADS_PER_INSTANCE {}\n{}", quads_per_instance, pass),
        "quad_inputs");
  }
  variants.push_back({"quad_inputs", read_file(shader_files().back()), ""});
  EXPECT_THAT(rejected(), IsEmpty());
}

TEST_F(FullShaders, OfMeshesAreValid) {
  for_each_frame([&] {
    for_each_draw([&](Pass pass, const ShaderFeatures& features) {
      if (pass == Pass::transparent) return;  // Those triangles are drawn as particles.
      for (const char* arrow : {"", "#define ARROW\n"})
        add("mesh", state.defines(pass, features) + arrow);
    });
  });
  EXPECT_THAT(rejected(), IsEmpty());
}

/// Every opaque variant is checked. The transparent queue has too many, so it is checked with all
/// kinds under every setting, and with each mixture of kinds under no features and all features.
TEST_F(FullShaders, OfParticlesAreValid) {
  RenderQueue queue;
  const auto add_queue = [&](Pass pass, bool soft_edges) {
    add("particles", ParticlePass::defines(state, queue, pass, soft_edges));
  };
  const auto bit = [](ParticleKind kind) { return 1U << static_cast<unsigned>(kind); };
  const unsigned all = 2 * bit(ParticleKind::triangle) - 1;
  for_each_frame([&] {
    for_each_draw([&](Pass pass, const ShaderFeatures& features) {
      queue = {.keys = {}, .kinds = all, .features = features};
      if (pass == Pass::transparent) return add_queue(pass, true);
      for (const ParticleKind cutout : {ParticleKind::sprite, ParticleKind::streak}) {
        queue.kinds = bit(cutout);
        add_queue(pass, false);
      }
    });
    for (const Pass pass : {Pass::shadows, Pass::opaque}) {
      for (const bool soft_edges : {false, true}) {
        queue = {.keys = {}, .kinds = bit(ParticleKind::ellipsoid), .features = {}};
        add_queue(pass, soft_edges);
        queue.kinds = bit(ParticleKind::sphere);
        add_queue(pass, soft_edges);
        queue.as_points = true;
        add_queue(pass, soft_edges);
      }
    }
    queue = {.keys = {}, .kinds = bit(ParticleKind::disc), .features = {}};
    add_queue(Pass::transparent, false);
  });
  for (unsigned kinds = 1; kinds <= all; ++kinds) {
    for (const bool on : {false, true}) {
      queue = {.keys = {}, .kinds = kinds, .features = {on, on, on, on}};
      add_queue(Pass::transparent, true);
    }
  }
  EXPECT_THAT(rejected(), IsEmpty());
}

}  // namespace
}  // namespace plab
