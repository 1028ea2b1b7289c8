// Measures each subtree, so that the plan can tell what is worth a part of its own.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

/// Whether a part could not know its inputs, so that each render builds the element's own vnode anew.
bool must_be_fresh(const ast::Element& element);

/// Whether `v-once` or the static optimizer already keeps its vnodes.
inline bool is_cached(const ast::Element& element) {
  return element.is_static_root || element.flow->is_hoisted || element.flow->once_key != nullptr;
}

/// Sets the first fields of each element's `memo`.
void weigh(Context& context, ast::Element& root);

}  // namespace vtc::optimize
