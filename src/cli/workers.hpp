// Runs jobs on many threads, and hands their outcomes over in the order of the inputs.
#pragma once

#include <functional>
#include <span>

#include "cli/job.hpp"

namespace vtc::cli {

using OutcomeHandler = std::function<void(const Input&, const Outcome&)>;

/// `handle` is called on one thread at a time. If outputs are being written, an interrupt takes
/// effect once the jobs that have started are done, so that it leaves no temporary file.
void run_jobs(std::span<const Input> inputs, const Arguments& arguments, bool has_colour,
              const OutcomeHandler& handle);

}  // namespace vtc::cli
