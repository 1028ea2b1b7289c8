// A piece of the render function, with the facts that splicing it needs.
#pragma once

#include <optional>
#include <span>

#include "js/characters.hpp"
#include "js/facts.hpp"

namespace vtc::ast {

struct Code {
  enum class Kind : uint8_t {
    Written,   ///< JavaScript as the template or a hook has it.
    Composed,  ///< JavaScript that we put together. Each name has its origin; an empty one marks an
               ///< expression.
    String,    ///< Not JavaScript yet: `text` is the value, and is quoted when written.
  };

  Text text;
  const js::Name* names = nullptr;
  uint32_t name_count = 0;
  Kind kind = Kind::Written;
  bool is_sequence = false;
  bool ends_in_line_comment = false;
  bool is_string_literal = false;

  static Code string(Text value) { return {.text = value, .kind = Kind::String}; }
  /// JavaScript with no variables.
  static Code constant(Text code) { return {.text = code, .kind = Kind::Composed}; }

  [[nodiscard]] bool is_string() const { return kind == Kind::String; }
  /// The string that it stands for, if that is plain to see.
  [[nodiscard]] std::optional<Text> constant_string(Arena& arena) const {
    if (is_string()) return text;
    if (!is_string_literal) return std::nullopt;
    return js::unescape(text.substr(1, text.size() - 2), arena);
  }
  [[nodiscard]] std::span<const js::Name> free_names() const { return {names, name_count}; }
  [[nodiscard]] Text spelling(const js::Name& name) const { return {text.data() + name.offset, name.length}; }
};

}  // namespace vtc::ast
