// Over half of the texts in templates are one name with its members, or one literal, and need no grammar.
#pragma once

#include "js/facts.hpp"
#include "support/arena.hpp"

namespace vtc::js {

/// If the text is such a one, gives the same tree and facts as the grammar would.
bool parse_by_shortcut(Text text, Role role, Arena& arena, TreeBuilder& tree, Facts& facts);

}  // namespace vtc::js
