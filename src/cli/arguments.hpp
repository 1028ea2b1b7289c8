// Reads the command line.
#pragma once

#include <stdexcept>

#include "vtc/vtc.hpp"

namespace vtc::cli {

enum ExitStatus : int { kSuccess = 0, kTemplateErrors = 1, kUsageOrIo = 2 };

enum class Command { Build, Check, Ast };
enum class ReportFormat { Text, Json, Sarif };
enum class Colour { Auto, Always, Never };

struct Arguments {
  Command command = Command::Build;
  std::vector<std::string> paths;
  std::vector<std::string> excluded;
  std::string stdin_name;
  std::string bindings_path;
  std::string output_folder;  ///< Empty for standard output.
  Options options;
  ReportFormat report_format = ReportFormat::Text;
  Colour colour = Colour::Auto;
  size_t jobs = 0;  ///< 0 for one on each core.
  bool is_strict = false;
  bool is_quiet = false;
  bool watches = false;
};

/// Ends the command with a message and kUsageOrIo.
struct UsageError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Nothing if it answered `--help` or `--version`. Throws UsageError.
std::optional<Arguments> read_arguments(std::vector<std::string> words);

}  // namespace vtc::cli
