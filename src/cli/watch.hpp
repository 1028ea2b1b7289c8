// Runs a command again on the inputs that change.
#pragma once

#include "cli/arguments.hpp"

namespace vtc::cli {

[[noreturn]] void watch(const Arguments& arguments);

}  // namespace vtc::cli
