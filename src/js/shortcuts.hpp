// Most texts in templates are a path, a literal, a call with those or a few names, and need no grammar.
#pragma once

#include "js/facts.hpp"
#include "support/arena.hpp"

namespace vtc::js {

/// Field by field, because compilers clear a block of this size with an instruction that is slow to start.
inline void clear(Facts& facts) {
  facts.error = {};
  facts.module_error = {};
  facts.shape = Shape::Empty;
  facts.is_sequence = facts.ends_in_line_comment = false;
  facts.value = {};
  facts.target = {};
  facts.free_names = {};
  facts.filters = {};
  facts.declared_names = {};
  facts.significant_space = {};
  facts.commas = {};
  facts.with_blocks = {};
}

/// If the text is one of the plain kinds, sets the same facts as a full parse would.
bool parse_by_shortcut(Text text, Role role, Arena& arena, Facts& facts);

/// Where `closer` stands, if only a plain value and white space come before it; or else kNowhere.
Offset find_end_by_shortcut(Text text, Text closer);

}  // namespace vtc::js
