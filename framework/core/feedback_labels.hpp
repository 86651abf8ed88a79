/// \file
/// The labels that tell a student how certain a line of feedback is. A line without a label states
/// what was observed.
#pragma once

namespace plab::label {

/// Correcting this made the tests pass.
inline constexpr const char* cause = "Cause: ";
/// The result is what a known mistake gives. Another mistake could give it too.
inline constexpr const char* likely_cause = "Likely cause: ";
/// The code has a construct that is usually a mistake. It may not be what fails the test.
inline constexpr const char* possible_cause = "Possible cause: ";
/// It is shown whenever this check fails, whatever the reason.
inline constexpr const char* advice = "General advice: ";
/// Like a possible cause, in code that passes.
inline constexpr const char* note = "Note: ";

}  // namespace plab::label
