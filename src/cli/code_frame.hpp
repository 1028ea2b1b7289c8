// Writes a diagnostic for people to read.
#pragma once

#include "vtc/vtc.hpp"

namespace vtc::cli {

/// With U+FFFD for what is not UTF-8, and for what a terminal would act on.
std::string printable(std::string_view text);

/// Shows the place in `source`, if it is given. The length does not depend on that of the line.
void write_frame(std::string& out, const Diagnostic& diagnostic, std::string_view file_name,
                 std::optional<std::string_view> source, bool has_colour);

}  // namespace vtc::cli
