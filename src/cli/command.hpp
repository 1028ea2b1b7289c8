// One run of a command over its inputs.
#pragma once

#include "cli/workers.hpp"

namespace vtc::cli {

/// Finds the inputs, and refuses those that cannot be written safely. Throws UsageError.
std::vector<Input> plan(const Arguments& arguments);

/// `observe`, if it is set, sees each outcome.
ExitStatus run(std::span<const Input> inputs, const Arguments& arguments, const OutcomeHandler& observe = {});

}  // namespace vtc::cli
