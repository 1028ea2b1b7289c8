// Keeps outputs off the inputs and off each other.
#pragma once

#include "cli/inputs.hpp"

namespace vtc::cli {

/// Gives a failure to each input whose output would replace an input, or is also another input's output.
void refuse_conflicts(std::vector<Input>& inputs, const Arguments& arguments);

/// Whether a file of this name could be an output.
bool is_output_name(std::string_view name);

}  // namespace vtc::cli
