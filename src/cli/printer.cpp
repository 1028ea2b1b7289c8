#include "cli/printer.hpp"

#include <cstdlib>
#include <utility>

namespace vtc::cli {
namespace {

constexpr std::chrono::milliseconds kUpdateInterval{100};
constexpr std::string_view kEraseLine = "\r\x1B[K";

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool takes_escapes(int descriptor) { return is_terminal(descriptor) && environment("TERM") != "dumb"; }

bool wants_colour(Colour colour, int descriptor) {
  // Asking is what makes a Windows console take them, so this also asks for `always`.
  const bool is_shown = takes_escapes(descriptor);
  return colour == Colour::Auto ? is_shown && environment("NO_COLOR").empty() : colour == Colour::Always;
}

std::string counted(size_t count, std::string_view noun) {
  return (count == 0 ? "no" : std::to_string(count)).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace

Printer::Printer(const Arguments& arguments, size_t input_count)
    : arguments_(arguments),
      input_count_(input_count),
      descriptor_(arguments.command == Command::Check ? kStandardOutput : kStandardError),
      has_colour_(wants_colour(arguments.colour, descriptor_)),
      has_progress_(input_count > 1 && !arguments.is_quiet && takes_escapes(kStandardError)),
      next_update_(Clock::now() + kUpdateInterval) {
  if (arguments.report_format != ReportFormat::Text) pending_ = report_opening(arguments.report_format);
}

void Printer::print(const Outcome& outcome) {
  ++totals_.files;
  totals_.written += outcome.is_written ? 1 : 0;
  totals_.failures += outcome.has_failure ? 1 : 0;
  for (const Messages& messages : outcome.messages) add(messages);
  write(kStandardOutput, outcome.printed);

  // Writing in batches saves system calls.
  const Clock::time_point now = Clock::now();
  if (now < next_update_) return;
  next_update_ = now + kUpdateInterval;
  // A report in JSON is not at the start of a line, so on a terminal the progress line would erase some of
  // it.
  const bool is_mid_line = arguments_.report_format != ReportFormat::Text && takes_escapes(descriptor_);
  flush();
  if (!has_progress_ || is_mid_line) return;
  write(kStandardError, (arguments_.command == Command::Check ? "Checking " : "Building ") +
                            std::to_string(totals_.files) + " of " + counted(input_count_, "file"));
  is_progress_shown_ = true;
}

void Printer::add(const Messages& messages) {
  // A file that `<template src>` names may be reached more than once.
  if (!reported_.emplace(messages.file_name, std::hash<std::string>()(messages.text)).second) return;
  totals_.errors += messages.errors;
  totals_.tips += messages.tips;
  const bool drops_comma =
      arguments_.report_format != ReportFormat::Text && !std::exchange(has_entries_, true);
  pending_.append(messages.text, drops_comma ? 1 : 0);
}

ExitStatus Printer::finish() {
  if (arguments_.report_format != ReportFormat::Text) {
    pending_.append(has_entries_ ? "\n" : "")
        .append(report_closing(arguments_.report_format, totals_))
        .append("\n");
  } else if (!arguments_.is_quiet &&
             (arguments_.command == Command::Check || !arguments_.output_folder.empty())) {
    pending_ += summary();
  }
  flush();
  if (output_error_) throw std::system_error(output_error_, "cannot write to standard output");
  if (totals_.failures != 0) return kUsageOrIo;
  return totals_.errors != 0 || (arguments_.is_strict && totals_.tips != 0) ? kTemplateErrors : kSuccess;
}

std::string Printer::summary() const {
  std::string text = arguments_.command == Command::Check ? "Checked " : "Built ";
  if (arguments_.command == Command::Build && totals_.written != totals_.files)
    text += std::to_string(totals_.written) + " of ";
  return text + counted(totals_.files, "file") + ": " + counted(totals_.errors, "error") + ", " +
         counted(totals_.tips, "tip") + '\n';
}

void Printer::flush() {
  if (std::exchange(is_progress_shown_, false)) write(kStandardError, kEraseLine);
  write(descriptor_, pending_);
  pending_.clear();
}

void Printer::write(int descriptor, std::string_view text) {
  const std::error_code error = write_all(descriptor, text);
  if (error && descriptor == kStandardOutput) output_error_ = error;
}

}  // namespace vtc::cli
