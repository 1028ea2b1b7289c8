// Copies the core's tree into the public one, which is UTF-8 and follows the order of the source.
#pragma once

#include "api/attribute_pass.hpp"

namespace vtc {

/// Takes the attributes out of `written`.
std::vector<tree::Node> copy_tree(Context& context, SourceText& source, WrittenElements& written);

}  // namespace vtc
