// Checks the public options.
#include <utf8.h>

#include "driver/vue_version.hpp"
#include "vtc/vtc.hpp"

namespace vtc {
namespace {

bool is_all_utf8(const Options& options) {
  bool is_valid = true;
  const auto check = [&](const auto&... texts) {
    is_valid = is_valid && (utf8::is_valid(texts.begin(), texts.end()) && ...);
  };
  check(options.open_delimiter, options.close_delimiter, options.scope_id, options.source_url);
  if (options.bindings) {
    for (const Binding& binding : *options.bindings) check(binding.name);
  }
  if (options.assets) {
    check(options.assets->base);
    for (const AssetAttribute& attribute : options.assets->attributes) check(attribute.tag, attribute.name);
  }
  return is_valid;
}

}  // namespace

std::string find_fault(const Options& options) {
  if (options.format < Format::Esm || options.format > Format::None) return "the format is unknown";
  if (options.whitespace < Whitespace::Preserve || options.whitespace > Whitespace::Remove)
    return "the white space rule is unknown";
  if (options.open_delimiter.empty() || options.close_delimiter.empty()) return "a delimiter cannot be empty";
  if (!is_all_utf8(options)) return "the text of an option is not UTF-8";
  if (!parse_vue_version<char>(options.vue_version))
    return "the Vue version must be written as 2.6 or 2.6.14";
  if (options.format == Format::Json && options.source_map) return "a source map needs the format esm or cjs";
  if (options.format == Format::Json && options.assets) return "importing assets needs the format esm or cjs";
  return {};
}

}  // namespace vtc
