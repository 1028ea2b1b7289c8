#include "cli/command.hpp"

#include "cli/outputs.hpp"
#include "cli/printer.hpp"

namespace vtc::cli {

std::vector<Input> plan(const Arguments& arguments) {
  std::vector<Input> inputs = find_inputs(arguments);
  const bool is_one_file = inputs.size() == 1 && !inputs.front().is_from_folder;
  if (!is_one_file && arguments.command == Command::Ast) throw UsageError("ast takes one file");
  if (!is_one_file && arguments.command == Command::Build && arguments.output_folder.empty())
    throw UsageError("a folder, or more than one file, needs -o DIR");
  refuse_conflicts(inputs, arguments);
  return inputs;
}

ExitStatus run(std::span<const Input> inputs, const Arguments& arguments, const OutcomeHandler& observe) {
  Printer printer(arguments, inputs.size());
  run_jobs(inputs, arguments, printer.has_colour(), [&](const Input& input, const Outcome& outcome) {
    printer.print(outcome);
    if (observe) observe(input, outcome);
  });
  return printer.finish();
}

}  // namespace vtc::cli
