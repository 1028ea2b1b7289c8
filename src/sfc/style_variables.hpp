// The expressions that styles read with `v-bind()`.
#pragma once

#include "sfc/blocks.hpp"

namespace vtc::sfc {

/// Each distinct one, in order. They are spelled as Vue's `compileStyle` spells them, since it names a CSS
/// variable after each.
List<Text> find_style_variables(const List<Block>& blocks, Arena& arena);

}  // namespace vtc::sfc
