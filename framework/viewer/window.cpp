#include "viewer/window.hpp"

#include <SFML/System.hpp>
#include <SFML/Window.hpp>
#include <array>
#include <optional>

#include "viewer/x_display.hpp"

namespace plab {
namespace {

#ifdef __APPLE__
constexpr bool on_macos = true;
#else
constexpr bool on_macos = false;
#endif

sf::ContextSettings core_profile() {
  sf::ContextSettings settings;
  settings.depthBits = 24;
  settings.majorVersion = 3;
  settings.minorVersion = 3;
  settings.attributeFlags = sf::ContextSettings::Core;
  return settings;
}

sf::String from_utf8(const std::string& text) {
  return sf::String::fromUtf8(text.begin(), text.end());
}

Event key_event(Event::Kind kind, sf::Keyboard::Key code) {
  using Code = sf::Keyboard::Key;
  constexpr std::array<std::pair<Code, Key>, 33> keys{{
      {Code::Space, Key::space},
      {Code::Period, Key::period},
      {Code::Tab, Key::tab},
      {Code::Escape, Key::escape},
      {Code::Left, Key::left},
      {Code::Right, Key::right},
      {Code::Up, Key::up},
      {Code::Down, Key::down},
      {Code::Add, Key::plus},
      {Code::Equal, Key::plus},
      {Code::Subtract, Key::minus},
      {Code::Hyphen, Key::minus},
      {Code::Comma, Key::comma},
      {Code::Backspace, Key::comma},
      {Code::Enter, Key::enter},
      {Code::Home, Key::home},
      {Code::End, Key::end},
      {Code::F1, Key::help},
      {Code::Slash, Key::help},
      {Code::K, Key::help},
      {Code::B, Key::b},
      {Code::F, Key::f},
      {Code::G, Key::g},
      {Code::F11, Key::f},
      {Code::M, Key::m},
      {Code::P, Key::p},
      {Code::S, Key::s},
      {Code::V, Key::v},
      {Code::C, Key::c},
      {Code::H, Key::h},
      {Code::N, Key::n},
      {Code::Q, Key::q},
      {Code::R, Key::r},
  }};
  for (const auto& [known, key] : keys) {
    if (known == code) return {.kind = kind, .key = key};
  }
  return {};
}

Event move_event(int x, int y) {
  return {.kind = Event::Kind::move, .mouse = glm::vec2{x, y}};
}

Event button_event(Event::Kind kind, sf::Mouse::Button button) {
  return {.kind = kind, .button = button == sf::Mouse::Button::Left ? 0 : 1};
}

Event wheel_event(sf::Mouse::Wheel wheel, float notches) {
  // The vertical wheel is the first in both versions, under different names.
  return {.kind = Event::Kind::wheel, .notches = wheel == sf::Mouse::Wheel{} ? notches : 0};
}

#if SFML_VERSION_MAJOR >= 3

constexpr auto windowed_style = sf::State::Windowed;
constexpr auto full_screen_style = sf::State::Fullscreen;

sf::VideoMode video_mode(Size size) {
  return sf::VideoMode{sf::Vector2u(size.x, size.y)};
}

Size desktop_size() {
  const sf::Vector2u size = sf::VideoMode::getDesktopMode().size;
  return {size.x, size.y};
}

sf::Context hidden_context() {
  return sf::Context{core_profile(), {1, 1}};
}

std::optional<Event> next_event(sf::Window& window) {
  const std::optional<sf::Event> event = window.pollEvent();
  if (!event) return std::nullopt;
  if (event->is<sf::Event::Closed>()) return Event{.kind = Event::Kind::close};
  if (const auto* e = event->getIf<sf::Event::KeyPressed>()) {
    return e->control || e->alt || e->system ? Event{} : key_event(Event::Kind::key, e->code);
  }
  if (const auto* e = event->getIf<sf::Event::KeyReleased>()) {
    return key_event(Event::Kind::key_up, e->code);
  }
  if (event->is<sf::Event::FocusLost>()) return Event{.kind = Event::Kind::focus_lost};
  if (const auto* e = event->getIf<sf::Event::MouseMoved>()) {
    return move_event(e->position.x, e->position.y);
  }
  if (const auto* e = event->getIf<sf::Event::MouseButtonPressed>()) {
    return button_event(Event::Kind::press, e->button);
  }
  if (const auto* e = event->getIf<sf::Event::MouseButtonReleased>()) {
    return button_event(Event::Kind::release, e->button);
  }
  if (const auto* e = event->getIf<sf::Event::MouseWheelScrolled>()) {
    return wheel_event(e->wheel, e->delta);
  }
  return Event{};
}

#else

constexpr auto windowed_style = sf::Style::Default;
constexpr auto full_screen_style = sf::Style::Fullscreen;

sf::VideoMode video_mode(Size size) {
  return sf::VideoMode(size.x, size.y);
}

Size desktop_size() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}

sf::Context hidden_context() {
  return sf::Context{core_profile(), 1, 1};
}

std::optional<Event> next_event(sf::Window& window) {
  sf::Event event{};
  if (!window.pollEvent(event)) return std::nullopt;
  switch (event.type) {
    case sf::Event::Closed:
      return Event{.kind = Event::Kind::close};
    case sf::Event::KeyPressed:
      return event.key.control || event.key.alt || event.key.system
                 ? Event{}
                 : key_event(Event::Kind::key, event.key.code);
    case sf::Event::KeyReleased:
      return key_event(Event::Kind::key_up, event.key.code);
    case sf::Event::LostFocus:
      return Event{.kind = Event::Kind::focus_lost};
    case sf::Event::MouseMoved:
      return move_event(event.mouseMove.x, event.mouseMove.y);
    case sf::Event::MouseButtonPressed:
      return button_event(Event::Kind::press, event.mouseButton.button);
    case sf::Event::MouseButtonReleased:
      return button_event(Event::Kind::release, event.mouseButton.button);
    case sf::Event::MouseWheelScrolled:
      return wheel_event(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta);
    default:
      return Event{};
  }
}

#endif

/// Under X11, SFML 2.5 and 3.0 each miss the middle of the screen, and can leave a window hanging
/// off it.
void create_on_screen(sf::Window& window, Size size, const std::string& title) {
  window.create(video_mode(size), from_utf8(title), windowed_style, core_profile());
  const Size spare = glm::max(desktop_size() - size, 0);
  const sf::Vector2i place = window.getPosition();
  if (place.x > spare.x || place.y > spare.y)
    window.setPosition({place.x > spare.x ? spare.x / 2 : place.x, spare.y / 2});
}

struct HiddenContext : Context {
  HiddenContext() { load_opengl(); }

