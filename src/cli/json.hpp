// The JSON that the command reads and writes: bindings, and the reports for editors and CI.
#pragma once

#include "cli/arguments.hpp"

namespace vtc::cli {

struct Totals {
  size_t files = 0;
  size_t written = 0;
  size_t errors = 0;
  size_t tips = 0;
  size_t failures = 0;  ///< The errors that are not about a template.
};

/// Nothing if they say that the script is no `<script setup>`. Throws UsageError.
std::optional<std::vector<Binding>> read_bindings(const std::string& path);

/// A report is its opening, its entries with commas between them, and its closing.
std::string report_opening(ReportFormat format);
std::string report_entry(ReportFormat format, const Diagnostic& diagnostic, std::string_view file_name,
                         bool has_place);
std::string report_closing(ReportFormat format, const Totals& totals);

}  // namespace vtc::cli
