#pragma once

#include "grading/uploads/upload.hpp"

namespace plab {

/// Every version of each student's work on a lab, from a folder that `collect` has filled.
Uploads collected_uploads(const fs::path& folder, const Lab& lab);

}  // namespace plab
