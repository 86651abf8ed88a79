#pragma once

#include "core/math.hpp"

namespace plab {

/// The keys that mean something to the viewer.
enum class Key {
  other,
  space,
  period,
  tab,
  escape,
  left,
  right,
  up,
  down,
  plus,
  minus,
  comma,
  enter,
  home,
  end,
  help,
  b,
  c,
  f,
  g,
  h,
  m,
  n,
  p,
  q,
  r,
  s,
  v
};

struct Event {
  enum class Kind { close, expose, key, key_up, focus_lost, move, press, release, wheel };

  Kind kind = Kind::expose;
  Key key = Key::other;
  glm::vec2 mouse{};  ///< Of a move, in pixels from the top left.
  int button = 0;     ///< 0 is the left one, and 1 any other.
  float notches = 0;  ///< Of the wheel. Away from the user is positive.
};

}  // namespace plab
