// Compares two parses, for the tests and fuzzers that hold the shortcut equal to the grammar.
#pragma once

#include <vector>

#include "js/facts.hpp"

/// The tree and the names as numbers, and how many there are of each other kind of fact.
inline std::vector<size_t> flatten(const vtc::js::Facts& facts) {
  if (!facts.ok()) return {};
  std::vector<size_t> numbers{static_cast<size_t>(facts.module_error.kind),
                              facts.has_comments,
                              facts.has_this,
                              facts.ends_in_line_comment,
                              facts.filters.size(),
                              facts.declared_names.size(),
                              facts.underscored_names.size(),
                              facts.significant_space.size()};
  for (const vtc::js::Term& term : facts.tree->subtree()) {
    numbers.insert(numbers.end(), {term.start, term.end, term.pivot, term.size, term.step,
                                   static_cast<size_t>(term.syntax), term.flags});
  }
  for (const vtc::js::Name& name : facts.free_names)
    numbers.insert(numbers.end(), {name.offset, name.length, static_cast<size_t>(name.kind)});
  return numbers;
}
