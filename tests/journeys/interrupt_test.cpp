#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "student.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

/// Each test makes some program hang with a named pipe open, and sees from the pipe when it ends.
class Interrupting : public Student {
 protected:
  Interrupting() { mkfifo(pipe.c_str(), 0600); }

  /// Runs plab until the pipe is open, and sends it the signal. Returns whether the pipe closes.
  bool stops_everything(const Strings& arguments, int signal) const {
    const auto disposition = std::signal(signal, SIG_DFL);  // A child inherits SIG_IGN.
    Command run = command(arguments);
    run.arguments.insert(run.arguments.begin(),
                         {"/bin/sh", "-c", R"(echo $$ >&4; exec "$@")", "-"});
    ChildProcess program{run};
    std::signal(signal, disposition);

    Descriptor writer;
    while (writer.number() < 0 && program.pump(0.02)) writer = open_pipe();
    EXPECT_GE(writer.number(), 0) << program.result().output;
    if (writer.number() < 0) return false;
    usleep(300'000);  // On a busy machine, a child can get this far before plab has its id.
    kill(std::stoi(program.received()), signal);
    const Stopwatch waiting;
    while (open_pipe().number() >= 0 && waiting.seconds() < 30) usleep(20'000);
    return open_pipe().number() < 0;
  }

  void save_hanging_stage() const {
    save("1.0", warm_up(fmt::format(R"(openat(0, "{}", O_RDONLY); for (;;) pause();)", pipe),
                        "#include <fcntl.h>"));
  }

  const std::string pipe = home / "pipe";

 private:
  /// This fails unless a reader has the pipe open.
  Descriptor open_pipe() const { return Descriptor{open(pipe.c_str(), O_WRONLY | O_NONBLOCK)}; }
};

TEST_F(Interrupting, StopsTheBuildWhateverTheSignal) {
  // plab builds its own targets with `sh`, so this stands in for a long build.
  const fs::path shell = home.write("bin/sh", "#!/bin/sh\nsleep 100 <\"$PLAB_WORK/pipe\" & wait\n");
  fs::permissions(shell, fs::perms::owner_all);
  variables.push_back("PATH=" + shell.parent_path().string() + ":" + environment_value("PATH"));
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    EXPECT_TRUE(stops_everything({"test", "1.0"}, signal)) << signal;
  }
}

TEST_F(Interrupting, StopsTheCompiler) {
  save("1.0", fmt::format("#include \"{}\"\n", pipe));
  EXPECT_TRUE(stops_everything({"test", "1.0"}, SIGINT));
}

TEST_F(Interrupting, StopsAHungTestOrScene) {
  save_hanging_stage();
  EXPECT_TRUE(stops_everything({"test", "1.0"}, SIGINT));
  if (project.tool("scenes").empty()) return;
  EXPECT_TRUE(stops_everything({"run", "bouncing/vectors", "--headless"}, SIGKILL));
}

}  // namespace
}  // namespace plab
