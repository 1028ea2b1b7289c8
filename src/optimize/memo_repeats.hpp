// Most of the time of a skipped row goes into Vue's getters, so a row reads each value once.
#pragma once

#include "driver/context.hpp"

namespace vtc::optimize {

/// Where the inputs of `row` repeat a read such as `item.id` or `chosen`, the first keeps the value in a
/// variable. `declared` are those of the function around the row, and may grow.
void share_repeated_reads(Context& context, ast::Memo& row, List<Text>& declared);

}  // namespace vtc::optimize