  sf::Context context = hidden_context();
};

}  // namespace

std::unique_ptr<Context> open_headless_context() {
  if constexpr (on_macos) {
    return std::make_unique<HiddenContext>();
  } else {
    return open_egl_context();
  }
}

Window::Window(Size size, const std::string& title, double density)
    : title_{title}, density_{static_cast<float>(density)} {
  sf::err().rdbuf(nullptr);  // SFML warns of harmless things. What matters is checked below.
  if constexpr (!on_macos) {
    display_ = hold_x_display();
    if (density_ == 0) density_ = static_cast<float>(x_density(display_));
  }
  window_ = std::make_unique<sf::Window>();
  if (density_ == 0) density_ = 1;
  // Scaling never makes a window outgrow the screen.
  const glm::vec2 fit = 0.95F * glm::vec2{desktop_size()} / glm::vec2{size};
  const float factor = std::min(density_, std::max(std::min(fit.x, fit.y), 1.0F));
  create_on_screen(*window_, Size{glm::round(factor * glm::vec2{size})}, title);
  activate();
}

void Window::set_full_screen(bool full) {
  if (full == is_full_screen()) return;
  if (full) {
    windowed_size_ = size();
    window_->create(sf::VideoMode::getDesktopMode(), from_utf8(title_), full_screen_style,
                    core_profile());
    // SFML 2.5 would confine the mouse, and keep it from a lecturer's other screen.
    window_->setMouseCursorGrabbed(false);
  } else {
    create_on_screen(*window_, *windowed_size_, title_);
    windowed_size_.reset();
  }
  activate();
}

void Window::activate() {
  if (!window_->isOpen() || !window_->setActive()) {
    throw NoGraphics{"the display gives no window with OpenGL 3.3"};
  }
  load_opengl();
  if constexpr (!on_macos) make_key_repeat_detectable();
  window_->setVerticalSyncEnabled(true);
}

Window::~Window() = default;

Size Window::size() const {
  const sf::Vector2u size = window_->getSize();
  return glm::max(Size{size.x, size.y}, 1);
}

void Window::set_title(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  window_->setTitle(from_utf8(title));
}

std::vector<Event> Window::events() {
  std::vector<Event> events;
  while (const auto event = next_event(*window_)) events.push_back(*event);
  return events;
}

void Window::present() {
  window_->display();
}

}  // namespace plab
