#pragma once

#include <optional>

#include "grading/batch/answer_grader.hpp"

namespace plab {

/// The results of answers, stored as each one is graded. So a killed run loses nothing, and a
/// regrade runs only what has changed.
class AnswerCache {
 public:
  AnswerCache(fs::path folder, const Project& project, const Course& course, const Lab& lab,
              bool trusted);

  /// Depends on the answer and on all else that decides its verdict: tests, headers, the references
  /// that it needs, the framework, the compiler's flags and the limits.
  std::string key(const Answer& answer) const;
  /// The same for all the lab's stages, but without any answer.
  std::string tests_digest() const;

  std::optional<AnswerResult> find(const std::string& key, const Stage& stage) const;
  void store(const std::string& key, const AnswerResult& result) const;

 private:
  fs::path folder_;
  const Lab& lab_;
  bool trusted_;
  std::map<std::string, std::string> digests_;  ///< By stage.
};

}  // namespace plab
