#include "scene/answers.hpp"

#include <glm/gtc/quaternion.hpp>

#include "framework/helpers.hpp"
#include "scene/scene.hpp"

namespace plab {
namespace {

struct LoadedParticle {
  Vec3 position{0}, velocity{0}, force{0};
};

auto numbers_of(const LoadedParticle& particle) {
  return std::tie(particle.force);
}

std::vector<Vec3> repeated_vector(Vec3 value, std::size_t count) {
  return {count, value};
}

std::string rejection_of(const std::function<void()>& check) {
  try {
    check();
  } catch (const SimulationError& error) {
    return error.what();
  }
  return "";
}

template <class Value>
std::string problem_with_numbers(const Value& value) {
  return rejection_of([&] { check_numbers(value, "The solver"); });
}

TEST(Answers, NaNIsFoundAtAnyDepth) {
  EXPECT_THAT(problem_with_numbers(NAN), HasSubstr("The solver gave NaN"));
  EXPECT_THAT(problem_with_numbers(std::vector{Mat3{1}, Mat3{INFINITY}}), HasSubstr("NaN"));
  EXPECT_THAT(problem_with_numbers(std::optional{glm::dquat{NAN, 0, 0, 0}}), HasSubstr("NaN"));
  EXPECT_THAT(problem_with_numbers(std::pair{1, LoadedParticle{.force = Vec3{NAN}}}),
              HasSubstr("NaN"));
  EXPECT_EQ(problem_with_numbers(std::optional<double>{}), "");
}

TEST(Answers, CoordinatesHaveATighterBoundThanOtherNumbers) {
  EXPECT_EQ(problem_with_numbers(LoadedParticle{Vec3{1e6}, Vec3{-1e6}, Vec3{1e30}}), "");
  EXPECT_THAT(problem_with_numbers(LoadedParticle{.position{0, 2e6, 0}}), says("2e+06", "1e+06"));
  EXPECT_THAT(problem_with_numbers(LoadedParticle{.velocity = Vec3{-2e6}}), HasSubstr("-2e+06"));
  EXPECT_THAT(problem_with_numbers(LoadedParticle{.force = Vec3{2e30}}), says("2e+30", "1e+30"));
}

TEST(Answers, ACheckedCallReturnsItsResultOrRejectsIt) {
  EXPECT_THAT(checked_list(1, repeated_vector, {1, 2, 3}, 1), ElementsAre(Vec3{1, 2, 3}));
  EXPECT_THAT(rejection_of([] { checked_list(1, repeated_vector, {}, 2); }),
              HasSubstr("a list of 2, and it must have 1"));
  EXPECT_THAT(rejection_of([] { checked(repeated_vector, Vec3{NAN}, 2); }), HasSubstr("NaN"));
  EXPECT_EQ(rejection_of([] { check_index(3, 3, std::string{"Stage 14.1: pull"}); }),
            "Stage 14.1: pull gave the index 3, in a list of 3.");
}

TEST(Answers, TheEarliestMissingStageIsFoundByItsNumber) {
  plab::Setup setup{{}, 1};
  for (const char* stage : {"06.10", "06.2", "06.9", "07.1"}) {
    EXPECT_FALSE(setup.written([&] { not_written(stage, "f"); }));
  }
  EXPECT_EQ(setup.missing(), "Stage 06.2: f is not written yet");
  EXPECT_TRUE(setup.is_written(repeated_vector, std::function<void()>{[] {}}));
}

}  // namespace
}  // namespace plab
