// Turns the URLs of files in static attributes into `require` calls, so that a bundler finds the files.
#pragma once

#include "ast/context.hpp"

namespace vtc::parse {

void require_assets(ast::Context& context, ast::Element& element);

}  // namespace vtc::parse
