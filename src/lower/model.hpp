// v-model.
#pragma once

#include "driver/context.hpp"

namespace vtc::lower {

/// Adds the value and the listener. Returns whether the directive is also needed at run time.
bool lower_model(Context& context, ast::Element& element, const ast::Directive& model);

/// Whether this is an `<input v-model>` whose type is known only at run time.
bool has_dynamic_model(const ast::Element& element);

/// Makes such an input a chain of three, for a checkbox, a radio button and the rest, and reads all their
/// attributes.
void expand_dynamic_model(Context& context, ast::Element& input);

}  // namespace vtc::lower
