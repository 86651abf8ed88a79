// The scene is in a header, so that tests can work its tools as the mouse does.
#include "tools.hpp"

namespace plab::oriented_surfaces {
namespace {

const bool registered = register_scene<ToolsScene>("oriented_surfaces/tools");

}  // namespace
}  // namespace plab::oriented_surfaces
