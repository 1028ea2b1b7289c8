// Shell patterns, the same on every platform: Windows has no fnmatch.
#pragma once

#include <string_view>

namespace vtc::cli {

/// Knows `*`, which also matches slashes, `?`, `[a-z]`, `[!a-z]`, and `\` before a character that stands for
/// itself.
bool matches_glob(std::string_view pattern, std::string_view text);

}  // namespace vtc::cli
