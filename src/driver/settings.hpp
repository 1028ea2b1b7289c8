// The options of one compile, as the core takes them. The caller owns all text.
#pragma once

#include <span>

#include "driver/vue_version.hpp"
#include "support/text.hpp"

namespace vtc {

/// What becomes of white space between tags.
enum class Spacing : uint8_t { Preserve, Condense, Remove };

/// A name that `<script setup>` declares.
struct SetupBinding {
  enum class Kind : uint8_t { Constant, ReactiveConstant, Let, Ref, MaybeRef, Other };
  Text name;
  Kind kind;
};

/// An attribute whose static value names a file. The tag `*` stands for all.
struct AssetName {
  Text tag;
  Text name;
};

struct AssetSettings {
  /// Besides the built-in ones, and in their place for the same tag. An empty name stands for none.
  std::span<const AssetName> attributes{};
  Text base{};
  bool includes_absolute = false;
};

struct Settings {
  /// Neither may be empty.
  Text open_delimiter = u"{{";
  Text close_delimiter = u"}}";
  Spacing spacing = Spacing::Preserve;
  bool keeps_comments = false;
  bool optimizes = true;
  bool decodes_line_ends = false;
  bool permits_side_effect_tags = false;
  bool is_for_server = false;
  Text scope_id{};
  VueVersion vue_version{};
  /// `f<T>(x)` is a call. What is valid only as TypeScript is read as such either way.
  bool is_typescript = false;
  bool memoizes = false;

  bool is_script_setup = false;
  std::span<const SetupBinding> bindings{};
  /// Set to turn asset URLs into `require` calls.
  const AssetSettings* assets = nullptr;

  bool has_source_map = false;

  /// Write a strict-mode module, not the `with` form. The rest applies only to modules.
  bool is_module = false;
  /// Check all that a module needs, but do not write it.
  bool is_dry_run = false;
  bool is_functional = false;
  bool is_production = false;
  bool is_pretty = false;
};

}  // namespace vtc
