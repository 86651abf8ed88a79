#include "viewer/viewer_main.hpp"

int main(int count, char** arguments) {
  return plab::viewer_main(count, arguments);
}
