// v-on:name.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

void read_listener(Context& context, ast::Element& element, const html::Attribute& attribute,
                   ast::Argument event, List<Text> modifiers);

}  // namespace vtc::parse
