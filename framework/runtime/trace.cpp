#include "runtime/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <unordered_set>

#include "support/toml_file.hpp"

namespace plab {
namespace {

constexpr int trace_format = 1;
/// Places are stored in whole steps of the tolerance over this.
constexpr double steps_per_tolerance = 16;

/// Each place is given by how far it is from where the two before it point to: mostly one digit.
std::string packed_places(const std::vector<Vec3>& places, double step) {
  std::string text;
  Vec3 place{0}, move{0};
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Vec3 change =
        glm::round(places[i] / step) - place - move + 0.0;  // The sum turns -0 into 0.
    place += move += change;
    text += fmt::format("{}{:.0f} {:.0f} {:.0f}", i % 12 == 0 ? '\n' : ' ', change.x, change.y,
                        change.z);
  }
  return text;
}

std::vector<Vec3> unpacked_places(const Toml& packed, double step) {
  Strings words = split(replace_all(packed.text(), "\n", " "), ' ');
  std::erase(words, "");
  if (words.size() % 3 != 0) packed.refuse("'places' must hold three numbers for each frame");
  std::vector<Vec3> places;
  Vec3 place{0}, move{0};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<double> change = parse_number(words[i]);
    if (!change) packed.refuse(fmt::format("'places' holds '{}', which is no number", words[i]));
    move[static_cast<int>(i % 3)] += *change;
    if (i % 3 == 2) places.push_back(step * (place += move));
  }
  return places;
}

bool trail_moves(const Trail& trail, double tolerance) {
  return std::any_of(trail.places.begin(), trail.places.end(), [&](const Vec3& place) {
    return glm::distance(place, trail.places.front()) > tolerance;
  });
}

}  // namespace

ParameterValues values_of(const std::vector<Parameter>& parameters) {
  ParameterValues values;
  for (const Parameter& parameter : parameters) {
    values[parameter.number.key] = parameter.kind == Parameter::Kind::file
                                       ? fs::path{parameter.text}.filename().string()
                                       : parameter.typed();
  }
  return values;
}

void add_partings(const ParticleHistory& a, const ParticleHistory& b, double distance,
                  Partings& partings) {
  for (int frame = 0; frame < std::min(std::ssize(a), std::ssize(b)); ++frame) {
    std::unordered_map<std::uint32_t, Vec3> unmatched;
    for (const Tracked& particle : a[frame]) unmatched.emplace(particle.id, particle.position);
    for (const Tracked& particle : b[frame]) {
      const auto [twin, alone] = unmatched.emplace(particle.id, particle.position);
      if (!alone && glm::distance(twin->second, particle.position) <= distance)
        unmatched.erase(twin);
    }
    for (const auto& entry : unmatched) {
      int& first = partings.try_emplace(entry.first, frame).first->second;
      first = std::min(first, frame);
    }
  }
}

ParticleHistory agreed_part(ParticleHistory history, const Partings& partings) {
  std::unordered_set<std::uint32_t> seen;
  for (int frame = 0; frame < std::ssize(history); ++frame) {
    for (const Tracked& particle : history[frame]) seen.insert(particle.id);
    const auto parted = std::count_if(partings.begin(), partings.end(),
                                      [&](const auto& entry) { return entry.second <= frame; });
    if (20 * parted > std::ssize(seen)) history.resize(frame);
  }
  for (std::vector<Tracked>& particles : history) {
    std::erase_if(particles, [&](const Tracked& particle) {
      const auto parting = partings.find(particle.id);
      return parting != partings.end() && parting->second < std::ssize(history);
    });
  }
  return history;
}

std::vector<Trail> choose_trails(const ParticleHistory& history, double tolerance) {
  std::map<std::uint32_t, Trail> by_id;
  for (int frame = 0; frame < std::ssize(history); ++frame) {
    for (const Tracked& particle : history[frame]) {
      Trail& trail = by_id.try_emplace(particle.id, Trail{particle.id, frame, 0, {}}).first->second;
      // A trail ends with the particle's first life.
      if (trail.first + std::ssize(trail.places) != frame) continue;
      trail.places.push_back(particle.position);
      trail.radius = std::max(trail.radius, particle.radius);
    }
  }
  std::vector<Trail> moving;
  for (auto& [id, trail] : by_id) {
    if (trail_moves(trail, tolerance)) moving.push_back(std::move(trail));
  }
  if (moving.size() <= max_traced_particles) return moving;
  // One from each stretch of ids. Its place there varies, since scenes deal out roles in turn.
  std::vector<Trail> chosen;
  const std::size_t stretch = moving.size() / max_traced_particles;
  for (std::size_t i = 0; i < max_traced_particles; ++i) {
    chosen.push_back(std::move(moving[i * moving.size() / max_traced_particles + i % stretch]));
  }
  return chosen;
}

std::string trace_text(const Trace& trace) {
  std::string text = fmt::format(
      "# Generated by ./plab author ghosts.\nformat = {}\nscene = {}\nseed = {}\nlast_frame = {}\n"
      "tolerance = {}\n\n[parameters]\n",
      trace_format, toml_quoted(trace.scene), trace.seed, trace.last_frame, trace.tolerance);
  for (const auto& [key, value] : trace.parameters) {
    text += fmt::format("{} = {}\n", toml_quoted(key), toml_quoted(value));
  }
  for (const Trail& trail : trace.trails) {
    Strings needs;
    for (const auto& [stage, frame] : trail.needs)
      needs.push_back(fmt::format("{} = {}", toml_quoted(stage), frame));
    text += fmt::format(
        "\n[[particle]]\nid = {}\nfirst = {}\nradius = {:.4g}\nneeds = {{{}}}\nplaces = '''{}'''\n",
        trail.id, trail.first, trail.radius, join(needs, ", "),
        packed_places(trail.places, trace.tolerance / steps_per_tolerance));
  }
  return text;
}

std::string traced_scene(const fs::path& file) {
  return Toml::load(file, INT_MAX)["scene"].text();
}

Trace load_trace(const fs::path& file) {
  const Toml table = Toml::load(file, trace_format);
  table.allow_only(
      {"format", "scene", "seed", "last_frame", "tolerance", "parameters", "particle"});
  Trace trace;
  trace.scene = table["scene"].text();
  trace.seed = static_cast<std::uint64_t>(table["seed"].number(0, 1e15));
  trace.last_frame = static_cast<int>(table["last_frame"].number(0, 1e6));
  trace.tolerance = table["tolerance"].number(1e-12, 1e6);
  const Toml parameters = table["parameters"];
  for (const std::string& key : parameters.keys()) trace.parameters[key] = parameters[key].scalar();
  for (const Toml& particle : table["particle"].items()) {
    particle.allow_only({"id", "first", "radius", "needs", "places"});
    trace.trails.push_back(
        {static_cast<std::uint32_t>(particle["id"].number(0, UINT32_MAX)),
         static_cast<int>(particle["first"].number(0, 1e6)), particle["radius"].number(0, 1e6),
         unpacked_places(particle["places"], trace.tolerance / steps_per_tolerance)});
    const Toml needs = particle["needs"];
    for (const std::string& stage : needs.keys())
      trace.trails.back().needs[stage] = needs[stage].integer();
  }
  return trace;
}

}  // namespace plab
