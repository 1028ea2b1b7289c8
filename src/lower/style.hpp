// Turns a `style` attribute into an object.
#pragma once

#include "driver/context.hpp"
#include "html/values.hpp"

namespace vtc::lower {

ast::Code style_object(Context& context, List<html::Declaration> declarations);

}  // namespace vtc::lower
