/// \file
/// Classroom 50's `result.json`, after its schemas/result-v1.schema.json.
#pragma once

#include <string>

#include "runner/reports/verdict_json.hpp"
#include "support/timestamp.hpp"

namespace plab {

/// Whose result it is. Classroom 50 drops one that does not match the repository that it came from.
struct Classroom50Identity {
  std::string classroom, assignment;  ///< Their short names.
  std::string owner;                  ///< The login that the repository is named after.
  std::string submission;             ///< The tag: "submit/...".
  std::string commit, release;        ///< Links.
  Timestamp handed_in = 0;
  std::string review{};                        ///< A link. If empty, the commit's.
  std::string assignment_type = "individual";  ///< Or "group" or "team".
};

/// From the variables that its runner gives an autograder, and the time now.
Classroom50Identity classroom50_identity_from_environment();

/// One test for each stage with points. Scores must be whole, so they are rounded such that their
/// sum is the rounded total. The total follows `extension_stages`, except that Classroom 50 allows
/// no bonus above the maximum. Hidden tests' messages are left out. Throws InputError if the schema
/// would refuse the identity.
Json classroom50_result(const Verdicts& verdicts, const Classroom50Identity& identity,
                        ExtensionRule extension_stages);

}  // namespace plab
