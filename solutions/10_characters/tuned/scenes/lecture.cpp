// A squad of the runners of `characters/cape`. Each has a solver of its own, and is one task.
#include <deque>

#include "10_characters/scenes/hero.hpp"
#include "10_characters/scenes/show.hpp"
#include "10_characters/tuned/figure.hpp"
#include "common/blocks.hpp"
#include "common/switch.hpp"

namespace plab::tuned {
namespace {

using namespace characters;

class Squad : public Scene {
 public:
  explicit Squad(Setup& setup)
      : solver_{setup}, wind_{setup.live_number({"wind", 3, 0, 8, "m/s", "From the front"})} {
    const int count = setup.integer({"runners", 15, 1, 100, "", "Each has 1418 particles"});
    const Skills skills{setup, 6};
    const Creature creature = dancer(5600);
    constexpr std::array dyes{0xe82030U, 0x2878f0U, 0xa040e0U, 0xff7018U, 0xf050a8U, 0x10b8c8U};
    Random random{setup.seed()};
    for (int n = 0, rank = 0, file = 0; n < count; ++n) {  // In a wedge.
      const double lead = random.uniform();
      Member& member = members_.emplace_back(
          Member{{skills, creature, "run", rgb(dyes.at(n % dyes.size())), lead},
                 lead,
                 {1.5 * (file - rank / 2.0), 0, -1.5 * rank + random.uniform(-0.2, 0.2)}});
      member.engine = std::make_shared<Figure>(member.hero.figure.solver);
      member.surfaces = member.hero.figure.surfaces();
      if (++file <= rank) continue;
      ++rank;
      file = 0;
    }
  }

  void step(double time) override {
    time_ = time;
    for_each_task(members_.size(), [&](std::size_t n) {
      Member& member = members_[n];
      member.hero.figure.solver.engine = solver_.is_tuned() ? member.engine : nullptr;
      member.hero.advance(time + member.lead, time + 3 * member.lead, wind_);
      member.surfaces = member.hero.figure.surfaces();
    });
  }

  void draw(DrawList& list) const override {
    floor_.draw(list, 3 * time_);
    for (const Member& member : members_) {
      for (const Surface& surface : member.surfaces)
        list.surfaces.emplace_back(surface).transform = glm::translate(Mat4{1}, member.place);
    }
  }

  std::vector<Probe> probes() const override {
    double particles = 0, triangles = 0, strain = 0;
    for (const Member& member : members_) {
      particles += member.hero.figure.particles().size();
      triangles += member.hero.figure.triangles();
      strain += member.hero.figure.solver.strain() / members_.size();
    }
    return {{"particles", particles}, {"triangles", triangles}, {"strain", strain, "%"}};
  }
  std::vector<Tracked> tracked() const override { return {}; }

 private:
  struct Member {
    Hero hero;
    double lead;  ///< In the clip, in s.
    Vec3 place;
    std::shared_ptr<Engine> engine{};
    std::vector<Surface> surfaces{};
  };

  Switch solver_;
  const double& wind_;
  std::deque<Member> members_;
  double time_ = 0;
  Floor floor_{rgb(0x9cd070), rgb(0x78b858)};
};

const bool registered = register_scene<Squad>("characters/lecture");

}  // namespace
}  // namespace plab::tuned
