// An ES module has no `require`, which is how the core's code, and some templates, load files.
#pragma once

#include "api/reporter.hpp"
#include "driver/pipeline.hpp"

namespace vtc {

/// Imports each file that the code requires by a string literal, and declares a `require` that returns it.
/// Both are hoisted, so they can follow the code and leave its source map as it is.
/// Fails if the code is too long to search.
bool append_imports(std::string& module, Pipeline& pipeline);

/// Reports the template's own uses of `require` that no import will stand in for.
void report_requires(Pipeline& pipeline, std::span<const Shift> shifts, Reporter& reporter);

}  // namespace vtc
