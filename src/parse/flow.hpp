// v-for, v-if, v-else-if, v-else and v-once.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

void read_loop(Context& context, ast::Element& element);
void read_condition(Context& context, ast::Element& element);
void read_once(Context& context, ast::Element& element);

/// Adds an else branch to the chain of `head`, or reports that there is none.
void join_chain(Context& context, ast::Element* head, ast::Element& branch);
/// The last element among the children, once the text after it is dropped.
ast::Element* previous_element(Context& context, List<ast::Node*>& children);

bool is_in_loop(const ast::Element& element);

}  // namespace vtc::parse
