// Most texts in templates are a path, a literal or a few names, and need no grammar.
#pragma once

#include "js/facts.hpp"
#include "support/arena.hpp"

namespace vtc::js {

inline void clear(Facts& facts) { facts = {}; }

/// If the text is one of the plain kinds, sets the same facts as a full parse would.
bool parse_by_shortcut(Text text, Role role, Arena& arena, Facts& facts);

/// Where `closer` stands, if only a plain path and white space come before it; or else kNowhere.
Offset find_end_by_shortcut(Text text, Text closer);

}  // namespace vtc::js
