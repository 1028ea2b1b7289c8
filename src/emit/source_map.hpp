// The `mappings` of a version 3 source map with one source.
#pragma once

#include <span>

#include "support/buffer.hpp"

namespace vtc::emit {

struct Mapping {
  Offset generated;
  Offset original;  ///< kNowhere ends the stretch before it.
};

/// Base64 VLQ: the sign in the lowest bit, then five bits to a digit.
void write_difference(Buffer& out, Offset value, Offset previous);

/// `mappings` are in the order of the generated text.
void write_mappings(Buffer& out, std::span<const Mapping> mappings, Text generated, Text original);

}  // namespace vtc::emit
