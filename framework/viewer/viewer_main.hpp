#pragma once

namespace plab {

/// plab_viewer JOB_FILE
///
/// Shows a job in a window, or draws it to a PNG file or a video. The file holds encode(Job). This
/// is part of the library so that main.cpp need not compile the same headers again.
int viewer_main(int count, char** arguments);

}  // namespace plab
