// Turns `value | name(arguments)` into calls.
#pragma once

#include "driver/context.hpp"

namespace vtc::lower {

/// `whole` has the value and its filters, which are not none.
ast::Code apply_filters(Context& context, const ast::Code& whole, const js::Term& value,
                        std::span<const js::Filter> filters);

}  // namespace vtc::lower
