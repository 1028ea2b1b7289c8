#include "api/formats.hpp"

#include "api/imports.hpp"
#include "api/json_layout.hpp"
#include "api/utf8.hpp"

namespace vtc {
namespace {

/// Each function that writes a file gives the limit that it met, if any.
using Failure = std::optional<Problem>;

Failure write_json(std::string& file, Buffer& json, bool is_pretty) {
  if (json.size() > kMaxOutputLength) return Problem::OutputTooLarge;
  if (!is_pretty) {
    append_utf8(file, (json << u'\n').view());
    return std::nullopt;
  }
  Buffer indented;
  write_indented(indented, json.view());
  json.reset();
  return write_json(file, indented, false);
}

Failure write_functions(std::string& file, Pipeline& pipeline, bool is_pretty) {
  const emit::Functions& functions = pipeline.functions();
  Buffer json;
  write_quoted(json << u"{\"render\":", functions.body(0));
  json << u",\"staticRenderFns\":[";
  for (size_t i = 1; i < functions.ends.size(); ++i)
    write_quoted(json << Text(i == 1 ? u"" : u","), functions.body(i));
  json << Text(pipeline.context().settings.is_functional ? u"],\"functional\":true}" : u"]}");
  pipeline.release();
  return write_json(file, json, is_pretty);
}

Failure write_tree(std::string& file, Pipeline& pipeline, const Options& options) {
  Buffer json;
  pipeline.functions().reset();
  if (pipeline.root() == nullptr) {
    json << u"null";
  } else if (const Failure failure = emit::write_ast(pipeline.context(), *pipeline.root(),
                                                     {.has_ranges = options.ast_ranges}, json)) {
    return failure;
  }
  pipeline.release();
  return write_json(file, json, options.pretty);
}

Failure write_module(std::string& out, Pipeline& pipeline, Format format) {
  const Settings& settings = pipeline.context().settings;
  out = format == Format::Cjs ? "\"use strict\"\n" : "";
  constexpr size_t kRoomForExports = 160;
  out.reserve(pipeline.module().size() + kRoomForExports);
  append_utf8(out, pipeline.module().view());
  if (!out.ends_with('\n')) out += '\n';
  // With `_compiled`, Vue gives a functional component's context the helpers that a template needs.
  if (format == Format::Cjs) {
    out += "exports.render = render\nexports.staticRenderFns = staticRenderFns\n";
    if (settings.is_functional) out += "exports.functional = true\nexports._compiled = true\n";
    return std::nullopt;
  }
  out += "export { render, staticRenderFns }\n";
  if (settings.is_functional) out += "export var functional = true, _compiled = true\n";
  if (settings.assets != nullptr && !append_imports(out, pipeline)) return Problem::OutputTooLarge;
  return std::nullopt;
}

Failure write_source_map(std::string& out, Pipeline& pipeline, Text file, const Options& options) {
  Buffer url;
  decode_utf8(options.source_url, url);
  Buffer json;
  write_quoted(json << u"{\"version\":3,\"sources\":[", url.view());
  write_quoted(json << u"],\"sourcesContent\":[", file);
  // A CommonJS module starts with one more line.
  json << u"],\"names\":[],\"mappings\":\"" << Text(options.format == Format::Cjs ? u";" : u"")
       << pipeline.mappings() << u"\"}";
  pipeline.release();
  return write_json(out, json, false);
}

}  // namespace

std::optional<Problem> write_output(Pipeline& pipeline, Text file, const Options& options, Result& result) {
  if (options.format == Format::Ast) return write_tree(result.output, pipeline, options);
  if (!result.ok() || options.format == Format::None) return std::nullopt;
  if (options.format == Format::Json) return write_functions(result.output, pipeline, options.pretty);
  const Failure failure = write_module(result.output, pipeline, options.format);
  return failure || !options.source_map ? failure
                                        : write_source_map(result.source_map, pipeline, file, options);
}

}  // namespace vtc
