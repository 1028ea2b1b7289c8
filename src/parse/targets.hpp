// Finds the place that `v-model` and `.sync` assign to: the one that their expression reads.
#pragma once

#include "driver/context.hpp"

namespace vtc::parse {

/// `value` is the tree of `code`, or null if that has filters. Reports name `owner`. Null after an error.
const ast::Target* find_target(Context& context, const ast::Code& code, const js::Term* value, Text owner);

}  // namespace vtc::parse
