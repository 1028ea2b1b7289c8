// What the stages of one compile share. It is reused from compile to compile, to keep its memory.
#pragma once

#include <optional>

#include "driver/hooks.hpp"
#include "driver/settings.hpp"
#include "html/references.hpp"
#include "js/parser.hpp"
#include "support/deep_stack.hpp"
#include "support/name_stack.hpp"
#include "support/report.hpp"
#include "support/spelling.hpp"

namespace vtc {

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

  void clear() { names_.reset(); }

 private:
  std::span<const SetupBinding> bindings_;
  NameStack names_;
};

struct Context {
  Text source;       ///< Without the white space at its end; offsets count from its true start.
  Offset start = 0;  ///< After the white space at its start.
  Settings settings;
  Hooks* hooks = nullptr;
  uint32_t hook_points = 0;

  Arena arena;
  DeepStack stack;
  Report report;
  Locator locator;
  BindingIndex bindings;
  js::Parser js;
  html::Decoder decoder{arena, locator};
  // Memory that a stage uses for a moment.
  Buffer composed_text;
  std::vector<js::Name> composed_names;
  NameStack variables;

  ast::Element* root = nullptr;
  bool has_once = false;
  /// Some element has `v-for` or is a scoped slot.
  bool has_variables = false;
  /// One of those variables has a name like ours: it starts with `_` or `$`.
  bool may_hide_helpers = false;
  /// One is `Array`, or starts with `$$`, as names in the code of `v-model` do.
  bool hides_array = false;
  bool may_hide_model_variables = false;
  /// For an old toolchain: some code is too new and can be lowered, or cannot and has its tip.
  bool has_newer_syntax = false;
  bool has_unlowered_syntax = false;
  /// All names with a leading `_` that the template declares, there or inside an expression.
  NameStack underscored_names;
  /// The names that erased types refer to, as `A` and `b` in `A<typeof b.c>`, with repeats. Scopes play no
  /// part.
  List<Text> type_names;
  /// What memoized code calls the inputs and the cells of a part. Empty until the parts are planned.
  Text inputs_name;
  Text cells_name;
  std::optional<uint32_t> known_source_hash;
  /// The elements that have directives to lower.
  List<ast::Element*> directive_owners;

  [[nodiscard]] bool has_hook(uint32_t any_point) const { return (hook_points & any_point) != 0; }
  const ast::Code* keep(const ast::Code& code) { return arena.make<ast::Code>(code); }

  /// Makes generated names and numbers particular to this template.
  uint32_t source_hash() {
    if (!known_source_hash) known_source_hash = hash(source);
    return *known_source_hash;
  }

  /// How long the output may get, with the memory that the input and the tree leave.
  [[nodiscard]] Offset output_room() const {
    // As a static function, in the `with` form, in the module and in the caller's hands.
    constexpr size_t kBytesPerUnit = 4 * sizeof(char16_t);
    const size_t left = kMaxBytesWithOutput - std::min(arena.bytes(), kMaxBytesWithOutput);
    return static_cast<Offset>(std::min<size_t>(left / kBytesPerUnit, kMaxOutputLength));
  }
  void refuse_output() {
    report.refuse(Problem::OutputTooLarge, root == nullptr ? kNoRange : root->opening());
  }

  /// `name`, which starts with `_`, with as many `$` after it as make it differ from all of the template's.
  Text unused_name(Text name) {
    while (underscored_names.find(name) != kNowhere) name = concatenate(name, u"$", arena);
    return name;
  }
};

}  // namespace vtc
