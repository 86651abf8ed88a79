// Any rigged character plays a clip twice: by its skeleton alone, and with some limbs let loose.
#include "character.hpp"
#include "geometry/import_rig.hpp"
#include "scene/props.hpp"
#include "show.hpp"

namespace plab::characters {
namespace {
/// Plays a clip on the spot, and without a jump: one that ends far from how it starts goes to
/// and fro.
class Treadmill {
 public:
  Treadmill(const Rig& rig, Clip clip) : clip_{std::move(clip)} {
    const std::vector<Vec3> first = posed_vertices(rig, pose_at(rig, clip_, 0));
    const std::vector<Vec3> last = posed_vertices(rig, pose_at(rig, clip_, end()));
    for (std::size_t v = 0; v < first.size(); ++v) {
      stride_ += Vec3{1, 0, 1} * (last[v] - first[v]) / (1.0 * first.size());
    }
    for (std::size_t v = 0; v < first.size(); ++v) {
      if (glm::distance(first[v] + stride_, last[v]) > 0.15) repeats_ = false;
    }
  }

  SkeletonPose pose(const Rig& rig, double time) const {
    const double laps = clip_.duration > 0 ? time / clip_.duration : 0;
    const double share = repeats_ ? glm::fract(laps) : 1 - std::abs(std::fmod(laps, 2) - 1);
    SkeletonPose pose = pose_at(rig, clip_, share * end());
    for (Mat4& map : pose) map[3] -= Vec4{repeats_ ? share * stride_ : Vec3{0}, 0};
    return pose;
  }

 private:
  double end() const { return (1 - 1e-9) * clip_.duration; }

  Clip clip_;
  Vec3 stride_{0};
  bool repeats_ = true;
};

/// Whether a word of a name, such as "b_Tail01" or "LeftEar", starts with one of these.
bool has_word(const std::string& name, std::initializer_list<std::string_view> words) {
  std::string spaced = " ";
  bool after_small = false;
  for (const unsigned char c : name) {
    if (after_small && std::isupper(c) != 0) spaced += ' ';
    spaced += std::isalpha(c) != 0 ? static_cast<char>(std::tolower(c)) : ' ';
    after_small = std::islower(c) != 0;
  }
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return spaced.find(' ' + std::string{word}) != std::string::npos;
  });
}

