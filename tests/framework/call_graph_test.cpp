#include "course/call_graph.hpp"

#include "course/work.hpp"
#include "framework/helpers.hpp"

namespace plab {
namespace {

/// Stages 1.0 and 1.1 are starters, and the test writes stage 1.6, which may call both.
class CallGraphTest : public testing::Test {
 protected:
  /// The unwritten functions that the first definition of fit_launch() in `code` can reach.
  Strings unwritten_from(const std::string& code) const {
    CallGraph graph{course};
    for (const char* id : {"1.0", "1.1", "1.2"}) {
      const std::string starter = starter_text(project, course.stage(id));
      graph.add(course.stage(id), starter, starter);
    }
    graph.add(course.stage("1.6"), "namespace plab::bouncing {\n" + code + "\n}", "");
    Strings names;
    for (const CallGraph::Function& function : graph.functions()) {
      if (function.definition.name != "fit_launch") continue;
      for (const CallGraph::Function* reached : graph.reachable_from(function)) {
        if (reached->calls_not_written()) names.push_back(reached->definition.name);
      }
      return names;
    }
    return {"(fit_launch was not found)"};
  }

  Strings unwritten_from_body(const std::string& body) const {
    return unwritten_from("State fit_launch(Samples samples, Vec3 g = Vec3{0}) {\n" + body + "\n}");
  }

  Project project{PLAB_BUILD_FOLDER, {}};
  Course course{project.root};
};

TEST_F(CallGraphTest, FindsCallsHoweverTheyAreWritten) {
  for (const char* body : {
           "return {Vec3{speed(g)}};",
           "const double speed = bouncing::speed(g); return {};",
           "{ double speed = 1; } use(2 * speed (g)); return {};",
           "if (a > speed(g)) return {}; return {};",
           "std::transform(a, b, c, speed); return {};",
           "const auto f = &speed; return {};",
           "if (a) return {}; else use(speed(g)); return {};",
           "const auto f = [&](Vec3 v) { return v; }; return {f(g) * speed(g)};",
           "use('\"', 1'000, \"\\\"\"); return {speed(g)};",
           "#if 0\n#else\nuse(speed(g));\n#endif\nreturn {};",
       }) {
    EXPECT_THAT(unwritten_from_body(body), ElementsAre("speed")) << body;
  }
}

TEST_F(CallGraphTest, IgnoresNamesThatAreNotCalls) {
  for (const char* body : {
           "const double speed = 1; return {Vec3{speed}};",
           "for (const auto& speed : speeds) use(speed); return {};",
           "const auto [time, speed] = pair; use(speed); return {};",
           "std::vector<double> speed(3); use(speed); return {};",
           "const auto speed = [](Vec3 v) { return v.x; }; return {speed(g)};",
           "use(ball.speed(), pointer->speed, Ball{.speed = 1}); return {};",
           "// speed(g)\n/* not_written() */ use(\"speed(g)\", R\"(\" speed(g))\"); return {};",
           "#if 0\n#ifdef A\n#endif\nnot_written(\"01.6\", \"fit_launch\");\n#endif\nreturn {};",
           "return {};\nnot_written(\"01.6\", \"fit_launch\", samples, g);",
           "return impact_time(a, b, c);  // Stage 1.6 cannot see stage 1.2.",
       }) {
    EXPECT_THAT(unwritten_from_body(body), IsEmpty()) << body;
  }
}

TEST_F(CallGraphTest, AFunctionWithAnEarlyReturnIsStillUnwritten) {
  EXPECT_THAT(unwritten_from_body("if (samples.empty()) return {};\nnot_written(\"a\", \"b\");"),
              ElementsAre("fit_launch"));
}

TEST_F(CallGraphTest, FollowsHelpersOfEveryKind) {
  for (const std::string helper : {
           "namespace { double helper(Vec3 v) { return speed(v); } }",
           "template <class T, int n = 2>\nstatic auto helper(T v) -> double\n{ return speed(v); }",
           "const auto helper = [](Vec3 v) { return speed(v); };",
           "struct helper { helper(Vec3 v) : s{speed(v)} {} double s; };",
           "struct helper { double get(); };\ndouble helper::get() { return speed({}); }",
           "#define helper(v) \\\n speed(v)\n",
       }) {
    EXPECT_THAT(unwritten_from(helper + "\nState fit_launch() { use(helper(g)); return {}; }"),
                ElementsAre("speed"))
        << helper;
    EXPECT_THAT(unwritten_from(helper + "\nState fit_launch() { return {}; }"), IsEmpty())
        << helper;
  }
}

TEST_F(CallGraphTest, ListsTheEarliestStageFirstAndEndsOnRecursion) {
  EXPECT_THAT(unwritten_from_body("fit_launch({}, g); free_fall_position(a, g, speed(g));"),
              ElementsAre("speed", "free_fall_position"));
}

TEST_F(CallGraphTest, TellsOverloadsApart) {
  const std::string overloads =
      "int f(std::map<int, int> a) { not_written(\"01.6\", \"f\", a); }\n"
      "int f(int a, int b) { return a; }\n";
  EXPECT_THAT(unwritten_from(overloads + "int fit_launch() { return f(g(1, 2), 3); }"), IsEmpty());
  EXPECT_THAT(unwritten_from(overloads + "int fit_launch() { return f({1, 2}); }"),
              ElementsAre("f"));
}

TEST_F(CallGraphTest, ReadsAFileThatIsCutOffAnywhere) {
  const std::string code =
      "#define A(x) R\"(a)\" /* b */ '\\''\nnamespace { std::vector<int> f(int a) { return "
      "g<a>(a); } }";
  for (std::size_t size = 0; size <= code.size(); ++size) {
    EXPECT_LE(find_definitions(code.substr(0, size)).size(), 2U);
    EXPECT_LE(find_definitions(code.substr(size)).size(), 2U);
  }
}

}  // namespace
}  // namespace plab
