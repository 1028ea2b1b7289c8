// A piece of the render function, with the facts that splicing it needs.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "js/characters.hpp"
#include "js/facts.hpp"

namespace vtc::ast {

struct Code {
  enum class Kind : uint8_t {
    Written,   ///< JavaScript as the template or a hook has it.
    Composed,  ///< JavaScript that we put together. Each name has its origin.
    String,    ///< Not JavaScript yet: `text` is the value, and is quoted when written.
  };

  Text text;
  js::Name* names = nullptr;
  uint32_t name_count = 0;
  Kind kind = Kind::Written;
  /// What an expression is at its top. Special if that is not known.
  js::Syntax syntax = js::Syntax::Special;
  bool ends_in_line_comment = false;
  bool has_this = false;

  static Code string(Text value) {
    return {.text = value, .kind = Kind::String, .syntax = js::Syntax::String};
  }
  static Code constant(Text word) {
    return {.text = word, .kind = Kind::Composed, .syntax = js::Syntax::Constant};
  }

  [[nodiscard]] bool is(js::Syntax wanted) const { return syntax == wanted; }
  [[nodiscard]] bool is_string() const { return kind == Kind::String; }
  /// The string that it stands for, if that is plain to see.
  [[nodiscard]] std::optional<Text> constant_string(Arena& arena) const {
    if (is_string()) return text;
    if (!is(js::Syntax::String)) return std::nullopt;
    return js::unescape(text.substr(1, text.size() - 2), arena);
  }
  [[nodiscard]] std::span<js::Name> free_names() const { return {names, name_count}; }
  [[nodiscard]] Text spelling(const js::Name& name) const { return slice(text, name.range()); }

  /// A copy of a part, with the free names in it.
  [[nodiscard]] Code part(Range range, Arena& arena, js::Syntax top = js::Syntax::Special) const {
    const auto from = [&](Offset offset) {
      return std::partition_point(names, names + name_count,
                                  [=](const js::Name& name) { return name.offset < offset; });
    };
    const std::span<js::Name> inside = arena.copy<js::Name>({from(range.start), from(range.end)});
    for (js::Name& name : inside) name.offset -= range.start;
    return {
        slice(text, range), inside.data(), static_cast<uint32_t>(inside.size()), kind, top, false, has_this};
  }
  [[nodiscard]] Code part(const js::Term& term, Arena& arena) const {
    return part(term.range(), arena, term.syntax);
  }
};

/// Code in a place where commas cannot split it, so that it needs no parentheses.
struct Enclosed {
  const Code& code;
};

/// A member of the instance that generated code calls.
template <size_t N>
struct Helper {
  const char16_t (&name)[N];
};
template <size_t N>
Helper(const char16_t (&)[N]) -> Helper<N>;

}  // namespace vtc::ast
