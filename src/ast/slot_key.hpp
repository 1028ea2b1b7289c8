// Tells which scoped slots have the same name.
#pragma once

#include "ast/nodes.hpp"
#include "support/key_order.hpp"

namespace vtc::ast {

inline Key slot_key(const Element* slot) {
  const Code* target = slot->slots->target;
  if (target == nullptr) return {u"default", false, false};
  return {target->text, !target->is_string(), !target->is_string()};
}

}  // namespace vtc::ast
