// Turns the URLs of files in static attributes into `require` calls, so that a bundler finds the files.
#pragma once

#include "driver/context.hpp"

namespace vtc::lower {

void require_assets(Context& context, ast::Element& element);

}  // namespace vtc::lower
