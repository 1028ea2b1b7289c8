// Each function registers its benchmarks for one input, and throws if they would not measure the right work.
#pragma once

#include "inputs.hpp"

namespace vtc::bench {

void add_tokenizers(const Input& input);
void add_stages(const Input& input);
void add_interfaces(const Input& input);

}  // namespace vtc::bench
