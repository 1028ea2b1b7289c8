// The registry of diagnostics, as the command needs it: in UTF-8, and with paths that are never shortened.
#pragma once

#include "support/report.hpp"
#include "vtc/vtc.hpp"

namespace vtc::cli {

/// It has no place. The details are those of support/problems.inc.
Diagnostic describe(Problem problem, std::string_view first_detail = {}, std::string_view second_detail = {});

/// One for each code, with an ellipsis for each detail.
std::vector<Diagnostic> describe_all();

}  // namespace vtc::cli
