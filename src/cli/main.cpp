#include "cli/code_frame.hpp"
#include "cli/command.hpp"
#include "cli/watch.hpp"

int main(int count, char** words) {
  using namespace vtc::cli;
  try {
    const std::optional<Arguments> arguments = read_arguments(start_process(count, words));
    if (!arguments) return kSuccess;
    if (arguments->watches) watch(*arguments);
    // A build goes on even if nobody reads its messages any more.
    if (!arguments->output_folder.empty()) survive_closed_pipes();
    return run(plan(*arguments), *arguments);
  } catch (const UsageError& error) {
    write_all(kStandardError, "vtc: " + printable(error.what()) + "\nRun vtc --help for usage.\n");
  } catch (const std::exception& error) {
    write_all(kStandardError, "vtc: " + printable(error.what()) + '\n');
  }
  return kUsageOrIo;
}
