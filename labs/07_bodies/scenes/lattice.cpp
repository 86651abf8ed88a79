// A mesh is filled from the floor up. Then the lattice is wrung by a formula, and the mesh follows.
#include "figure.hpp"

namespace plab::bodies {
namespace {

class Filling : public Scene {
 public:
  explicit Filling(Setup& setup)
      : figure_{setup, 11},
        twist_{setup.live_number({"twist", 1, 0, 3, "rad", "Of the top, once it is full"})} {
    figure_.fill(setup,
                 setup.flag("cover", true, "Keeps each cell that the surface passes through"));
    state_ = at_rest(figure_.lattice);
    if (!state_.empty()) {
      setup.written([&] {
        rms_strain({}, state_);
        links_ = with_ends_below(state_.size(), "Stage 07.2: lattice_links",
                                 lattice_links(figure_.lattice, {}));
      });
    }
  }

  void step(double time) override {
    time_ = time;
    if (figure_.skin.empty()) return;
    const double wave = twist_ * std::sin(2 * std::max(time - fill_seconds - 0.3, 0.0));
    for (std::size_t i = 0; i < state_.size(); ++i) {
      const Vec3 rest = figure_.lattice.nodes[i];
      const double up = rest.y / Figure::size;
      const Vec3 place = about({0, 0, 1}, 0.3 * wave * up) * (about({0, 1, 0}, wave * up) * rest);
      state_[i] = {place, (place - state_[i].position) / frame_seconds};
    }
  }

  void draw(DrawList& list) const override {
    figure_.warn_if_open(list);
    const Color pink = rgb(0xff5c80);
    if (figure_.skin.empty()) {
      list.surfaces.push_back(figure_.painted(pink));
    } else {
      list.surfaces.push_back(figure_.painted(pink, state_));
    }
    if (links_.empty()) draw_cells(list);
    for (const auto& [a, b, spring] : links_) {
      if (!is_shown(a) || !is_shown(b)) continue;
      const bool is_edge = spring.rest_length < 1.2 * figure_.grid.spacing;
      list.line(state_.at(a).position, state_.at(b).position,
                is_edge ? with_alpha(palette(5), 0.75) : with_alpha(palette(1), 0.25), 1);
    }
    for (std::size_t i = 0; i < state_.size(); ++i) {
      if (is_shown(i)) list.sphere(state_[i].position, node_radius(), shares_(share_of(i)), 0.4);
    }
    list.sphere_shadows = false;
    list.legends.push_back(shares_);

    Series layers{"", palette(2), {}, Series::Style::line_and_dots};
    for (int y = 0; y < figure_.grid.size.y && y <= layers_shown(); ++y) {
      const std::vector<Cell>& cells = figure_.lattice.cells;
      layers.points.emplace_back(std::count_if(cells.begin(), cells.end(),
                                               [&](const Cell& cell) { return cell.index.y == y; }),
                                 y);
    }
    list.plots.push_back({"Solid cells in each layer", {"cells"}, {"layer"}, {layers}});
  }

  std::vector<Probe> probes() const override {
    const double cells = figure_.lattice.cells.size();
    return {{"cells", cells},
            {"nodes", 1.0 * state_.size()},
            {"links", 1.0 * links_.size()},
            {"volume", cells * std::pow(figure_.grid.spacing, 3), "m³"},
            {"open_edges", 1.0 * figure_.open_edges}};
  }

  /// Points of the surface, since the nodes may be numbered in any order.
  std::vector<Tracked> tracked() const override {
    std::vector<Tracked> list;
    for (std::uint32_t id = 0; id < figure_.surface.size(); ++id) {
      const Particle point = figure_.feet.empty() ? Particle{figure_.surface[id], Vec3{0}}
                                                  : carried(figure_.feet[id], state_);
      list.push_back({id, point.position, 0.03, palette(4), point.velocity});
    }
    return list;
  }

  /// Shows the eight nodes that carry a point, each as large as its weight.
  Inspection inspect(std::uint32_t id, DrawList& list) const override {
    Inspection inspection;
    if (figure_.feet.empty()) return inspection;
    const Anchor& anchor = figure_.feet.at(id);
    for (int c = 0; c < 8; ++c) {
      const Vec3 node = state_.at(anchor.nodes[c]).position;
      list.line(node, carried(anchor, state_).position, palette(2), 3);
      list.sphere(node, 2.5 * node_radius() * std::cbrt(std::abs(anchor.weights[c])), palette(2),
                  1);
      inspection.values.push_back({fmt::format("weight {}", c), anchor.weights[c]});
    }
    return inspection;
  }

 private:
  static constexpr double fill_seconds = 2;

  double layers_shown() const { return figure_.grid.size.y * time_ / fill_seconds; }
  double node_radius() const { return 0.13 * figure_.grid.spacing; }
  double share_of(std::size_t node) const {
    return 8 * figure_.lattice.masses.at(node) / (density * std::pow(figure_.grid.spacing, 3));
  }
  bool is_shown(std::size_t node) const {
    const Grid& grid = figure_.grid;
    return (figure_.lattice.nodes.at(node).y - grid.origin.y) / grid.spacing < layers_shown() + 1;
  }

  void draw_cells(DrawList& list) const {
    MeshBatch cubes{unit_cube(), {with_alpha(palette(1), 0.22)}};
    for (const Cell& cell : figure_.lattice.cells) {
      if (cell.index.y > layers_shown()) continue;
      const Vec3 centre =
          (state_.at(cell.corners[0]).position + state_.at(cell.corners[7]).position) / 2.0;
      cubes.copies.push_back({centre, {1, 0, 0, 0}, glm::vec3(0.88 * figure_.grid.spacing)});
    }
    list.mesh_batches.push_back(cubes);
  }

  Figure figure_;
  const double& twist_;
  ColorScale shares_{"cells at a node", 0, 8};
  State state_;
  std::vector<Link> links_;
  double time_ = 0;
};

const bool registered = register_scene<Filling>("bodies/lattice");

}  // namespace
}  // namespace plab::bodies
