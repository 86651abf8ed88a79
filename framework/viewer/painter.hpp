#pragma once

#include <span>
#include <string_view>

#include "render/camera.hpp"
#include "scene/color.hpp"

struct ImDrawList;
struct ImFont;

namespace plab {

namespace ui_color {
inline const Color bright = rgb(0xf4f7fc);
inline const Color dim = rgb(0xb4c0d6);
inline const Color card = with_alpha(rgb(0x0a101f), 0.88);
}  // namespace ui_color

struct Font {
  ImFont* face = nullptr;
  float size = 0;  ///< The height of a line, in pixels.
};

struct Theme {
  float scale = 1;  ///< 1 in a picture 720 high.
  Font small, body, title;
};

/// Draws text and flat shapes, in pixels from the top left. Text is never a format string.
class Painter {
 public:
  Painter(ImDrawList& list, const Theme& theme) : list_{&list}, theme_{theme} {}

  const Theme& theme() const { return theme_; }
  /// A length that is given for a picture 720 high.
  float scaled(float pixels) const { return pixels * theme_.scale; }

  /// The size of a text, broken into lines of at most `wrap` unless that is 0.
  static glm::vec2 measure(Font font, std::string_view text, float wrap = 0);
  void text(Font font, glm::vec2 top_left, Color color, std::string_view text,
            float wrap = 0) const;
  /// One line in a box: a little smaller if that makes it fit, or else cut short. `align` is 0 for
  /// left, 0.5 for centred and 1 for right.
  void line_of_text(Font font, const Box& box, float align, Color color,
                    std::string_view text) const;
  /// The same, centred and reading upwards.
  void upright_text(Font font, const Box& box, Color color, std::string_view text) const;
  /// Wrapped to the box's width, and cut short to its height.
  void paragraph(Font font, const Box& box, Color color, std::string_view text) const;

  void fill(const Box& box, Color color, float rounding = 0) const;
  void card(const Box& box, Color color = ui_color::card) const { fill(box, color, scaled(9)); }
  void stroke(std::span<const glm::vec2> points, Color color, float width) const;
  void dot(glm::vec2 centre, float radius, Color color) const;

 private:
  ImDrawList* list_;
  Theme theme_;
};

}  // namespace plab
