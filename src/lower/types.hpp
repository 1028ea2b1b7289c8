// Erases TypeScript, so that no later stage sees a type.
#pragma once

#include "driver/context.hpp"

namespace vtc::lower {

/// The JavaScript that `text` stands for, as a copy that the locator traces back. `facts` are those of
/// `text`. Adds the names that the types mention to the context.
Text erase_types(Context& context, Text text, const js::Facts& facts);

}  // namespace vtc::lower
