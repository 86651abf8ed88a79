#include "viewer/gui.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

#include "core/files.hpp"

namespace plab {
namespace {

/// The first of these files that exists, or else the built-in font.
Font load_font(std::initializer_list<const char*> files, float size) {
  // Latin; dots over letters; Greek; punctuation, superscripts and subscripts; arrows; mathematics.
  static constexpr std::array<ImWchar, 15> ranges{0x20,   0x17f,  0x300,  0x308,  0x370,
                                                  0x3ff,  0x1e8a, 0x1e8f, 0x2010, 0x209c,
                                                  0x2190, 0x2195, 0x2200, 0x2265, 0};
  ImFontConfig config;
  config.SizePixels = std::max(std::round(size), 10.0F);
  config.OversampleH = size < 40 ? 2 : 1;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  for (const char* file : files) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) continue;
    return {atlas.AddFontFromFileTTF(file, config.SizePixels, &config, ranges.data()),
            config.SizePixels};
  }
  return {atlas.AddFontDefault(&config), config.SizePixels};
}

void set_style(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {5, 5};
  style.WindowRounding = 9;
  style.FrameRounding = style.PopupRounding = 5;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  style.WindowBorderSize = 0;
  const auto set = [&](std::initializer_list<ImGuiCol> parts, Color color) {
    for (const ImGuiCol part : parts) style.Colors[part] = {color.r, color.g, color.b, color.a};
  };
  set({ImGuiCol_Text, ImGuiCol_CheckMark}, ui_color::bright);
  set({ImGuiCol_TextDisabled}, ui_color::dim);
  set({ImGuiCol_WindowBg}, ui_color::card);
  set({ImGuiCol_PopupBg}, with_alpha(ui_color::card, 1));
  set({ImGuiCol_ScrollbarBg}, Color{0});
  set({ImGuiCol_FrameBg, ImGuiCol_Button}, rgb(0x222f4a));
  set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab}, rgb(0x334670));
  set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_SliderGrab, ImGuiCol_Header},
      rgb(0x21639c));
}

}  // namespace

Gui::Gui(float scale) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
  // The first font is the one that controls use.
  theme_ = {.scale = scale,
            .small = load_font({PLAB_FONT}, 18 * scale),
            .body = load_font({PLAB_FONT}, 21 * scale),
            .title = load_font({PLAB_BOLD_FONT, PLAB_FONT}, 27 * scale)};
  set_style(scale);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

float Gui::scale_for(Size size, bool presenting, float density) {
  const float exact = std::min(size.y / 720.0F, size.x / 1150.0F) * (presenting ? 1.5F : 1);
  // In steps, so that dragging a window's corner does not load new fonts at every pixel.
  return std::min(std::max(std::round(20 * exact) / 20, 0.5F * density), 6.0F);
}

bool Gui::has_mouse() const {
  return ImGui::GetIO().WantCaptureMouse;
}

Painter Gui::begin(Size size, const MouseState& pointer, double seconds) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = ImVec2(size.x, size.y);
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(pointer.position.x, pointer.position.y);
  for (const int button : {0, 1}) io.AddMouseButtonEvent(button, pointer.down[button]);
  io.AddMouseWheelEvent(0, pointer.notches);
#else
  io.MousePos = {pointer.position.x, pointer.position.y};
  for (const int button : {0, 1}) io.MouseDown[button] = pointer.down[button];
  io.MouseWheel = pointer.notches;
#endif
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  return Painter{*ImGui::GetBackgroundDrawList(), theme_};
}

void Gui::end() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace plab
