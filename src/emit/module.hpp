// Turns the `with` form into strict-mode code, in one copy pass over its marks.
#pragma once

#include "emit/functions.hpp"
#include "emit/source_map.hpp"

namespace vtc::emit {

/// Writes `var render = …` and `var staticRenderFns = […]`. Fills `mappings` if the settings ask for a map.
void write_module(Context& context, const Functions& functions, Buffer& out, std::vector<Mapping>& mappings);

/// Writes the `with` form with a line end after each body, for a source map of it.
void write_bodies(const Functions& functions, Buffer& out, std::vector<Mapping>& mappings);

/// What stands in for the module of a template with errors.
inline constexpr Text kEmptyModule = u"var render = function () {}\nvar staticRenderFns = []\n";

}  // namespace vtc::emit
