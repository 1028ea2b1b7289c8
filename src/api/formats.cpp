#include "api/formats.hpp"

#include "api/imports.hpp"
#include "api/json_layout.hpp"
#include "api/utf8.hpp"

namespace vtc {
namespace {

std::string json_file(Text json, bool is_pretty) {
  Buffer indented;
  if (is_pretty) write_indented(indented, json);
  return to_utf8(is_pretty ? indented.view() : json) + '\n';
}

std::string functions_file(Pipeline& pipeline, bool is_pretty) {
  const emit::Functions& functions = pipeline.functions();
  Buffer json;
  write_quoted(json << u"{\"render\":", functions.body(0));
  json << u",\"staticRenderFns\":[";
  for (size_t i = 1; i < functions.ends.size(); ++i)
    write_quoted(json << Text(i == 1 ? u"" : u","), functions.body(i));
  json << Text(pipeline.context().settings.is_functional ? u"],\"functional\":true}" : u"]}");
  return json_file(json.view(), is_pretty);
}

std::string ast_file(Pipeline& pipeline, const Options& options) {
  if (pipeline.root() == nullptr) return "null\n";
  Buffer json;
  emit::write_ast(pipeline.context(), *pipeline.root(), {.has_ranges = options.ast_ranges}, json);
  return json_file(json.view(), options.pretty);
}

std::string module_file(Pipeline& pipeline, Format format) {
  const Settings& settings = pipeline.context().settings;
  std::string out = format == Format::Cjs ? "\"use strict\"\n" : "";
  constexpr size_t kRoomForExports = 160;
  out.reserve(pipeline.module().size() + kRoomForExports);
  append_utf8(out, pipeline.module().view());
  if (!out.ends_with('\n')) out += '\n';
  // With `_compiled`, Vue gives a functional component's context the helpers that a template needs.
  if (format == Format::Cjs) {
    out += "exports.render = render\nexports.staticRenderFns = staticRenderFns\n";
    if (settings.is_functional) out += "exports.functional = true\nexports._compiled = true\n";
    return out;
  }
  out += "export { render, staticRenderFns }\n";
  if (settings.is_functional) out += "export var functional = true, _compiled = true\n";
  if (settings.assets != nullptr) append_imports(out, pipeline);
  return out;
}

std::string source_map_file(Text mappings, Text file, const Options& options) {
  Buffer url;
  decode_utf8(options.source_url, url);
  Buffer json;
  write_quoted(json << u"{\"version\":3,\"sources\":[", url.view());
  write_quoted(json << u"],\"sourcesContent\":[", file);
  // A CommonJS module starts with one more line.
  json << u"],\"names\":[],\"mappings\":\"" << Text(options.format == Format::Cjs ? u";" : u"") << mappings
       << u"\"}";
  return json_file(json.view(), false);
}

}  // namespace

void write_output(Pipeline& pipeline, Text file, const Options& options, Result& result) {
  if (options.format == Format::Ast) {
    result.output = ast_file(pipeline, options);
  } else if (!result.ok() || options.format == Format::None) {
    return;
  } else if (options.format == Format::Json) {
    result.output = functions_file(pipeline, options.pretty);
  } else {
    result.output = module_file(pipeline, options.format);
    if (options.source_map) result.source_map = source_map_file(pipeline.mappings(), file, options);
  }
}

}  // namespace vtc
