/// \file
/// The labs and their stages, as each `lab.toml` gives them. docs/writing-a-lab.md has the format.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"
#include "course/grading_policy.hpp"
#include "support/text.hpp"

namespace plab {

struct Stage {
  std::string id;    ///< "04.1"
  std::string lab;   ///< "04_integration"
  std::string name;  ///< "1_forces.cpp"
  std::string title;
  double points = 0;
  int minutes = 0;
  bool extension = false;
  Strings needs;      ///< The ids of the earlier stages that it may call.
  std::string scene;  ///< The scene that shows it best.
  Strings hints;
  bool is_private = false;  ///< An instructor's own, from `private.toml`.
  bool supplied = false;    ///< Its lab is not in this release, and its solution is.
  bool withheld = false;    ///< Its lab is not in this release, and only scenes call its starter.
  bool dropped = false;     ///< The course file takes away all of its points.

  std::string file() const { return "labs/" + lab + "/" + name; }
  std::string solution_file() const { return "solutions/" + lab + "/" + name; }
  /// "1_", which also starts the file names of its tests and alternatives.
  std::string file_prefix() const { return name.substr(0, name.find('_') + 1); }
  /// "4.1", as a student types it.
  std::string short_id() const { return id.substr(id[0] == '0' ? 1 : 0); }
};

using Stages = std::vector<const Stage*>;

/// Those of `stages` that belong to the lab with this id.
Stages stages_in(std::string_view lab, Stages stages);

struct Lab {
  std::string id;  ///< "04_integration"
  std::string title;
  double hidden_share = 0;  ///< The part of each stage's points that hidden tests decide.
  Strings scenes;           ///< "integration/race"
  std::vector<Stage> stages;
  GradingPolicy policy{};
  std::string private_header{}, private_handout{};  ///< As `private.toml` names them, or "".
  /// The ids of earlier labs' stages that its scenes call, besides those that its stages need.
  Strings scene_needs{};
  Strings private_tests{};  ///< The names of `tests/LAB/private/*`.
  /// Large scenes on the tuned solvers, such as "cloth/lecture". No release has them.
  Strings lectures{};

  int number() const { return std::stoi(id); }
  std::string name() const { return id.substr(3); }
  /// The file name of its interface, which is never taken from a student.
  std::string header() const { return name() + ".hpp"; }
  /// The names of all the files beside its stages that are the course's and that they may include.
  Strings headers() const;
  Stages all_stages() const;
  /// The files of hidden and private tests that its marks depend on, from the project's root.
  Strings hidden_test_files() const;
};

using Labs = std::vector<const Lab*>;

/// Look-ups throw an InputError that suggests the nearest name.
class Course {
 public:
  /// Reads `root/labs/*/lab.toml`, and then the course file, if one is named. Settings that it
  /// omits are taken from `defaults`.
  explicit Course(const fs::path& root, const fs::path& course_file = {},
                  const GradingPolicy& defaults = {});
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;

  /// The course file that was read, or an empty path.
  const fs::path& file() const { return file_; }
  const std::string& title() const { return title_; }
  const CourseLimits& limits() const { return limits_; }
  const std::vector<Lab>& labs() const { return labs_; }
  /// By "4", "04", "integration", "04_integration" or the path of its folder.
  const Lab& lab(std::string_view name) const;
  /// One lab, or for "" all of them.
  Labs select_labs(std::string_view name) const;
  /// By "LAB.N", or the path of its file.
  const Stage& stage(std::string_view name) const;
  /// One stage, the stages of one lab, or for "" those of the whole course.
  Stages select(std::string_view name) const;

  /// These stages and all that they need, directly or not, in course order.
  Stages with_needs(const Stages& stages) const;

  /// All the stages that a lab's scenes may call, directly or not, in course order.
  Stages scene_stages(const Lab& lab) const;

  /// What a release's labs need of labs that it lacks. select() leaves these out.
  const std::vector<Stage>& supplied() const { return supplied_; }
  /// Every lab's headers that a stage may include, from the project's root.
  const Strings& interfaces() const { return interfaces_; }

 private:
  void read_course_file(const fs::path& path);  // In course_file.cpp.
  /// The stages with these ids and all that they need, in course order.
  Stages closure(std::set<std::string> wanted) const;

  fs::path file_;
  std::string title_ = "Particle systems";
  CourseLimits limits_;
  std::vector<Lab> labs_;
  std::vector<Stage> supplied_, withheld_;
  Strings interfaces_;
  bool is_release_ = false;
};

}  // namespace plab
