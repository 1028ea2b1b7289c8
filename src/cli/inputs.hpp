// Turns the paths on the command line into a list of files, in an order that never varies.
#pragma once

#include "cli/arguments.hpp"

namespace vtc::cli {

struct Input {
  std::string path;    ///< `-` is standard input.
  std::string name;    ///< What messages call it.
  std::string output;  ///< Empty unless there is an output folder.
  /// Why it cannot be handled at all. That is not about the template, and ends in kUsageOrIo.
  std::optional<Diagnostic> failure;
  bool is_from_folder = false;
};

std::vector<Input> find_inputs(const Arguments& arguments);

/// Whether to read the source as a .vue file.
bool is_component(std::string_view name, std::string_view source);

}  // namespace vtc::cli
