// Turns an element's attributes into the data of its vnode: key, ref, is, class, style, v-bind and the rest.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// Runs when the element is closed, because slots depend on its children.
void read_data(Context& context, ast::Element& element);

/// Under `v-pre`, every attribute is plain text.
void read_verbatim_attributes(Context& context, ast::Element& element);

}  // namespace vtc::parse
