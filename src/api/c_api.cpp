#include "vtc/vtc.h"
#include "vtc/vtc.hpp"

namespace {

vtc::Options convert(const vtc_options& given, const char* vue_version) {
  const auto has = [&](vtc_flag flag) { return (given.flags & flag) != 0; };
  vtc::Options options;
  options.format = static_cast<vtc::Format>(given.format);
  options.whitespace = static_cast<vtc::Whitespace>(given.whitespace);
  options.component = has(VTC_COMPONENT);
  options.comments = has(VTC_COMMENTS);
  options.optimize = !has(VTC_NO_OPTIMIZE);
  options.decode_newlines = has(VTC_DECODE_NEWLINES);
  options.side_effect_tags = has(VTC_SIDE_EFFECT_TAGS);
  options.ssr = has(VTC_SSR);
  options.functional = has(VTC_FUNCTIONAL);
  options.production = has(VTC_PRODUCTION);
  options.pretty = has(VTC_PRETTY);
  options.source_map = has(VTC_SOURCE_MAP);
  options.ast_ranges = has(VTC_AST_RANGES);
  options.memoize = has(VTC_MEMOIZE);
  options.typescript = has(VTC_TYPESCRIPT);
  if (has(VTC_ASSETS)) options.assets.emplace();
  if (given.open_delimiter != nullptr) options.open_delimiter = given.open_delimiter;
  if (given.close_delimiter != nullptr) options.close_delimiter = given.close_delimiter;
  if (given.scope_id != nullptr) options.scope_id = given.scope_id;
  if (given.source_url != nullptr) options.source_url = given.source_url;
  if (vue_version != nullptr) options.vue_version = vue_version;
  return options;
}

unsigned flags_for(const vtc::ExternalTemplate& external, unsigned component_flags) {
  unsigned flags = component_flags & ~unsigned{VTC_COMPONENT};
  if (external.options.functional) flags |= VTC_FUNCTIONAL;
  if (external.options.typescript) flags |= VTC_TYPESCRIPT;
  return flags;
}

class OwnedResult : public vtc_result {
 public:
  OwnedResult(vtc::Result result, unsigned flags) : vtc_result(), result_(std::move(result)) {
    for (const vtc::Diagnostic& item : result_.diagnostics) {
      const auto& [start, end] = item.span;
      views_.push_back({item.severity == vtc::Severity::Error ? 1 : 0, item.code.c_str(),
                        item.summary.c_str(), item.advice.c_str(), start.offset, end.offset, start.line,
                        start.column});
    }
    output = result_.output.c_str();
    output_size = result_.output.size();
    source_map = result_.source_map.c_str();
    template_src = result_.external ? result_.external->src.c_str() : "";
    template_flags = result_.external ? flags_for(*result_.external, flags) : 0;
    error_count = result_.error_count;
    diagnostic_count = views_.size();
    diagnostics = views_.data();
  }

 private:
  vtc::Result result_;
  std::vector<vtc_diagnostic> views_;
};

}  // namespace

const char* vtc_version() { return vtc::version(); }

vtc_result* vtc_compile(const char* source, size_t size, const vtc_options* options) {
  return vtc_compile_for_vue(source, size, options, nullptr);
}

vtc_result* vtc_compile_for_vue(const char* source, size_t size, const vtc_options* options,
                                const char* vue_version) {
  const vtc_options given = options != nullptr ? *options : vtc_options{};
  try {
    return new OwnedResult(vtc::compile({source, size}, convert(given, vue_version)), given.flags);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void vtc_result_free(vtc_result* result) { delete static_cast<OwnedResult*>(result); }
