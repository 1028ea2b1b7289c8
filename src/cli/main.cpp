#include <unistd.h>

#include <csignal>

#include "cli/code_frame.hpp"
#include "cli/command.hpp"
#include "cli/watch.hpp"

int main(int count, char** words) {
  using namespace vtc::cli;
  // A limit on the size of files then fails one write, and does not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const std::optional<Arguments> arguments = read_arguments(count, words);
    if (!arguments) return kSuccess;
    if (arguments->watches) watch(*arguments);
    // A build goes on even if nobody reads its messages any more.
    if (!arguments->output_folder.empty()) std::signal(SIGPIPE, SIG_IGN);
    return run(plan(*arguments), *arguments);
  } catch (const UsageError& error) {
    write_all(STDERR_FILENO, "vtc: " + printable(error.what()) + "\nRun vtc --help for usage.\n");
  } catch (const std::exception& error) {
    write_all(STDERR_FILENO, "vtc: " + printable(error.what()) + '\n');
  }
  return kUsageOrIo;
}
