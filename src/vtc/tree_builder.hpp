// Copies the core's tree into the public one, which is UTF-8 and follows the order of the source.
#pragma once

#include "ast/context.hpp"
#include "vtc/source_text.hpp"

namespace vtc {

/// `shifts` lead from the template to `source`.
std::vector<tree::Node> copy_tree(const ast::Context& context, SourceText& source,
                                  std::span<const Shift> shifts);

}  // namespace vtc
