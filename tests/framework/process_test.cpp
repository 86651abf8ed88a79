#include "platform/process.hpp"

#include <csignal>
#include <system_error>

#include "helpers.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

Command shell(const std::string& script) {
  return {{"sh", "-c", script}};
}

TEST(Process, CollectsOutputStatusAndReport) {
  const ProcessResult outcome =
      run_captured(shell(R"(echo out; echo err >&2; printf 'k\000a\000k\000b\000' >&3; exit 7)"));
  EXPECT_EQ(outcome.status, 7);
  EXPECT_EQ(outcome.output, "out\nerr\n");
  const HostReport report{outcome.report};
  EXPECT_THAT(report.all("k"), ElementsAre("a", "b"));
  EXPECT_EQ(report["k"], "a");
  EXPECT_FALSE(report.has("a"));
}

TEST(Process, ArgumentsStayText) {
  EXPECT_EQ(run_captured({{"printf", "%s|", "a b", "$HOME; *", ""}}).output, "a b|$HOME; *||");
}

TEST(Process, GetsItsOwnVariablesAndNoInput) {
  Command command = shell(R"(cat; echo "$HOME,${PATH:+path}")");
  command.environment = {"HOME=elsewhere"};
  EXPECT_EQ(run_captured(command).output, "elsewhere,path\n");
}

TEST(Process, ASignalIsNoExitStatus) {
  const ProcessResult outcome = run_captured(shell("kill -KILL $$"));
  EXPECT_EQ(outcome.status, -1);
  EXPECT_EQ(outcome.signal, SIGKILL);
  EXPECT_EQ(run_attached(shell("kill -KILL $$")), 128 + SIGKILL);
  EXPECT_EQ(run_attached(shell("exit 3")), 3);
}

TEST(Process, IsStoppedAtItsTimeLimitEvenIfItResists) {
  const ProcessResult outcome = run_captured(shell("trap '' TERM; sleep 900"), {.seconds = 0.2});
  EXPECT_TRUE(outcome.timed_out);
  EXPECT_NE(outcome.signal, 0);
}

TEST(Process, EndlessOutputIsStoppedAndOnlyItsEndsAreKept) {
  const ProcessResult outcome =
      run_captured(shell("echo first; exec yes"), {.output_bytes = 1 << 20});
  EXPECT_TRUE(outcome.printed_too_much);
  EXPECT_TRUE(outcome.output.starts_with("first\ny\n"));
  EXPECT_EQ(outcome.output.size(), 256U << 10U);
  EXPECT_EQ(outcome.output_tail.size(), 16U << 10U);
}

TEST(Process, DoesNotWaitForWhatItLeftRunning) {
  const ProcessResult outcome = run_captured(shell("sleep 900 & echo done"), {.seconds = 300});
  EXPECT_FALSE(outcome.timed_out);
  EXPECT_EQ(outcome.output, "done\n");
}

TEST(Process, TheChannelGoesBothWays) {
  ChildProcess child{shell(R"(read -r word <&4; echo "got $word" >&4)")};
  child.send("ping\n");
  while (child.pump(1)) {
  }
  EXPECT_EQ(child.received(), "got ping\n");
  child.send("to nobody");
  EXPECT_EQ(child.result().status, 0);
}

TEST(Process, AMissingProgramIsAnError) {
  EXPECT_THROW(run_captured({{"plab-has-no-such-program"}}), std::system_error);
  EXPECT_FALSE(find_program("plab-has-no-such-program"));
  EXPECT_THAT(find_program("sh").value_or(""), testing::EndsWith("/sh"));
}

}  // namespace
}  // namespace plab
