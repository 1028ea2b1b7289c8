#include "api/core_settings.hpp"

#include "api/utf8.hpp"

namespace vtc {
namespace {

SetupBinding::Kind binding_kind(std::string_view name) {
  using Kind = SetupBinding::Kind;
  if (name == "setup-const") return Kind::Constant;
  if (name == "setup-reactive-const") return Kind::ReactiveConstant;
  if (name == "setup-let") return Kind::Let;
  if (name == "setup-ref") return Kind::Ref;
  return name == "setup-maybe-ref" ? Kind::MaybeRef : Kind::Other;
}

}  // namespace

Text CoreSettings::keep(std::string_view text) {
  scratch_.clear();
  decode_utf8(text, scratch_);
  return arena_.copy(scratch_.view());
}

Settings CoreSettings::convert(const Options& options) {
  arena_.reset();
  Settings settings;
  settings.open_delimiter = keep(options.open_delimiter);
  settings.close_delimiter = keep(options.close_delimiter);
  settings.spacing = options.whitespace == Whitespace::Condense ? Spacing::Condense
                     : options.whitespace == Whitespace::Remove ? Spacing::Remove
                                                                : Spacing::Preserve;
  settings.keeps_comments = options.comments;
  settings.optimizes = options.optimize;
  settings.decodes_line_ends = options.decode_newlines;
  settings.permits_side_effect_tags = options.side_effect_tags;
  settings.is_for_server = options.ssr;
  settings.vue_version = parse_vue_version<char>(options.vue_version).value_or(VueVersion());
  settings.is_typescript = options.typescript;
  settings.memoizes = options.memoize && options.format != Format::Ast;
  if (!options.scope_id.empty()) settings.scope_id = keep(options.scope_id);

  const bool writes_module = options.format == Format::Esm || options.format == Format::Cjs;
  settings.is_module = writes_module || options.format == Format::None;
  settings.is_dry_run = options.format == Format::None;
  settings.is_functional = options.functional;
  settings.is_production = options.production;
  settings.is_pretty = writes_module && options.pretty;
  settings.has_source_map = writes_module && options.source_map;

  if (options.bindings) {
    bindings_.clear();
    for (const Binding& binding : *options.bindings) {
      if (binding.kind.starts_with("setup"))
        bindings_.push_back({keep(binding.name), binding_kind(binding.kind)});
    }
    settings.is_script_setup = true;
    settings.bindings = bindings_;
  }
  if (options.assets) {
    asset_attributes_.clear();
    for (const AssetAttribute& attribute : options.assets->attributes)
      asset_attributes_.push_back({keep(attribute.tag), keep(attribute.name)});
    assets_ = {asset_attributes_, keep(options.assets->base), options.assets->include_absolute};
    settings.assets = &assets_;
  }
  return settings;
}

}  // namespace vtc
