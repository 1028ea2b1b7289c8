// What the plan for memoized parts asks about an element that has been weighed.
#pragma once

#include "ast/nodes.hpp"

namespace vtc::optimize {

/// Vue gives the items of such a list keys that tell its position, so the fragment must not move.
bool holds_bare_list(const ast::Element& fragment);

/// Whether a branch of the chain may give `undefined`.
bool may_give_nothing(const ast::Element& head);

/// Whether all that the element and its branches need from a render is one condition.
bool is_constant_choice(const ast::Element& head);

/// Whether its vnodes can only be an input of the part around it.
bool needs_own_code(const ast::Element& element);

/// Whether a patch may do something to it even if no value changed, as to a text field.
bool acts_on_each_patch(const ast::Element& element);

/// Those of its directives that do nothing in a patch while their values stay the same.
uint32_t count_inert_directives(const ast::Element& element);

/// Whether the part around the chain could build each branch, and none has more than that weight.
bool is_light_choice(const ast::Element& head, uint32_t weight);

/// Whether the element, or else its chain, always gives one vnode.
bool gives_one_vnode(const ast::Element& head);

}  // namespace vtc::optimize
