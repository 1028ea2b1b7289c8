// Writes what a pipeline compiled as a complete file.
#pragma once

#include "api/reporter.hpp"
#include "driver/pipeline.hpp"

namespace vtc {

/// Sets the output and the source map. `file` is what the map points into.
/// Gives the limit that the output met, if any. It may release the pipeline, to lower the peak of memory.
std::optional<Problem> write_output(Pipeline& pipeline, Text file, const Options& options, Result& result);

}  // namespace vtc
