#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

#include "render/context.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

struct Platform {
  EGLenum kind;
  void* device;
};

template <class Function>
Function extension(const char* name) {
  return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// The places to look for a driver, best first. NVIDIA's is found only as a device, and where
/// Mesa is installed beside it the surfaceless platform would draw with the CPU.
std::vector<Platform> platforms() {
  std::vector<Platform> found{{EGL_PLATFORM_SURFACELESS_MESA, nullptr}};
  const auto list = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
  const auto describe = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (list == nullptr || describe == nullptr || !list(devices.size(), devices.data(), &count)) {
    return found;
  }
  for (EGLint i = 0; i < count; ++i) {
    const char* extensions = describe(devices[i], EGL_EXTENSIONS);
    const bool nvidia = extensions != nullptr && contains(extensions, "EGL_NV_device_cuda");
    found.insert(nvidia ? found.begin() : found.end(), {EGL_PLATFORM_DEVICE_EXT, devices[i]});
  }
  return found;
}

class EglContext : public Context {
 public:
  explicit EglContext(Platform platform)
      : display_{eglGetPlatformDisplay(platform.kind, platform.device, nullptr)} {}

  ~EglContext() override {
    if (display_ == EGL_NO_DISPLAY) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
    eglTerminate(display_);
  }

  bool start() {
    if (display_ == EGL_NO_DISPLAY || !eglInitialize(display_, nullptr, nullptr)) return false;
    constexpr std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (!eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display_, wanted.data(), &config, 1, &count) || count == 0) {
      return false;
    }
    constexpr std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                            3,
                                            EGL_CONTEXT_MINOR_VERSION,
                                            3,
                                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                            EGL_NONE};
    context_ = eglCreateContext(display_, config, EGL_NO_CONTEXT, version.data());
    return context_ != EGL_NO_CONTEXT &&
           eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
  }

 private:
  EGLDisplay display_;
  EGLContext context_ = EGL_NO_CONTEXT;
};

}  // namespace

std::unique_ptr<Context> open_egl_context() {
  for (const Platform& platform : platforms()) {
    auto context = std::make_unique<EglContext>(platform);
    if (!context->start()) continue;
    load_opengl();
    return context;
  }
  throw NoGraphics{
      "no EGL driver offers OpenGL 3.3 (Mesa's is in the packages libegl-mesa0 and "
      "libgl1-mesa-dri)"};
}

}  // namespace plab
