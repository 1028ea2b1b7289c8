// Changes to the white space of a block's content.
#pragma once

#include "sfc/blocks.hpp"

namespace vtc::sfc {

/// Removes the indentation that all lines share, if the first line with text has any.
void deindent(Block& block, Arena& arena);

void add_padding(Block& block, Text file, Options::Padding padding, Arena& arena);

}  // namespace vtc::sfc
