/// \file
/// Which functions of which stages call each other, as their source code shows.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "course/course.hpp"
#include "course/cpp_definitions.hpp"

namespace plab {

/// A source file, followed by the headers beside it that it includes.
std::string with_local_headers(const fs::path& file);

class CallGraph {
 public:
  struct Function {
    const Stage* stage;
    Definition definition;
    bool is_exported;  ///< Whether the starter has it too. Otherwise it is a private helper.

    bool calls_not_written() const;
  };

  explicit CallGraph(const Course& course) : course_{course} {}

  /// Adds a stage whose functions are defined by `code`.
  void add(const Stage& stage, std::string_view code, std::string_view starter);

  /// In the order in which they were added.
  const std::vector<Function>& functions() const { return functions_; }

  /// The function itself and all that it may call, directly or not, in the order of functions().
  std::set<const Function*> reachable_from(const Function& function) const;

  /// The stages whose functions are used by other code of the lab `lab`, such as a test or a scene.
  std::set<const Stage*> stages_used_by(std::string_view code, const std::string& lab) const;

 private:
  std::vector<const Function*> resolve(const NameUse& use, const std::string& lab,
                                       const Stage* caller) const;

  const Course& course_;
  std::vector<Function> functions_;
};

}  // namespace plab
