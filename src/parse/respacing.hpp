// Copies of an expression with other white space. The locator traces each back to the source.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// Under `condense`: each run of white space that means nothing becomes one space.
Text squeeze_between_tokens(Context& context, Text text, std::span<const Range> significant);

/// U+2028 and U+2029 are escaped inside strings, where tools older than ES2019 refuse them.
Text escape_separators(Context& context, Text text, std::span<const Range> significant);

}  // namespace vtc::parse
