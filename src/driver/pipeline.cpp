#include "driver/pipeline.hpp"

#include "lower/assets.hpp"
#include "lower/directives.hpp"
#include "lower/es5/lower.hpp"
#include "optimize/memo_parts.hpp"
#include "optimize/scopes.hpp"
#include "optimize/server_strings.hpp"
#include "optimize/static_trees.hpp"
#include "sfc/used_names.hpp"
#include "support/limits.hpp"

namespace vtc {
namespace {

using Writer = emit::CodeWriter;

unsigned tracking_for(const Context& context) {
  const Settings& settings = context.settings;
  if (settings.is_dry_run) return 0;
  return (settings.is_module ? Writer::kNames : 0) | (settings.has_source_map ? Writer::kOrigins : 0) |
         (settings.is_module && settings.is_pretty ? Writer::kLayout : 0) |
         (context.may_hide_helpers ? Writer::kHiding : 0);
}

}  // namespace

bool Pipeline::start(Text source, const Settings& settings, Hooks* hooks) {
  release();
  is_used_ = true;
  const bool fits = source.size() <= kMaxInputLength;
  if (!fits) context_.report.add(Problem::InputTooLarge, {0, 0});
  context_.source = fits ? source : source.substr(0, 0);
  context_.arena.charge(2 * sizeof(char16_t) * context_.source.size());
  context_.start = 0;
  context_.settings = settings;
  context_.settings.memoizes &= !settings.is_for_server && !settings.is_functional && !settings.is_dry_run;
  context_.hooks = hooks;
  context_.hook_points = hooks == nullptr ? 0 : hooks->points;
  context_.locator.reset(context_.source);
  if (!settings.bindings.empty()) context_.bindings.assign(settings.bindings);
  return fits;
}

void Pipeline::compile(Text source, const Settings& settings, Hooks* hooks, const Placement* placement) {
  const bool fits = start(source, settings, hooks);
  if (placement != nullptr) context_.arena.charge(placement->held_bytes);
  if (!settings.vue_version.is_supported()) {
    context_.report.add(Problem::UnsupportedVue, {0, 0});
  } else if (fits) {
    parse(source);
  }
  if (!context_.stack.run([this] { translate(); })) context_.report.refuse(Problem::NoThread, {0, 0});
  finish(source, placement);
}

void Pipeline::parse(Text source) {
  const Range content = trimmed(source, {0, length(source)});
  context_.source = slice(source, 0, content.end);
  context_.start = content.start;
  parse::parse_template(context_, scratch_);
  if (context_.arena.is_full()) context_.report.refuse_for_memory({content.end - 1, content.end});
  if (context_.report.is_refused()) {
    context_.root = nullptr;
    context_.stack.is_needed = false;
  }
  if (source.size() > kMaxParts) release_scratch();
}

void Pipeline::translate() {
  if (context_.root != nullptr) transform(*context_.root);
  if (!context_.report.is_refused()) emit();
}

void Pipeline::emit() {
  const Settings& settings = context_.settings;
  const bool hooks_write_code = context_.has_hook(Hooks::kData | Hooks::kCode);
  const bool memoizes = settings.memoizes && context_.root != nullptr && !has_errors();
  functions_.start(tracking_for(context_));
  // Code is about as long as its template, and one large block is cheaper than many steps of growth.
  functions_.code.text.room(context_.source.size() + context_.source.size() / 2);
  if (functions_.code.tracks(Writer::kNames)) functions_.code.marks.reserve(context_.source.size() / 8);
  // Hooks see the tree, and the code, as they would without `memoize`. A `v-once` tree keeps its number too:
  // that is its key, which in a slot stands beside those of another template.
  if (memoizes && (hooks_write_code || context_.has_once)) emit::rehearse_client(context_, functions_);
  if (memoizes && hooks_write_code) optimize::resolve_scopes(context_, *context_.root);
  if (memoizes) {
    call_last_hook();
    optimize::plan_memoized_parts(context_, *context_.root);
  }
  (settings.is_for_server ? emit::emit_server : emit::emit_client)(context_, functions_);
  if (!memoizes) call_last_hook();
  // Those hooks may add code whose names nothing has matched with the variables around it.
  functions_.has_foreign_code |= settings.is_module && hooks_write_code;
}

void Pipeline::call_last_hook() {
  if (context_.root != nullptr && context_.has_hook(Hooks::kEmitted))
    context_.hooks->transform(Hooks::kEmitted, *context_.root);
}

void Pipeline::transform(ast::Element& root) {
  const Settings& settings = context_.settings;
  if (context_.has_hook(Hooks::kParsed)) context_.hooks->transform(Hooks::kParsed, root);
  if (settings.optimizes && !settings.is_for_server) optimize::mark_static_trees(context_, root);
  lower::lower_directives(context_);
  if (context_.has_variables || context_.has_once) optimize::resolve_scopes(context_, root);
  if (settings.is_for_server) optimize::mark_server_strings(context_, root);
}

void Pipeline::compile_functions(std::span<const Text> bodies, const Settings& settings) {
  start({}, settings, nullptr);
  functions_.start(0);
  for (const Text body : bodies) functions_.ends.push_back((functions_.code << body).size());
  functions_.has_foreign_code = true;
  finish({}, nullptr);
}

void Pipeline::finish(Text source, const Placement* placement) {
  // A module can reuse this memory.
  if (context_.settings.is_module) functions_.hoisted.reset();
  if (functions_.has_foreign_code && !has_errors()) emit::adopt_foreign_code(context_, functions_);
  if (context_.settings.vue_version.has_old_toolchain() && !has_errors())
    lower::lower_newer_syntax(context_, functions_);
  if (context_.settings.is_module && !context_.settings.is_dry_run && !has_errors())
    emit::write_module(context_, functions_, module_, mappings_);
  const auto check_size = [&] {
    if (std::max(module_.size(), functions_.code.size()) + encoded_mappings_.size() > context_.output_room())
      context_.refuse_output();
  };
  check_size();
  if (context_.settings.has_source_map && !has_errors()) {
    map_origins(source, placement);
    check_size();
  }
  if (context_.report.is_refused()) {
    encoded_mappings_.reset();
    functions_.reset();
    functions_.start(0);
    functions_.ends.push_back(0);
  }
  if (context_.settings.is_module && has_errors()) {
    module_.clear();
    module_ << emit::kEmptyModule;
    mappings_.clear();
  }
  context_.report.sort();
  if (placement != nullptr) context_.report.move(placement->shifts);
}

void Pipeline::map_origins(Text source, const Placement* placement) {
  if (!context_.settings.is_module) emit::write_bodies(functions_, module_, mappings_);
  for (emit::Mapping& mapping : mappings_) {
    if (placement != nullptr && mapping.original != kNowhere)
      mapping.original = unshift(placement->shifts, mapping.original);
  }
  emit::write_mappings(encoded_mappings_, mappings_, module_.view(),
                       placement != nullptr ? placement->file : source);
}

Text Pipeline::require_asset(Text tag, Text attribute, Text value, const Settings& settings) {
  start({}, settings, nullptr);
  ast::Element& element = *ast::make_element(context_.arena, tag, html::classify_tag(tag), nullptr);
  element.attrs.push(context_.arena, {{attribute}, ast::Code::string(value)});
  lower::require_assets(context_, element);
  return element.attrs[0].value.is_string() ? Text() : element.attrs[0].value.text;
}

List<sfc::Block> Pipeline::split(Text file, sfc::Options options) {
  start(file, {.open_delimiter = options.open_delimiter, .close_delimiter = options.close_delimiter},
        nullptr);
  const List<sfc::Block> blocks = sfc::split(context_, scratch_, options);
  context_.report.sort();
  return blocks;
}

List<Text> Pipeline::used_names(Text source, bool is_typescript) {
  compile(source, {.optimizes = false,
                   .permits_side_effect_tags = true,
                   .is_typescript = is_typescript,
                   .is_module = true});
  return sfc::find_used_names(context_, functions_);
}

void Pipeline::release_scratch() {
  context_.js.release_excess();
  context_.decoder.reset();
  context_.composed_text.reset();
  reset_scratch(context_.composed_names);
  scratch_.reset();
}

void Pipeline::release() {
  if (!std::exchange(is_used_, false)) return;
  context_.root = nullptr;
  context_.stack.is_needed = false;
  context_.has_once = context_.has_variables = context_.may_hide_helpers = false;
  context_.hides_array = context_.may_hide_model_variables = false;
  context_.has_newer_syntax = context_.has_unlowered_syntax = false;
  context_.inputs_name = {};
  context_.known_source_hash.reset();
  context_.directive_owners = {};
  context_.type_names = {};
  context_.arena.reset();
  context_.report.reset();
  context_.locator.reset({});
  context_.bindings.clear();
  release_scratch();
  context_.variables.reset();
  context_.underscored_names.reset();
  functions_.reset();
  module_.reset();
  reset_scratch(mappings_);
  encoded_mappings_.reset();
}

}  // namespace vtc
