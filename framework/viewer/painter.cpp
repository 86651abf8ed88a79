#include "viewer/painter.hpp"

#include <imgui.h>

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace plab {
namespace {

ImVec2 im(glm::vec2 v) {
  return {v.x, v.y};
}

ImU32 packed(Color color) {
  return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

/// The text if it fits, or else as much of it as fits with an ellipsis.
template <class Fits>
std::string shortened(std::string_view text, const Fits& fits) {
  if (fits(text)) return std::string{text};
  const auto start = [&](std::size_t bytes) {
    while (bytes > 0 && (text[bytes] & 0xc0) == 0x80) --bytes;  // Not within a UTF-8 character.
    return std::string{text.substr(0, bytes)} + "…";
  };
  std::size_t low = 0;
  for (std::size_t high = text.size(); low + 1 < high;) {
    const std::size_t middle = (low + high) / 2;
    (fits(start(middle)) ? low : high) = middle;
  }
  return low == 0 ? "" : start(low);
}

}  // namespace

glm::vec2 Painter::measure(Font font, std::string_view text, float wrap) {
  if (text.empty()) return {0, 0};
  const ImVec2 size =
      font.face->CalcTextSizeA(font.size, FLT_MAX, wrap, text.data(), text.data() + text.size());
  return {size.x, size.y};
}

void Painter::text(Font font, glm::vec2 top_left, Color color, std::string_view text,
                   float wrap) const {
  if (text.empty()) return;
  list_->AddText(font.face, font.size, im(glm::round(top_left)), packed(color), text.data(),
                 text.data() + text.size(), wrap);
}

void Painter::line_of_text(Font font, const Box& box, float align, Color color,
                           std::string_view text) const {
  const std::string line = replace_all(std::string{text}, "\n", " ");
  const auto fits = [&](std::string_view t) { return measure(font, t).x <= box.width() + 0.5F; };
  const float smallest = std::max(0.75F * font.size, 9.0F);
  while (!fits(line) && font.size - 1 >= smallest) font.size -= 1;
  const std::string shown = shortened(line, fits);
  const glm::vec2 spare = box.high - box.low - measure(font, shown);
  this->text(font, box.low + glm::vec2{align, 0.5F} * spare, color, shown);
}

void Painter::upright_text(Font font, const Box& box, Color color, std::string_view text) const {
  // It is written level at the origin, where nothing clips it, and then turned into place.
  const int first = list_->VtxBuffer.Size;
  line_of_text(font, {{0, 0}, {box.height(), box.width()}}, 0.5F, color, text);
  for (int i = first; i < list_->VtxBuffer.Size; ++i) {
    ImVec2& p = list_->VtxBuffer[i].pos;
    p = {std::round(box.low.x) + p.y, std::round(box.high.y) - p.x};
  }
}

void Painter::paragraph(Font font, const Box& box, Color color, std::string_view text) const {
  const std::string shown = shortened(text, [&](std::string_view start) {
    return measure(font, start, box.width()).y <= box.height() + 0.5F;
  });
  this->text(font, box.low, color, shown, box.width());
}

void Painter::fill(const Box& box, Color color, float rounding) const {
  list_->AddRectFilled(im(glm::round(box.low)), im(glm::round(box.high)), packed(color), rounding);
}

void Painter::stroke(std::span<const glm::vec2> points, Color color, float width) const {
  // One call can address only 65536 vertices.
  constexpr std::size_t most = 4096;
  std::vector<ImVec2> part;
  for (std::size_t first = 0; first + 1 < points.size(); first += most - 1) {
    part.resize(std::min(most, points.size() - first));
    std::transform(points.begin() + first, points.begin() + first + part.size(), part.begin(), im);
#if IMGUI_VERSION_NUM >= 19280
    list_->AddPolyline(part.data(), part.size(), packed(color), width);
#else
    list_->AddPolyline(part.data(), part.size(), packed(color), ImDrawFlags_None, width);
#endif
  }
}

void Painter::dot(glm::vec2 centre, float radius, Color color) const {
  list_->AddCircleFilled(im(centre), radius, packed(color), 10);
}

}  // namespace plab
