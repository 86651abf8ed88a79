#include "runtime/wire.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <type_traits>

namespace plab {
namespace {

/// Owns nothing, so its bytes are all there is to it. GLM 0.9.9 writes its copy constructors out,
/// which rules out asking for "trivially copyable".
template <class Type>
constexpr bool is_plain = std::is_trivially_destructible_v<Type>;

/// One description of each message serves for writing, reading and measuring.
class Wire {
 public:
  explicit Wire(KnownMeshes known) : known_{std::move(known)} {}
  Wire(KnownMeshes known, std::string_view input)
      : known_{std::move(known)}, reading_{true}, input_{input} {}
  explicit Wire(Footprint& measured) : measured_{&measured} {}

  template <class... Values>
  void operator()(Values&... values) {
    (pass(values), ...);
  }
  std::string& output() { return output_; }
  /// The meshes and textures of the message.
  const KnownMeshes& met() const { return met_; }

 private:
  void pass(Setting& v) { (*this)(v.key, v.value, v.origin, v.folder, v.item_origins); }
  void pass(Number& v) { (*this)(v.key, v.value, v.low, v.high, v.unit, v.help, v.logarithmic); }
  void pass(Parameter& v) { (*this)(v.kind, v.number, v.text, v.choices, v.live); }
  void pass(Probe& v) { (*this)(v.name, v.value, v.unit); }
  void pass(Series& v) { (*this)(v.name, v.color, v.points, v.style); }
  void pass(Axis& v) { (*this)(v.label, v.logarithmic, v.range); }
  void pass(Plot& v) { (*this)(v.title, v.x, v.y, v.series, v.equal_scales); }
  void pass(Label& v) { (*this)(v.position, v.text, v.color); }
  void pass(Model& v) { (*this)(v.mesh, v.color, v.transform); }
  void pass(DrawList& v) {
    (*this)(v.backdrop, v.sphere_shadows, v.spheres, v.discs, v.lines, v.models, v.labels, v.plots,
            v.legends, v.ellipsoids, v.arrows, v.sprite_batches, v.streak_batches, v.quad_batches,
            v.mesh_batches, v.surfaces, v.sun, v.lamp, v.haze, v.bloom, v.given_viewpoint,
            v.depends_on_view);
  }
  void pass(ColorScale& v) { (*this)(v.title, v.low, v.high, v.map); }
  void pass(Mesh& v) { (*this)(v.positions, v.faces); }
  void pass(Texture& v) { (*this)(v.width, v.height, v.texels); }
  void pass(SpriteBatch& v) {
    (*this)(v.texture, v.columns, v.rows, v.facing, v.blend, v.alpha_limit, v.brightness, v.lit,
            v.sprites);
  }
  void pass(StreakBatch& v) { (*this)(v.blend, v.brightness, v.lit, v.streaks); }
  void pass(QuadBatch& v) {
    (*this)(v.texture, v.source, v.destination, v.premultiplied, v.depth_test, v.depth_write,
            v.alpha_limit, v.casts_shadows, v.hazy, v.call_for_each, v.shader, v.shader_name,
            v.timed_as, v.quads);
  }
  void pass(Material& v) { (*this)(v.color, v.texture, v.gloss, v.metal, v.glow); }
  void pass(MeshBatch& v) { (*this)(v.mesh, v.material, v.copies, v.uvs, v.colors); }
  void pass(Surface& v) {
    (*this)(v.mesh, v.material, v.transform, v.positions, v.uvs, v.colors, v.second, v.shares,
            v.back, v.chart);
  }
  void pass(NamedForce& v) { (*this)(v.name, v.force); }
  void pass(Inspected& v) {
    (*this)(v.particle, v.inspection.values, v.inspection.forces, v.inspection.draggable);
  }
  void pass(Frame& v) {
    (*this)(v.number, v.draw_list, v.probes, v.parameters, v.missing, v.particles, v.has_velocities,
            v.inspected, v.absent, v.ghost);
  }
  void pass(GhostView& v) {
    (*this)(v.verdict, v.parted, v.in_sight, v.spheres, v.lines, v.labels);
  }
  void pass(Request& v) {
    (*this)(v.steps, v.draw, v.camera, v.track, v.inspect, v.drag, v.changes);
  }
  void pass(Reply& v) { (*this)(v.kind, v.frame, v.problem, v.culprit); }
  void pass(StageLibrary& v) { (*this)(v.stage, v.library, v.source, v.display_path); }
  void pass(HostConfig& v) { (*this)(v.host, v.module, v.stages, v.symbolizer); }
  void pass(Preset& v) {
    (*this)(v.scene, v.title, v.caption, v.picture_time, v.camera, v.settings, v.versus, v.present,
            v.seed, v.panels);
  }
  void pass(Offer& v) { (*this)(v.group, v.name, v.title, v.caption); }
  void pass(Workshop& v) {
    (*this)(v.program, v.work, v.opened, v.shipped, v.watching, v.sources, v.stamp, v.errors);
  }
  void pass(Job& v) {
    (*this)(v.hosted, v.preset, v.seed, v.threads, v.reference, v.notices, v.window, v.frames,
            v.width, v.height, v.png, v.csv, v.video, v.exported, v.every, v.ghosts, v.ghost_shown,
            v.full_screen, v.scale, v.timeline_megabytes, v.workshop);
  }

