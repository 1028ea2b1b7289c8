// Other spellings of a name or text. Each returns its argument where nothing changes.
#pragma once

#include "support/arena.hpp"

namespace vtc {

/// `a-b` becomes `aB`.
Text camelize(Text name, Arena& arena);
/// `aB` becomes `a-b`.
Text hyphenate(Text name, Arena& arena);
/// `aB` becomes `AB`.
Text capitalize(Text name, Arena& arena);
Text lowercase(Text name, Arena& arena);
/// Each run of HTML white space becomes one space.
Text squeeze_space(Text text, Arena& arena);

char16_t to_lower(char16_t unit);
bool same_ignoring_case(Text a, Text b);

Text concatenate(Text a, Text b, Arena& arena);

}  // namespace vtc
