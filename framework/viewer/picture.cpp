#include "viewer/picture.hpp"

#include "render/renderer.hpp"
#include "viewer/gui.hpp"
#include "viewer/plot_view.hpp"

namespace plab {

Composition compose(const Painter& painter, Size size, const Job& job, const Frame& frame,
                    const Orbit& orbit, const Status& status) {
  const DrawList& list = frame.draw_list;
  const Layout layout{painter, size, status.panels, status.panels && !list.plots.empty()};
  Composition composition{Camera{orbit, size, layout.room}, layout.room, layout.panel};
  draw_labels(painter, list.labels, composition.camera, layout.room);
  if (status.panels) {
    // The controls keep the bottom third of the column.
    const Box upper{layout.panel.low, layout.panel.high - glm::vec2{0, layout.panel.height() / 3}};
    composition.controls.low.y =
        draw_panel(painter, job, frame, status.pace, upper) + painter.scaled(7);
    draw_plots(painter, list.plots, layout.plots);
  }
  draw_banners(painter, job, frame, status.problem, layout.room);
  return composition;
}

Image draw_picture(const Job& job, const Frame& frame, const Canvas& canvas) {
  const Target target = canvas.target();
  Renderer renderer{Quality::fine};
  Gui gui{target.size};
  const Camera camera =
      compose(gui.begin(target.size), target.size, job, frame, job.preset.camera).camera;
  renderer.draw(frame.draw_list, camera, target);
  gui.end();
  return canvas.read();
}

}  // namespace plab
