#pragma once

#include "releases.hpp"

namespace plab {

/// An instructor's clone of the course, cut down to lab 01.
class OwnCourse : public testing::Test {
 protected:
  OwnCourse() {
    forget_git_settings();
    for (const char* part :
         {"plab", "CMakeLists.txt", "CMakePresets.json", "environment.yml", "LICENSE",
          ".gitattributes", ".gitignore", ".clang-format", "docs", "framework", "labs/01_bouncing",
          "solutions/01_bouncing", "tests/01_bouncing", "slides/01_bouncing.md"}) {
      fs::create_directories((root / part).parent_path());
      fs::copy(project.root / part, root / part, fs::copy_options::recursive);
    }
    project.root = project.work = root;
    const Course course{root};
    for (const Stage* stage : course.select(""))
      write_file(root / stage->file(), starter_text(project, *stage));
  }

  /// Writes the example of docs/writing-a-lab.md, whose code blocks start with their file's name.
  void lay_private_stage() const {
    const std::string page = read_file(root / "docs/writing-a-lab.md");
    std::string path, text;
    for (const std::string& line : split(page.substr(page.find("## Private tests")), '\n')) {
      if (line == "```" && !path.empty()) write_file(root / path, text);
      text += line + "\n";
      if (line.starts_with("```")) path = text = "";
      const bool names_file =
          (line.starts_with("// ") || line.starts_with("# ")) && contains(line, "/01_bouncing/");
      if (names_file && path.empty()) {
        path = split(line, ' ').at(1);
        text.clear();
      }
    }
  }

  TemporaryFolder scratch;
  const fs::path root = scratch.path() / "O'Brien & Müller course";
  Project project{PLAB_BUILD_FOLDER};
};

/// The same clone, with a build of its own.
class FullOwnCourse : public OwnCourse {
 protected:
  Result launch(Strings arguments) const {
    arguments.insert(arguments.begin(), "./plab");
    return run_in(root, {arguments, {"PLAB_WORK=", "PLAB_COURSE=", "DISPLAY="}});
  }
};

}  // namespace plab
