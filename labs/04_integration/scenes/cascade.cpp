// Particles poured over a tower of balls.
#include "scenery/stream_scene.hpp"

namespace plab::integration {
namespace {

class Cascade : public StreamScene {
 public:
  explicit Cascade(Setup& setup)
      : StreamScene{setup, 0.06}, has_balls_{setup.is_written(hit_ball)} {
    for (int i = 0; i < 6; ++i) {
      const Vec3 outwards{std::cos(pi * i / 3), 0, std::sin(pi * i / 3)};
      balls_.push_back({1.55 * outwards + Vec3{0, 0.5, 0}, 0.5});
    }
  }

  void draw(DrawList& list) const override {
    StreamScene::draw(list);
    for (const Ball& ball : balls_) list.sphere(ball.centre, ball.radius, rgb(0x3aa0e8));
  }

 private:
  std::optional<Hit> first_hit(Vec3 from, Vec3 to) const override {
    std::optional<Hit> first;
    for (const Ball& ball : balls_) {
      // A point meets a grown ball just when a drawn particle would touch the real one.
      if (has_balls_)
        first =
            earlier(first, hit_ball({ball.centre, ball.radius + ParticleStream::radius}, from, to));
    }
    return first;
  }

  bool has_entered(std::span<const Vec3> path) const override {
    return std::any_of(balls_.begin(), balls_.end(), [&](const Ball& ball) {
      return glm::distance(path.back(), ball.centre) < ball.radius;
    });
  }

  std::vector<Ball> balls_{{{0, 1, 0}, 1}, {{0, 2.55, 0}, 0.55}};
  bool has_balls_;
};

const bool registered = register_scene<Cascade>("integration/cascade");

}  // namespace
}  // namespace plab::integration
