// What the stages of one compile share. It is reused from compile to compile, to keep its memory.
#pragma once

#include "ast/code_writer.hpp"
#include "ast/hooks.hpp"
#include "ast/settings.hpp"
#include "html/references.hpp"
#include "js/parser.hpp"
#include "support/report.hpp"

namespace vtc::ast {

/// Finds the names that `<script setup>` declares.
class BindingIndex {
 public:
  void assign(std::span<const SetupBinding> bindings) {
    bindings_ = bindings;
    names_.truncate(0);
    for (const SetupBinding& binding : bindings) names_.declare(binding.name);
  }

  [[nodiscard]] const SetupBinding* find(Text name) const {
    const uint32_t at = names_.find(name);
    return at == kNowhere ? nullptr : &bindings_[at];
  }

  void clear() {
    if (names_.size() != 0) names_ = {};
  }

 private:
  std::span<const SetupBinding> bindings_;
  Scopes names_;
};

struct Context {
  Text source;       ///< Without the white space at its end; offsets count from its true start.
  Offset start = 0;  ///< After the white space at its start.
  Settings settings;
  Hooks* hooks = nullptr;
  uint32_t hook_points = 0;

  Arena arena;
  Report report;
  Locator locator;
  BindingIndex bindings;
  js::Parser js;
  html::Decoder decoder{arena, locator};
  /// For code that the parser puts together, such as filter calls.
  CodeWriter composer{locator};

  Element* root = nullptr;
  bool has_once = false;
  /// The elements that have directives to lower.
  List<Element*> directive_owners;

  [[nodiscard]] bool has_hook(uint32_t any_point) const { return (hook_points & any_point) != 0; }
  const Code* keep(const Code& code) { return arena.make<Code>(code); }
  /// All that was written to `composer`.
  Code composed() { return composer.take(arena); }
};

}  // namespace vtc::ast
