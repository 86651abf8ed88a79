#pragma once

#include <map>
#include <string>
#include <vector>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

/// Tells whether anything that decides a stage's verdict has changed. It reads each file only once,
/// so one object describes one moment.
class StageInputs {
 public:
  StageInputs(const Project& project, const Course& course) : project_{project}, course_{course} {}

  /// A digest of the stage's file and its visible tests, of the files that run for the stages that
  /// it needs, of the headers that any of these include, and of the limits on a test.
  std::string digest_for(const Stage& stage);

 private:
  struct Source {
    std::string digest;
    std::vector<fs::path> includes;  ///< Only the student's and the labs' headers.
  };
  const Source& source(const fs::path& file);

  const Project& project_;
  const Course& course_;
  std::map<fs::path, Source> sources_;
};

}  // namespace plab
