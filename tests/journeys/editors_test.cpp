// No editor runs here. These do what the editors' settings tell an editor to do.
#include "student.hpp"

namespace plab {
namespace {

class Editors : public Student {
 protected:
  void SetUp() override {
    if (!find_program("gdb")) GTEST_SKIP() << "gdb is not installed";
    save("1.0", warm_up("return v.x;"));
  }

  Json settings(const std::string& name) const {
    return Json::parse(read_file(project.root / ".vscode" / name));
  }
  std::string filled(const std::string& text) const {
    return replace_all(replace_all(text, "${workspaceFolder}", home.path().string()), "${file}",
                       file("1.0").string());
  }

  void expect_a_stop(const Strings& commands, const std::string& program,
                     const std::string& argument) const {
    Strings gdb{"gdb",
                "-q",
                "-batch",
                "-iex",
                "set debuginfod enabled off",
                "-ex",
                "set breakpoint pending on"};
    for (const std::string& line : commands) gdb.insert(gdb.end(), {"-ex", line});
    gdb.insert(gdb.end(), {"-ex", "run", "-ex", "print v.y", "--args", program, argument});
    const Result result = run_in(home.path(), {gdb});
    if (contains(result.err, "ptrace")) GTEST_SKIP() << "this system forbids debugging";
    EXPECT_THAT(result, prints(0, "0_warm_up.cpp:4", "$1 = -6"));
  }
};

TEST_F(Editors, VsCodesLaunchStopsInTheFailingFunction) {
  const Json launch = settings("launch.json").at("configurations").at(0);
  const Json tasks = settings("tasks.json").at("tasks");
  Strings words;
  for (const Json& task : tasks) {
    if (task.at("label") != launch.at("preLaunchTask")) continue;
    for (const Json& word : task.at("args")) words.push_back(filled(word));
  }
  ASSERT_THAT(plab(words), prints(0, "Speed.", "ready"));
  Strings commands;
  for (const Json& each : launch.at("linux").at("setupCommands")) {
    if (!each.value("ignoreFailures", false)) commands.push_back(filled(each.at("text")));
  }
  expect_a_stop(commands, filled(launch.at("program")), launch.at("args").at(0));

  solve("1.0");
  EXPECT_THAT(plab(words), prints(1, "nothing to debug"));
}

TEST_F(Editors, ClionsConfigurationStopsAtABreakpoint) {
  const auto value = [&](const std::string& name, const std::string& before) {
    const std::string xml = read_file(project.root / ".run" / name);
    return split(xml.substr(xml.find(before) + before.size()), '"').at(1);
  };
  const std::string debug = "debug_failing_test.run.xml";
  const std::string find = "find_failing_test.run.xml";
  EXPECT_EQ(value(debug, "run_configuration_name="), value(find, "<configuration name="));
  const Strings words = split(value(find, "\"SCRIPT_TEXT\" value="), ' ');
  ASSERT_THAT(plab({words.begin() + 1, words.end()}), prints(0, "ready"));
  expect_a_stop({"break 0_warm_up.cpp:4"},
                replace_all(value(debug, "RUN_PATH="), "$PROJECT_DIR$", home.path().string()),
                value(debug, "PROGRAM_PARAMS="));
}

}  // namespace
}  // namespace plab
