#include "cli/urls.hpp"

#include <cctype>
#include <cstdint>

#include "cli/system.hpp"

namespace vtc::cli {

std::string path_to_url(std::string_view path) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  const std::string root = to_text(to_path(path).root_name());
  std::string url;
  if (root.ends_with(':')) {
    url = "file:///" + root;
    path.remove_prefix(root.size());
  } else if (path.starts_with('/')) {
    // The root of a share already is //host.
    url = root.empty() ? "file://" : "file:";
  }
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    if (std::isalnum(byte) != 0 || std::string_view("/-._~@+").find(c) != std::string_view::npos) {
      url += c;
    } else {
      url += {'%', kHexDigits[byte >> 4], kHexDigits[byte & 15]};
    }
  }
  return url;
}

std::string json_data_url(std::string_view json) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string url = "data:application/json;charset=utf-8;base64,";
  for (size_t at = 0; at < json.size(); at += 3) {
    const std::string_view group = json.substr(at, 3);
    uint32_t bits = 0;
    for (size_t i = 0; i < group.size(); ++i)
      bits |= uint32_t{static_cast<uint8_t>(group[i])} << (16 - 8 * i);
    for (size_t i = 0; i < 4; ++i) url += i <= group.size() ? kDigits[(bits >> (18 - 6 * i)) & 63] : '=';
  }
  return url;
}

}  // namespace vtc::cli
