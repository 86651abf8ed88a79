#include "viewer/widgets.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"

namespace plab {
namespace {

using Kind = Parameter::Kind;

bool is_logarithmic(const Number& number) {
  return number.logarithmic && number.low > 0;
}

double slider_share(const Number& number) {
  if (!(number.high > number.low)) return 0;
  return is_logarithmic(number)
             ? std::log(number.value / number.low) / std::log(number.high / number.low)
             : (number.value - number.low) / (number.high - number.low);
}

Color style_color(ImGuiCol part) {
  const ImVec4& color = ImGui::GetStyleColorVec4(part);
  return {color.x, color.y, color.z, color.w};
}

/// The rest of a checkbox's or a list's row is `row` without the square that this takes.
Box take_square(Box& row) {
  row.high.x -= row.height();
  return {{row.high.x, row.low.y}, {row.high.x + row.height(), row.high.y}};
}

bool edit_slider(const Painter& painter, const Box& row, Parameter& parameter) {
  const double before = parameter.number.value;
  const bool released = ImGui::IsItemDeactivated();
  if (ImGui::IsItemActive() || released) {
    parameter.number.value =
        slider_value(parameter, (ImGui::GetIO().MousePos.x - row.low.x) / row.width());
  }
  const float share = std::clamp(slider_share(parameter.number), 0.0, 1.0);
  const float end = row.low.x + std::max(share * row.width(), painter.scaled(5));
  painter.fill({row.low, {end, row.high.y}}, style_color(ImGuiCol_SliderGrab),
               ImGui::GetStyle().FrameRounding);
  return parameter.number.value != before && (parameter.live || released);
}

bool edit_checkbox(const Painter& painter, const Box& square, bool clicked, Parameter& parameter) {
  if (clicked) parameter.number.value = parameter.number.value == 0 ? 1 : 0;
  const Box frame = square.inset(painter.scaled(5));
  painter.fill(frame, ui_color::dim, painter.scaled(3));
  painter.fill(frame.inset(std::max(painter.scaled(2), 1.0F)),
               parameter.number.value != 0 ? palette(1) : with_alpha(ui_color::card, 1));
  return clicked;
}

bool edit_choice(const Painter& painter, const Box& square, bool clicked, Parameter& parameter) {
  const glm::vec2 c = square.centre();
  const float r = painter.scaled(5);
  painter.stroke(
      std::array{c + glm::vec2{-r, -r / 2}, c + glm::vec2{0, r / 2}, c + glm::vec2{r, -r / 2}},
      ui_color::bright, painter.scaled(2));
  if (clicked) ImGui::OpenPopup("choices");
  if (!ImGui::BeginPopup("choices")) return false;
  const std::string before = parameter.text;
  for (const std::string& choice : parameter.choices) {
    if (ImGui::Selectable(choice.c_str(), choice == before)) parameter.text = choice;
  }
  ImGui::EndPopup();
  return parameter.text != before;
}

}  // namespace

void begin_panel(const char* name, const Box& box, float opacity, bool scrolls) {
  ImGui::SetNextWindowPos({box.low.x, box.low.y});
  ImGui::SetNextWindowSize({box.width(), box.height()});
  ImGui::SetNextWindowBgAlpha(opacity);
  ImGui::Begin(
      name, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
          ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav |
          (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
}

bool toggle_button(const char* label, bool highlighted, float width) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleColor(
      ImGuiCol_Button,
      ImGui::GetStyleColorVec4(highlighted ? ImGuiCol_ButtonActive : ImGuiCol_Button));
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  return pressed;
}

Key draw_buttons(const std::vector<KeyButton>& buttons) {
  const auto width_of = [](const KeyButton& button) {
    return ImGui::CalcTextSize(button.label, nullptr, true).x;
  };
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float available = ImGui::GetContentRegionAvail().x - spacing * (buttons.size() - 1);
  float widest = 0;
  float total = 0;
  for (const KeyButton& button : buttons) {
    widest = std::max(widest, width_of(button));
    total += width_of(button);
  }
  // They are equally wide if their labels allow it.
  const bool equal = widest * buttons.size() <= available;
  Key pressed = Key::other;
  for (const KeyButton& button : buttons) {
    if (&button != buttons.data()) ImGui::SameLine();
    const float width = equal ? available / buttons.size() : available * width_of(button) / total;
    if (toggle_button(button.label, button.highlighted, width)) pressed = button.key;
  }
  return pressed;
}

std::string shown_value(const Parameter& parameter) {
  const Number& number = parameter.number;
  if (parameter.kind == Kind::choice) return parameter.text;
  if (parameter.kind == Kind::flag) return number.value != 0 ? "on" : "off";
  if (parameter.kind == Kind::list) return std::to_string(list_items(parameter.text).size());
  if (parameter.kind == Kind::file) {
    return parameter.text.empty() ? "none"
                                  : printable(fs::path{parameter.text}.filename().string());
  }
  return fmt::format("{:.6g}{}{}", number.value, number.unit.empty() ? "" : " ", number.unit);
}

double slider_value(const Parameter& parameter, double share) {
  const Number& number = parameter.number;
  if (!(share > 0 && number.high > number.low)) return number.low;
  if (share >= 1) return number.high;
  const bool logarithmic = is_logarithmic(number);
  const double exact = logarithmic ? number.low * std::pow(number.high / number.low, share)
                                   : std::lerp(number.low, number.high, share);
  double digits = 2 - std::floor(std::log10(logarithmic ? exact : number.high - number.low));
  if (parameter.kind == Kind::integer) digits = std::min(digits, 0.0);
  const double unit = std::pow(10.0, std::abs(digits));
  const double rounded =
      digits > 0 ? std::round(exact * unit) / unit : std::round(exact / unit) * unit;
  return std::clamp(rounded + 0.0, number.low, number.high);
}

std::optional<Parameter> edit_parameter(const Theme& theme, Parameter parameter) {
  const Painter painter{*ImGui::GetWindowDrawList(), theme};
  const glm::vec2 corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
  const glm::vec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()};
  Box row{corner, corner + size};
  const bool clicked = ImGui::InvisibleButton("row", {size.x, size.y});
  const bool fixed = parameter.kind == Kind::file || parameter.kind == Kind::list;
  if (!fixed) {
    painter.fill(row,
                 style_color(ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
                 ImGui::GetStyle().FrameRounding);
  }
  bool changed = false;
  if (parameter.kind == Kind::flag) {
    changed = edit_checkbox(painter, take_square(row), clicked, parameter);
  } else if (parameter.kind == Kind::choice) {
    changed = edit_choice(painter, take_square(row), clicked, parameter);
  } else if (!fixed) {
    changed = edit_slider(painter, row, parameter);
  }

  row.low.x += painter.scaled(7);
  row.high.x -= painter.scaled(7);
  const std::string name = replace_all(parameter.number.key, "_", " ");
  const std::string value = shown_value(parameter);
  const float name_width = Painter::measure(theme.small, name).x + painter.scaled(8);
  const float value_width = Painter::measure(theme.small, value).x;
  const float split = row.low.x + row.width() * name_width / (name_width + value_width);
  painter.line_of_text(theme.small, {row.low, {split - painter.scaled(8), row.high.y}}, 0,
                       ui_color::bright, name);
  painter.line_of_text(theme.small, {{split, row.low.y}, row.high}, 1, ui_color::bright, value);
  return changed ? std::optional{std::move(parameter)} : std::nullopt;
}

}  // namespace plab
