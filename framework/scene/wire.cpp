#include "scene/wire.hpp"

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

/// One description of each message serves for both writing and reading.
class Wire {
 public:
  explicit Wire(KnownMeshes known) : known_{std::move(known)} {}
  Wire(KnownMeshes known, std::string_view input)
      : known_{std::move(known)}, reading_{true}, input_{input} {}

  template <class... Values>
  void operator()(Values&... values) {
    (pass(values), ...);
  }
  const std::string& output() const { return output_; }

 private:
  void pass(Setting& v) { (*this)(v.key, v.value, v.origin, v.folder); }
  void pass(Number& v) { (*this)(v.key, v.value, v.low, v.high, v.unit, v.help, v.logarithmic); }
  void pass(Parameter& v) { (*this)(v.kind, v.number, v.text, v.choices, v.live); }
  void pass(Probe& v) { (*this)(v.name, v.value, v.unit); }
  void pass(Series& v) { (*this)(v.name, v.color, v.points, v.style); }
  void pass(Axis& v) { (*this)(v.label, v.logarithmic, v.range); }
  void pass(Plot& v) { (*this)(v.title, v.x, v.y, v.series, v.equal_scales); }
  void pass(Label& v) { (*this)(v.position, v.text, v.color); }
  void pass(Model& v) { (*this)(v.mesh, v.color, v.transform); }
  void pass(DrawList& v) {
    (*this)(v.backdrop, v.sphere_shadows, v.spheres, v.discs, v.lines, v.models, v.labels, v.plots);
  }
  void pass(Frame& v) { (*this)(v.number, v.draw_list, v.probes, v.parameters, v.missing); }
  void pass(Request& v) { (*this)(v.steps, v.draw, v.changes); }
  void pass(Reply& v) { (*this)(v.kind, v.frame, v.problem); }
  void pass(StageLibrary& v) { (*this)(v.stage, v.library, v.source, v.shown); }
  void pass(Hosted& v) { (*this)(v.host, v.module, v.stages, v.symbolizer); }
  void pass(Preset& v) {
    (*this)(v.scene, v.title, v.caption, v.picture_time, v.camera, v.settings);
  }
  void pass(Job& v) {
    (*this)(v.hosted, v.preset, v.seed, v.threads, v.reference, v.notices, v.window, v.frames,
            v.width, v.height, v.png, v.csv);
  }

  void pass(std::shared_ptr<const Mesh>& mesh) {
    std::size_t index = std::find(known_.begin(), known_.end(), mesh) - known_.begin();
    pass(index);
    if (index == known_.size()) {
      Mesh content = reading_ ? Mesh{} : *mesh;
      (*this)(content.positions, content.faces);
      known_.push_back(reading_ ? std::make_shared<const Mesh>(std::move(content)) : mesh);
    }
    if (reading_) mesh = known_.at(index);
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
    if constexpr (is_plain<Item>) {
      if (size > 0) pass_bytes(list.data(), size * sizeof(Item));
    } else {
      for (Item& item : list) pass(item);
    }
  }

  void pass_bytes(void* data, std::size_t size) {
    if (reading_) {
      require(size);
      std::memcpy(data, input_.data(), size);
      input_.remove_prefix(size);
    } else {
      output_.append(static_cast<const char*>(data), size);
    }
  }

  void require(std::size_t size) const {
    if (size > input_.size()) throw std::runtime_error{"a scene's process sent a damaged message"};
  }

  KnownMeshes known_;
  bool reading_ = false;
  std::string_view input_;
  std::string output_;
};

template <class Message>
std::string write(const Message& message, const KnownMeshes& known = {}) {
  Wire wire{known};
  wire(const_cast<Message&>(message));  // Writing changes nothing.
  const std::size_t size = wire.output().size();
  return std::string{reinterpret_cast<const char*>(&size), sizeof size} + wire.output();
}

template <class Message>
std::optional<Message> take(std::string& bytes, const KnownMeshes& known = {}) {
  std::size_t size = 0;
  if (bytes.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, bytes.data(), sizeof size);
  if (bytes.size() - sizeof size < size) return std::nullopt;
  Message message;
  Wire{known, std::string_view{bytes}.substr(sizeof size, size)}(message);
  bytes.erase(0, sizeof size + size);
  return message;
}

void remember(const Reply& reply, KnownMeshes& known) {
  known.clear();
  for (const Model& model : reply.frame.draw_list.models) known.push_back(model.mesh);
}

}  // namespace

std::string encode(const Job& job) {
  return write(job);
}

std::string encode(const Request& request) {
  return write(request);
}

std::string encode(const Reply& reply, KnownMeshes& known) {
  std::string bytes = write(reply, known);
  remember(reply, known);
  return bytes;
}

std::optional<Job> take_job(std::string& bytes) {
  return take<Job>(bytes);
}

std::optional<Request> take_request(std::string& bytes) {
  return take<Request>(bytes);
}

std::optional<Reply> take_reply(std::string& bytes, KnownMeshes& known) {
  std::optional<Reply> reply = take<Reply>(bytes, known);
  if (reply) remember(*reply, known);
  return reply;
}

}  // namespace plab