Rig chosen_rig(Setup& setup) {
  const OwnModel own{setup, "A rigged .glb or .gltf file"};
  if (own.file.empty()) return stood_on_ground(dragon(24'000).rig, 2);
  const Quat tip = glm::angleAxis(own.z_is_up ? -pi / 2 : 0, Vec3{1, 0, 0});
  return stood_on_ground(turned_rig(import_rig(own.file), tip), 2);
}

/// The default is a lively one, if its name tells.
Clip chosen_clip(Setup& setup, const Rig& rig) {
  Strings names;
  for (const Clip& clip : rig.clips) names.push_back(clip.name);
  if (names.empty()) return {};
  std::stable_partition(names.begin(), names.end(), [](const std::string& name) {
    return has_word(name, {"run", "flap", "dance", "jump"});
  });
  return *rig.find_clip(names[setup.choice("clip", names, "The animation")]);
}

/// The joints that move some of the mesh.
std::set<std::uint32_t> used_joints(const Rig& rig) {
  std::set<std::uint32_t> used;
  for (const std::vector<JointWeight>& weights : rig.weights) {
    for (const JointWeight& w : weights) used.insert(w.joint);
  }
  return used;
}

/// Those whose names tell that they dangle, or else the last of each limb.
std::vector<std::uint32_t> likely_joints(const Rig& rig) {
  const std::set<std::uint32_t> used = used_joints(rig);
  std::set<std::uint32_t> tips = used;
  std::vector<std::uint32_t> named;
  for (const std::uint32_t joint : used) {
    if (has_word(rig.joints[joint].name, {"tail", "ear", "hair", "ponytail", "tip"}))
      named.push_back(joint);
    for (int j = rig.joints[joint].parent; j >= 0; j = rig.joints[j].parent) tips.erase(j);
  }
  return named.empty() ? std::vector(tips.begin(), tips.end()) : named;
}

std::vector<std::uint32_t> chosen_joints(Setup& setup, const Rig& rig) {
  const auto choose = [&](const char* key, const char* first, const char* help) {
    Strings names{first};
    for (const Joint& joint : rig.joints) {
      if (!joint.name.empty()) names.push_back(joint.name);
    }
    const std::size_t choice = setup.choice(key, names, help);
    return choice > 0 ? rig.find_joint(names[choice]) : std::nullopt;
  };
  const auto first =
      choose("loose", "auto", "The joint from which on it is simulated; auto: tails, ears, hair");
  std::vector<std::uint32_t> joints = first ? std::vector{*first} : likely_joints(rig);
  for (const char* key : {"loose_2", "loose_3"}) {
    if (const auto more = choose(key, "none", "Another such joint")) joints.push_back(*more);
  }
  return joints;
}

class Rigged : public Show {
 public:
  explicit Rigged(Setup& setup)
      : Show{setup},
        character_{Skills{setup, 6}, chosen_rig(setup)},
        treadmill_{character_.rig, chosen_clip(setup, character_.rig)},
        tempo_{setup.live_number({"tempo", 1, 0, 2, "", "How fast the clip plays"})},
        stiffness_{setup.live_number({"stiffness", 0.1, 0.01, 1, "", "s of every group", true})},
        tone_{setup.live_number({"tone", 1.8, 0, 6, "Hz", "Of a spring towards the animation"})},
        plain_{surface_of(character_.rig)} {
    const std::vector<std::uint32_t> loose = chosen_joints(setup, character_.rig);
    const int count = setup.integer({"count", 250, 30, 800, "", "Of particles", true});
    ParticleMesh flesh;
    if (setup.choice("meshing", {"clusters", "slices"}, "Slices are stages 9 and 10") == 1) {
      flesh = Slicing{setup, character_.rig.mesh, static_cast<std::size_t>(count)}.result;
    }
    if (flesh.particles.empty()) flesh = clustered(character_.rig.mesh, count);
    character_.add_flesh(std::move(flesh), loose, stiffness_, {flesh_kind, flesh_kind, 2});
    character_.start(treadmill_.pose(character_.rig, 0));
  }

  void step(double time) override {
    played_ += tempo_ * frame_seconds;
    character_.solver.set_stiffness(stiffness_);
    character_.tones.assign(character_.particles().size(), tone_);
    character_.advance(treadmill_.pose(character_.rig, played_), 8);
    swings_.add({time, character_.swing()});
  }

  void draw(DrawList& list) const override {
    floor_.draw(list);
    draw_figure(list, character_.surfaces());
    Surface& plain = list.surfaces.emplace_back(plain_);
    const auto posed = posed_vertices(character_.rig, treadmill_.pose(character_.rig, played_));
    plain.positions.assign(posed.begin(), posed.end());
    plain.transform = glm::translate(Mat4{1}, beside);
    list.plots = {time_plot("Furthest particle from the animation", "m", swings_)};
  }

  std::vector<Probe> probes() const override {
    const std::vector<Particle>& all = character_.particles();
    const double simulated =
        std::count_if(all.begin(), all.end(), [](const Particle& p) { return !p.driven; });
    return sizes_and(character_.triangles(), {{"simulated", simulated},
                                              {"swing", character_.swing(), "m"},
                                              {"strain", loose_strain(), "%"}});
  }

 private:
  static constexpr Vec3 beside{-0.7, 0, 2.2};

  const Solver& solver() const override { return character_.solver; }

  /// The r.m.s. change of length of the edges between simulated particles, in %.
  double loose_strain() const {
    Solver loose = solver();
    std::erase_if(loose.edges, [&](const Edge& edge) {
      return loose.body.particles[edge.a].driven || loose.body.particles[edge.b].driven;
    });
    return loose.strain();
  }

  Character character_;
  Treadmill treadmill_;
  const double &tempo_, &stiffness_, &tone_;
  Surface plain_;
  double played_ = 0;  ///< s
  Floor floor_{rgb(0xe4efd0), rgb(0xa8cc8c)};
  History<Vec2> swings_{300};
};

const bool registered = register_scene<Rigged>("characters/rigged");

}  // namespace
}  // namespace plab::characters
