// The parameters that the lab's scenes share, and a scene that has them.
#pragma once

#include "fluid.hpp"
#include "slice.hpp"

namespace plab::navier_stokes {

inline Strings with_first(Strings choices, const std::string& first) {
  const auto it = std::find(choices.begin(), choices.end(), first);
  std::rotate(choices.begin(), it, it + 1);
  return choices;
}

/// A switch for each of the four steps, and the choice of a slice.
class Controls {
 public:
  Controls(Setup& setup, const std::string& slice, bool solid_grid,
           const std::string& first_step = "convection, viscosity and forces")
      : update_{setup.live_flag("update", true, "Step 1: " + first_step)},
        obstacles_{setup.live_flag("obstacles", true, "Step 2: solids hold the fluid")},
        pressure_{setup.live_flag("pressure", true, "Step 3: mass is conserved")},
        move_{setup.live_flag("move", true, "Step 4: the particles follow")},
        slice_{setup.live_choice(
            "slice", with_first({"none", "velocity", "pressure", "divergence", "vorticity"}, slice),
            "What to paint on a plane")},
        depth_{solid_grid ? &setup.live_number({"slice_at", 0.5, 0, 1, "", "From back to front"})
                          : nullptr} {}

  Steps steps() const { return {update_ != 0, obstacles_ != 0, pressure_ != 0, move_ != 0}; }
  const std::string& slice() const { return slice_; }
  double depth() const { return depth_ == nullptr ? 0 : *depth_; }

 private:
  const double &update_, &obstacles_, &pressure_, &move_;
  const std::string& slice_;
  const double* depth_;
};

struct Habits {
  std::string slice = "none";
  Scales scales{};
  std::string advection = "plain";
};

/// A derived scene declares its own parameters, and then calls ask().
class FluidScene : public Scene {
 protected:
  FluidScene(Setup& setup, const Grid& grid, const Habits& habits)
      : controls_{setup, habits.slice, grid.axes() == 3},
        fluid_{Domain{grid}},
        slice_{grid, habits.scales} {
    const Strings methods = with_first({"plain", "maccormack"}, habits.advection);
    fluid_.sharp = methods[setup.choice("advection", methods, "Of step 1")] == "maccormack";
    const std::array<Integrator, 3> integrators{
        integration::midpoint_step, integration::explicit_euler_step, integration::rk4_step};
    fluid_.integrator =
        integrators[setup.choice("integrator", {"midpoint", "euler", "rk4"}, "Of step 4")];
    fluid_.on = controls_.steps();
    // In three dimensions the time to factorise grows as the square of the cells.
    if (grid.axes() == 3 && fluid_.pressure.values.size() > 12000) {
      fluid_.projector.solving = Solving::gradients;
    }
  }

  void ask(Setup& setup) {
    fluid_.can = skills_of(setup, fluid_.integrator);
    fluid_.sharp = fluid_.sharp && can_sharpen(setup);
    fluid_.place_solids();
  }

  /// While no particle can move, the velocity is shown in their place. True if there is a slice.
  bool draw_slice(DrawList& list, bool has_particles) const {
    std::string quantity = controls_.slice();
    if (quantity == "none" && has_particles) return false;
    if (quantity == "none" || !fluid_.can.grid) quantity = "velocity";
    slice_.draw(list, quantity, controls_.depth(), fluid_.flow, fluid_.pressure, fluid_.domain);
    if (!has_particles || (quantity == "velocity" && fluid_.flow.grid.axes() == 3)) {
      slice_.draw_arrows(list, controls_.depth(), fluid_.flow,
                         quantity == "velocity" ? Color{1} : rgb(0x1c2434));
    }
    return true;
  }

  /// White on a slice of speed, and dark on the others, whose middle is white.
  Color ink() const {
    return controls_.slice() == "velocity" || controls_.slice() == "none" ? Color{1}
                                                                          : rgb(0x1c2434);
  }

  Probe leak() const { return {"divergence", fluid_.leak(), "1/s"}; }

  Controls controls_;
  Fluid fluid_;

 private:
  Slice slice_;
};

}  // namespace plab::navier_stokes
