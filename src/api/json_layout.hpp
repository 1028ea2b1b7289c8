// Lays out JSON for people to read.
#pragma once

#include "support/buffer.hpp"

namespace vtc {

/// The offset after the string literal that starts at `start`.
Offset string_literal_end(Text code, Offset start);

/// `json` has no white space between its tokens.
void write_indented(Buffer& out, Text json);

}  // namespace vtc
