// Source maps and SARIF name files by URL.
#pragma once

#include <string>
#include <string_view>

namespace vtc::cli {

/// Percent-encodes all that a URL would not read as part of a path.
std::string path_to_url(std::string_view path);

std::string json_data_url(std::string_view json);

}  // namespace vtc::cli
