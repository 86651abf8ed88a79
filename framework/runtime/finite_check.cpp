#include "runtime/finite_check.hpp"

#include <fmt/format.h>

namespace plab {
namespace {

/// Remembers the first number at fault. Each test is true if it found one.
class Inquiry {
 public:
  template <class... Values>
  bool test(const char* property, const Values&... values) {
    if (!(is_bad(values) || ...)) return false;
    property_ = property;
    return true;
  }

  /// The first item that `is_at_fault`. If `particles`, they take the next particles' numbers.
  template <class Item, class Test>
  void search(const char* kind, const std::vector<Item>& items, const Test& is_at_fault,
              bool particles = false) {
    for (std::size_t i = 0; i < items.size() && !found; ++i) {
      if (!is_at_fault(items[i])) continue;
      const auto number = static_cast<std::uint32_t>(particles ? counted_ + i : i);
      note(fmt::format("{} {}", particles ? "particle" : kind, number));
      if (particles) found->particle = number;
    }
    if (particles) counted_ += items.size();
  }

  void note(const std::string& subject) {
    found = Unsound{fmt::format("the {} of {}", property_, subject), value_};
  }

  std::optional<Unsound> found;

 private:
  bool is_bad(double value) {
    if (std::abs(value) <= blow_up_limit) return false;
    value_ = value;
    return true;
  }
  template <glm::length_t Length, class Scalar>
  bool is_bad(const glm::vec<Length, Scalar>& vector) {
    for (glm::length_t i = 0; i < Length; ++i) {
      if (is_bad(vector[i])) return true;
    }
    return false;
  }
  bool is_bad(const Turn& turn) { return is_bad(glm::vec4{turn.x, turn.y, turn.z, turn.w}); }
  bool is_bad(const glm::mat4& m) {
    return is_bad(m[0]) || is_bad(m[1]) || is_bad(m[2]) || is_bad(m[3]);
  }
  template <class Item>
  bool is_bad(const std::vector<Item>& items) {
    return std::any_of(items.begin(), items.end(), [&](const Item& item) { return is_bad(item); });
  }

  const char* property_ = "";
  double value_ = 0;
  std::size_t counted_ = 0;
};

void search_particles(Inquiry& in, const DrawList& list, bool numbered) {
  const auto sphere = [&](const Sphere& s) {
    return in.test("position", s.centre) || in.test("radius", s.radius) ||
           in.test("colour", s.color, s.glow);
  };
  const auto ellipsoid = [&](const Ellipsoid& e) {
    return in.test("position", e.centre) || in.test("size", e.radii) ||
           in.test("rotation", e.turn) || in.test("colour", e.color, e.glow);
  };
  const auto sprite = [&](const Sprite& s) {
    return in.test("position", s.centre) || in.test("size", s.size) ||
           in.test("rotation", s.angle, s.axis) || in.test("colour", s.color) ||
           in.test("frame", s.frame);
  };
  in.search("sphere", list.spheres, sphere, numbered);
  in.search("ellipsoid", list.ellipsoids, ellipsoid, numbered);
  for (const SpriteBatch& batch : list.sprite_batches) {
    in.search("sprite", batch.sprites, sprite, numbered);
  }
}

void search_batches(Inquiry& in, const DrawList& list) {
  for (const StreakBatch& batch : list.streak_batches) {
    in.search("streak", batch.streaks, [&](const Streak& s) {
      return in.test("position", s.head, s.tail) ||
             in.test("radius", s.head_radius, s.tail_radius) ||
             in.test("colour", s.head_color, s.tail_color);
    });
  }
  for (const QuadBatch& batch : list.quad_batches) {
    in.search("quad", batch.quads, [&](const Quad& q) {
      return in.test("position", q.corners[0], q.corners[1], q.corners[2], q.corners[3]) ||
             in.test("colour", q.light) || in.test("frame", q.frame);
    });
  }
  for (const MeshBatch& batch : list.mesh_batches) {
    in.search("mesh copy", batch.copies, [&](const Placed& p) {
      return in.test("position", p.position) || in.test("rotation", p.turn) ||
             in.test("size", p.scale) || in.test("colour", p.color);
    });
  }
  for (const Surface& surface : list.surfaces) {
    in.search("vertex", surface.positions, [&](Point p) { return in.test("position", p); });
  }
  in.search("surface", list.surfaces, [&](const Surface& s) {
    return in.test("transform", s.transform) || in.test("colour", s.colors, s.shares, s.uvs);
  });
}

}  // namespace

std::string Unsound::explanation(int frame) const {
  if (std::isfinite(value)) {
    return fmt::format(
        "At frame {}, {} has blown up: it has reached {:.3g}, and the limit is {:g}. Look for a "
        "time step that is too long, a wrong sign, or a variable that is never set.",
        frame, what, value, blow_up_limit);
  }
  return fmt::format(
      "At frame {}, {} is NaN or infinite. Look for 0/0, the root of a negative number, or a time "
      "step that is too long.",
      frame, what);
}

std::optional<Unsound> first_unsound(const std::vector<Tracked>& particles) {
  Inquiry in;
  for (const Tracked& p : particles) {
    if (in.test("position", p.position) || in.test("velocity", p.velocity) ||
        in.test("radius", p.radius) || in.test("colour", p.color)) {
      in.note(fmt::format("particle {}", p.id));
      in.found->particle = p.id;
      break;
    }
  }
  return in.found;
}

std::optional<Unsound> first_unsound(const std::vector<Probe>& probes) {
  for (const Probe& probe : probes) {
    if (std::isfinite(probe.value)) continue;
    return Unsound{fmt::format("the probe '{}'", probe.name), probe.value};
  }
  return std::nullopt;
}

std::optional<Unsound> first_unsound(const DrawList& list, bool numbered) {
  Inquiry in;
  search_particles(in, list, numbered);
  search_batches(in, list);
  in.search("disc", list.discs, [&](const Disc& d) {
    return in.test("place or size", d.centre, d.radius) || in.test("colour", d.color);
  });
  in.search("line", list.lines, [&](const Line& l) {
    return in.test("position", l.from, l.to) || in.test("colour or width", l.color, l.width);
  });
  in.search("arrow", list.arrows, [&](const Arrow& a) {
    return in.test("position", a.from, a.to) || in.test("colour or radius", a.color, a.radius);
  });
  in.search("model", list.models, [&](const Model& m) {
    return in.test("transform", m.transform) || in.test("colour", m.color);
  });
  in.search("label", list.labels, [&](const Label& l) { return in.test("position", l.position); });
  if (!in.found && in.test("lighting", list.lamp.position, list.lamp.color, list.lamp.reach,
                           list.sun.value_or(Point{0}), list.haze, list.bloom)) {
    in.note("the scene");
  }
  return in.found;
}

}  // namespace plab