  /// A mesh or a texture. If the other end has it already, only its number crosses.
  template <class Shared>
  void pass(std::shared_ptr<const Shared>& shared) {
    bool present = shared != nullptr;
    pass(present);
    if (!present) return;
    if (measured_ != nullptr) {
      const std::size_t own = std::exchange(measured_->own, sizeof(Shared));
      pass(const_cast<Shared&>(*shared));
      measured_->shared[shared.get()] = std::exchange(measured_->own, own);
      return;
    }
    std::size_t index = std::find(known_.begin(), known_.end(), shared) - known_.begin();
    pass(index);
    if (index == known_.size()) {
      if (reading_) shared = std::make_unique<Shared>();  // Its deleter then tells its type.
      pass(const_cast<Shared&>(*shared));
      known_.push_back(shared);
    }
    if (reading_) {
      if (index >= known_.size() ||
          std::get_deleter<std::default_delete<Shared>>(known_[index]) == nullptr)
        refuse();
      shared = std::static_pointer_cast<const Shared>(known_[index]);
    }
    if (std::find(met_.begin(), met_.end(), shared) == met_.end()) met_.push_back(shared);
  }

  /// A damaged byte must not become a bool that is neither true nor false.
  void pass(bool& flag) {
    std::uint8_t byte = flag ? 1 : 0;
    pass(byte);
    if (reading_) flag = byte != 0;
  }
  template <class Value>
  void pass(std::optional<Value>& value) {
    bool present = value.has_value();
    pass(present);
    if (present && reading_) value.emplace();
    if (present) pass(*value);
    if (!present && reading_) value.reset();
  }
  void pass(std::string& text) { pass_list(text); }
  template <class Item>
  void pass(std::vector<Item>& list) {
    pass_list(list);
  }
  template <class Plain>
  void pass(Plain& value) {
    static_assert(is_plain<Plain>, "list this type's fields above");
    pass_bytes(&value, sizeof value);
  }

  template <class List>
  void pass_list(List& list) {
    using Item = typename List::value_type;
    std::size_t size = list.size();
    pass(size);
    if (reading_) {
      require(size);
      list.resize(size);
    }
    constexpr std::size_t allocator_overhead = 16;
    if (measured_ != nullptr && size > 0)
      measured_->own += size * sizeof(Item) + allocator_overhead;
    if constexpr (is_plain<Item>) {
      if (size > 0) pass_bytes(list.data(), size * sizeof(Item));
    } else {
      for (Item& item : list) pass(item);
    }
  }

  void pass_bytes(void* data, std::size_t size) {
    if (measured_ != nullptr) return;  // They are within something that has been counted.
    if (reading_) {
      require(size);
      std::memcpy(data, input_.data(), size);
      input_.remove_prefix(size);
    } else {
      output_.append(static_cast<const char*>(data), size);
    }
  }

  void require(std::size_t size) const {
    if (size > input_.size()) refuse();
  }

  [[noreturn]] static void refuse() {
    throw std::runtime_error{"a scene's process sent a damaged message"};
  }

  KnownMeshes known_, met_;
  Footprint* measured_ = nullptr;
  bool reading_ = false;
  std::string_view input_;
  std::string output_;
};

/// `known` is used, and then replaced by what this message holds, unless that is nothing.
template <class Message>
std::string write(const Message& message, KnownMeshes& known) {
  Wire wire{known};
  std::size_t size = 0;
  wire(size, const_cast<Message&>(message));  // Writing changes nothing.
  size = wire.output().size() - sizeof size;
  std::memcpy(wire.output().data(), &size, sizeof size);
  if (!wire.met().empty()) known = wire.met();
  return std::move(wire.output());
}

template <class Message>
std::optional<Message> take(std::string& bytes, KnownMeshes& known) {
  std::size_t size = 0;
  if (bytes.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, bytes.data(), sizeof size);
  if (bytes.size() - sizeof size < size) return std::nullopt;
  Message message;
  Wire wire{known, std::string_view{bytes}.substr(sizeof size, size)};
  wire(message);
  if (!wire.met().empty()) known = wire.met();
  bytes.erase(0, sizeof size + size);
  return message;
}

}  // namespace

std::string encode(const Job& job) {
  KnownMeshes none;
  return write(job, none);
}

std::string encode(const Request& request) {
  KnownMeshes none;
  return write(request, none);
}

std::string encode(const Reply& reply, KnownMeshes& known) {
  return write(reply, known);
}

Footprint footprint(const Frame& frame) {
  Footprint measured{sizeof frame, {}};
  Wire wire{measured};
  wire(const_cast<Frame&>(frame));
  return measured;
}

std::optional<Job> take_job(std::string& bytes) {
  KnownMeshes none;
  return take<Job>(bytes, none);
}

std::optional<Request> take_request(std::string& bytes) {
  KnownMeshes none;
  return take<Request>(bytes, none);
}

std::optional<Reply> take_reply(std::string& bytes, KnownMeshes& known) {
  return take<Reply>(bytes, known);
}

}  // namespace plab
