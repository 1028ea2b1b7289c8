#include "driver/pipeline.hpp"

#include "optimize/server_strings.hpp"
#include "optimize/static_trees.hpp"
#include "parse/assets.hpp"
#include "parse/directives.hpp"
#include "support/limits.hpp"

namespace vtc {
namespace {

using Writer = ast::CodeWriter;

unsigned tracking_for(const ast::Context& context) {
  const ast::Settings& settings = context.settings;
  if (!settings.is_module) return context.has_once ? Writer::kScopes : 0;
  if (settings.is_dry_run) return Writer::kScopes;
  return Writer::kScopes | Writer::kNames | (settings.has_source_map ? Writer::kOrigins : 0) |
         (settings.is_pretty ? Writer::kLayout : 0);
}

}  // namespace

bool Pipeline::start(Text source, const ast::Settings& settings, ast::Hooks* hooks) {
  release();
  is_used_ = true;
  const bool fits = source.size() <= kMaxInputLength;
  if (!fits) context_.report.add(Problem::InputTooLarge, {0, 0});
  context_.source = fits ? source : source.substr(0, 0);
  context_.start = 0;
  context_.settings = settings;
  context_.hooks = hooks;
  context_.hook_points = hooks == nullptr ? 0 : hooks->points;
  context_.locator.reset(context_.source);
  if (!settings.bindings.empty()) context_.bindings.assign(settings.bindings);
  context_.composer.start(Writer::kNames | (settings.has_source_map ? Writer::kOrigins : 0));
  return fits;
}

void Pipeline::compile(Text source, const ast::Settings& settings, ast::Hooks* hooks,
                       const Placement* placement) {
  const bool fits = start(source, settings, hooks);
  if (!settings.vue_version.is_supported()) {
    context_.report.add(Problem::UnsupportedVue, {0, 0});
  } else if (fits) {
    const Range content = trimmed(source, {0, length(source)});
    context_.source = slice(source, 0, content.end);
    context_.start = content.start;
    parse::parse_template(context_, scratch_);
  }
  if (context_.root != nullptr) transform(*context_.root);
  functions_.start(tracking_for(context_));
  // Code is about as long as its template, and one large block is cheaper than many steps of growth.
  functions_.code.text.room(context_.source.size() + context_.source.size() / 2);
  if (functions_.code.tracks(Writer::kNames)) functions_.code.marks.reserve(context_.source.size() / 8);
  (settings.is_for_server ? emit::emit_server : emit::emit_client)(context_, functions_);
  if (context_.root != nullptr && context_.has_hook(ast::Hooks::kEmitted))
    hooks->transform(ast::Hooks::kEmitted, *context_.root);
  finish(source, placement);
}

void Pipeline::transform(ast::Element& root) {
  const ast::Settings& settings = context_.settings;
  if (context_.has_hook(ast::Hooks::kParsed)) context_.hooks->transform(ast::Hooks::kParsed, root);
  if (settings.optimizes && !settings.is_for_server) optimize::mark_static_trees(context_, root);
  parse::lower_directives(context_);
  if (settings.is_for_server) optimize::mark_server_strings(context_, root);
}

void Pipeline::compile_functions(std::span<const Text> bodies, const ast::Settings& settings) {
  start({}, settings, nullptr);
  functions_.start(0);
  for (const Text body : bodies) functions_.ends.push_back((functions_.code << body).size());
  functions_.has_foreign_code = true;
  finish({}, nullptr);
}

void Pipeline::finish(Text source, const Placement* placement) {
  if (functions_.has_foreign_code && !has_errors()) emit::adopt_foreign_code(context_, functions_);
  if (context_.settings.is_module && !context_.settings.is_dry_run && !has_errors())
    emit::write_module(context_, functions_, module_, mappings_);
  if (std::max(module_.size(), functions_.code.size()) > kMaxOutputLength) {
    if (!has_errors()) context_.report.add(Problem::OutputTooLarge, {0, 0});
    functions_.start(0);
    functions_.ends.push_back(0);
  }
  if (context_.settings.is_module && has_errors()) {
    module_.clear();
    module_ << emit::kEmptyModule;
    mappings_.clear();
  }
  context_.report.sort();
  if (placement != nullptr) {
    context_.report.move(placement->shifts);
    for (emit::Mapping& mapping : mappings_) mapping.original = unshift(placement->shifts, mapping.original);
  }
  if (!mappings_.empty())
    emit::write_mappings(encoded_mappings_, mappings_, module_.view(),
                         placement != nullptr ? placement->file : source);
}

Text Pipeline::require_asset(Text tag, Text attribute, Text value, const ast::Settings& settings) {
  start({}, settings, nullptr);
  ast::Element& element = *ast::make_element(context_.arena, tag, html::classify_tag(tag), nullptr);
  element.attrs.push(context_.arena, {{attribute}, ast::Code::string(value)});
  parse::require_assets(context_, element);
  return element.attrs[0].value.is_string() ? Text() : element.attrs[0].value.text;
}

List<sfc::Block> Pipeline::split(Text file, sfc::Options options) {
  start(file, {.open_delimiter = options.open_delimiter, .close_delimiter = options.close_delimiter},
        nullptr);
  const List<sfc::Block> blocks = sfc::split(context_, scratch_, options);
  context_.report.sort();
  return blocks;
}

void Pipeline::release() {
  if (!std::exchange(is_used_, false)) return;
  context_.root = nullptr;
  context_.has_once = false;
  context_.directive_owners = {};
  context_.arena.reset();
  context_.report.reset();
  context_.locator.reset({});
  context_.bindings.clear();
  context_.js.release_excess();
  context_.decoder.reset();
  context_.composer.reset();
  scratch_.reset();
  functions_.reset();
  module_.reset();
  reset_scratch(mappings_);
  encoded_mappings_.reset();
}

}  // namespace vtc
