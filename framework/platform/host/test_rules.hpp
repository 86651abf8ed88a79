/// \file
/// The rules on files, threads and processes, applied in the same way by `test`, `pack` and
/// `grade`. They give an honest student the same result everywhere, with the rule named. They are
/// not a defence: in grading, the sandbox stops code that goes around the C library.
#pragma once

namespace plab {

/// From now on, a call that breaks a rule fails, and the first such call sends a `rule` record to
/// the parent. It works by replacing functions of the C library, and only on Linux.
void enforce_test_rules(int max_threads);

}  // namespace plab
