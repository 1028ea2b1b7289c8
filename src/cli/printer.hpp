// Prints the outcomes of one run: their messages, the progress line and the summary.
#pragma once

#include <chrono>
#include <set>

#include "cli/job.hpp"
#include "cli/json.hpp"

namespace vtc::cli {

class Printer {
 public:
  Printer(const Arguments& arguments, size_t input_count);

  [[nodiscard]] bool has_colour() const { return has_colour_; }
  void print(const Outcome& outcome);
  /// Throws if standard output could not be written.
  ExitStatus finish();

 private:
  using Clock = std::chrono::steady_clock;

  void add(const Messages& messages);
  void flush();
  void write(int descriptor, std::string_view text);
  [[nodiscard]] std::string summary() const;

  const Arguments& arguments_;
  size_t input_count_;
  int descriptor_;  ///< Where messages go.
  bool has_colour_;
  bool has_progress_;
  bool is_progress_shown_ = false;
  bool has_entries_ = false;
  Clock::time_point next_update_;
  std::string pending_;
  std::set<std::pair<std::string, size_t>> reported_;
  Totals totals_;
  std::error_code output_error_;
};

}  // namespace vtc::cli
