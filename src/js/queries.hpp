// What the compiler asks of an expression's tree.
#pragma once

#include "js/tree.hpp"
#include "support/arena.hpp"

namespace vtc::js {

/// The expression that a value is, or that is a handler's only statement. Null if there is none.
const Term* sole_expression(const Term& root);

/// Looks through parentheses.
inline const Term& unwrapped(const Term& node) {
  const Term* inner = &node;
  while (inner->is(Syntax::Parentheses) && inner->has_one_child()) inner = &inner->last();
  return *inner;
}

/// Of a Sequence; any other node is its own.
const Term& first_operand(const Term& node);

/// A variable, `this`, `true`, `false` or `null`, then any `.a`, `?.a`, `[key]` and `?.[key]`. A key may hold
/// calls, but no assignment, `++`, `--` or `delete`.
bool is_path(const Term& node);

inline bool is_function(const Term& node) {
  return unwrapped(node).is(Syntax::Function) || unwrapped(node).is(Syntax::Arrow);
}

/// Whether the node is, or holds at any depth, one of these.
template <class... Kinds>
bool holds_any(const Term& node, Kinds... kinds) {
  for (const Term& inner : node.subtree()) {
    if ((inner.is(kinds) || ...)) return true;
  }
  return false;
}

/// Whether the value is a string, number or the like, whatever the variables hold.
bool is_primitive(const Term& node);

/// Whether the object that the expression gives may have this property.
bool may_have_property(const Term& node, Text name, Text text, Arena& arena);

}  // namespace vtc::js
