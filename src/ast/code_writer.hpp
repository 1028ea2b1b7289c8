// Writes JavaScript into one buffer and, when asked, records marks on it. Modules, layout and source maps are
// made from the marks, so nothing has to parse the output.
#pragma once

#include "ast/code.hpp"
#include "ast/scopes.hpp"
#include "support/locator.hpp"
#include "support/quote.hpp"

namespace vtc::ast {

struct Mark {
  enum class Kind : uint8_t {
    FreeName,   ///< A module has to prefix it.
    Shorthand,  ///< A free name that is also an object's key.
    Deleted,    ///< A free name after `delete`.
    Origin,     ///< What starts here came from `origin`.
    WithHead,   ///< `with(this){`, `length` long.
    WithEnd,    ///< Its `}`.
    Indent,     ///< Starts a deeper line.
    Dedent,     ///< Starts a shallower line.
    Break,      ///< Starts a line.
    SoftBreak,  ///< Starts a line if this one would grow too long.
  };

  Offset at;
  Offset origin;
  Offset length;
  Kind kind;
};

/// A function of Vue's runtime, or a global, that generated code calls.
template <size_t N>
struct Helper {
  const char16_t (&name)[N];
};
template <size_t N>
Helper(const char16_t (&)[N]) -> Helper<N>;

/// Code in a place where commas cannot split it, so that it needs no parentheses.
struct Enclosed {
  const Code& code;
};

struct Quoted {
  Text text;
  Quoting quoting = Quoting::Json;
};

class CodeWriter {
 public:
  enum Tracking : uint8_t {
    kScopes = 1,   ///< Tell variables from free names.
    kNames = 2,    ///< Mark free names and `with`.
    kOrigins = 4,  ///< Mark where elements and expressions came from.
    kLayout = 8,   ///< Mark where lines may break.
  };

  explicit CodeWriter(const Locator& locator) : locator_(locator) {}

  void start(unsigned tracking);
  void reset();

  [[nodiscard]] Offset size() const { return text.size(); }
  [[nodiscard]] bool tracks(unsigned any) const { return (tracking_ & any) != 0; }

  template <size_t N>
  CodeWriter& operator<<(const char16_t (&literal)[N]) {
    text << literal;
    return *this;
  }
  CodeWriter& operator<<(char16_t unit) { return text << unit, *this; }
  CodeWriter& operator<<(Text code) { return text << code, *this; }
  CodeWriter& operator<<(uint32_t number) { return text << number, *this; }
  CodeWriter& operator<<(Quoted quoted) { return write_quoted(text, quoted.text, quoted.quoting), *this; }

  template <size_t N>
  CodeWriter& operator<<(Helper<N> helper) {
    if (tracks(kNames)) marks.push_back({size(), kNowhere, N - 1, Mark::Kind::FreeName});
    return *this << helper.name;
  }

  CodeWriter& operator<<(Enclosed enclosed) {
    const Code& code = enclosed.code;
    if (code.is_string()) return *this << Quoted{code.text};
    if (tracking_ != 0) track(code);
    text << code.text;
    if (code.ends_in_line_comment) text << u'\n';
    return *this;
  }

  CodeWriter& operator<<(const Code& code) {
    return code.is_sequence ? *this << u'(' << Enclosed{code} << u')' : *this << Enclosed{code};
  }

  void mark_origin(Offset origin) {
    if (tracks(kOrigins) && origin != kNowhere) marks.push_back({size(), origin, 0, Mark::Kind::Origin});
  }
  void mark_layout(Mark::Kind kind) {
    if (tracks(kLayout)) marks.push_back({size(), kNowhere, 0, kind});
  }

  /// `with(this){return ` and `}`.
  void open_function();
  void close_function();

  /// Declares variables until `scopes.truncate` is given the returned size.
  uint32_t declare(std::span<const Text> variables) {
    const uint32_t outer = scopes.size();
    if (tracks(kScopes)) {
      for (const Text variable : variables) scopes.declare(variable);
    }
    return outer;
  }

  /// As `scopes.find`, for a name that may be spelled with escapes.
  [[nodiscard]] uint32_t find_variable(Text spelling) const;

  /// Appends a part of another writer's text, with its marks `[first_mark, last_mark)`.
  void append(const CodeWriter& other, Range part, size_t first_mark, size_t last_mark);
  /// Moves all that was written into the arena, as one piece of code.
  Code take(Arena& arena);

  Buffer text;
  std::vector<Mark> marks;
  Scopes scopes;
  /// The position in `scopes` of the outermost variable that code has read since this was last set.
  uint32_t outermost_read = kNowhere;
  /// A variable in `scopes` that code has applied `delete` to, which strict mode refuses; or empty.
  Text deleted_variable;

 private:
  void track(const Code& code);

  const Locator& locator_;
  unsigned tracking_ = 0;
};

}  // namespace vtc::ast
