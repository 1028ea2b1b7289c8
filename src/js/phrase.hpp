// The value of every token and phrase on the parser's stack: what the phrases around it need to find early
// errors.
#pragma once

#include "support/text.hpp"

namespace vtc::js {

/// Comparisons rely on this order: expressions, then statements, then declarations.
enum class Kind : uint8_t {
  Other,
  Nothing,  ///< An empty list, or an optional part that is absent.

  // Expressions. Parentheses keep the kind of what they hold.
  Name,
  This,
  String,
  PrivateName,
  PrivateAccess,
  Literal,  ///< An array or object literal, which may turn out to be a pattern.
  Unary,
  Logical,
  PrivateIn,
  Assignment,
  Sequence,

  // Statements. An expression statement keeps the kind of its expression.
  Statement,
  Block,
  Loop,
  LexicalDeclaration,
  ClassDeclaration,     ///< This and the next two have the range of the declared name.
  FunctionDeclaration,  ///< Its flags say whether it is async or a generator.
  LabelledFunction,
};

/// Names that some places forbid or treat specially.
enum class Word : uint8_t {
  Ordinary,
  Async,  ///< Spelled without escapes, with `(` or `<` next on its line.
  Eval,
  Arguments,
  Await,
  // Strict code reserves the rest.
  Yield,
  Let,
  StrictlyReserved,
};

using Flags = uint16_t;

/// Flags of expressions, and of lists of them.
namespace is {
inline constexpr Flags kAssignable = 1 << 0;  ///< Valid as an element of an assignment pattern.
inline constexpr Flags kBindable = 1 << 1;    ///< Valid as a parameter.
inline constexpr Flags kPattern = kAssignable | kBindable;
inline constexpr Flags kSloppyTarget = 1 << 2;  ///< As a pattern, assigns to `eval` or `arguments`.
inline constexpr Flags kParenthesized = 1 << 3;
inline constexpr Flags kAsserted = 1 << 4;  ///< `a as T`, `a satisfies T` or `<T>a`.
inline constexpr Flags kOptionalChain = 1 << 5;
inline constexpr Flags kKeywordCall = 1 << 6;  ///< Starts with `import(…)` or `super(…)`.
inline constexpr Flags kArrowParameters = 1 << 7;
inline constexpr Flags kOnlyNames = 1 << 8;  ///< A name, or a list of them.
inline constexpr Flags kSpread = 1 << 9;     ///< A list has this if any of its items does.
inline constexpr Flags kCommaEnded = 1 << 10;
inline constexpr Flags kPrototype = 1 << 11;         ///< `__proto__: value`, or a list that holds one.
inline constexpr Flags kSimpleParameters = 1 << 12;  ///< kArrowParameters that are only names.
}  // namespace is

/// Flags of literal tokens.
namespace holds {
inline constexpr Flags kSpace = 1 << 13;
inline constexpr Flags kLegacyOctal = 1 << 14;
inline constexpr Flags kBadEscape = 1 << 15;
}  // namespace holds

/// Flags of functions, methods and their keys.
namespace trait {
inline constexpr Flags kAsync = 1 << 0;
inline constexpr Flags kGenerator = 1 << 1;
inline constexpr Flags kGetter = 1 << 2;
inline constexpr Flags kSetter = 1 << 3;
inline constexpr Flags kStatic = 1 << 4;
inline constexpr Flags kModifiers = kAsync | kGenerator | kGetter | kSetter;
}  // namespace trait

/// Flags of `var`, `let` and `const` lists.
namespace declares {
inline constexpr Flags kLexically = 1 << 0;
inline constexpr Flags kConstants = 1 << 1;
inline constexpr Flags kSeveral = 1 << 2;
inline constexpr Flags kPattern = 1 << 3;
inline constexpr Flags kWithValue = 1 << 4;
inline constexpr Flags kWithoutNeededValue = 1 << 5;
}  // namespace declares

/// Flags of the tokens that stand for types.
namespace typed {
inline constexpr Flags kBeforeTighterOperator = 1 << 0;
// What a prefix in angle brackets can be. `<T>` is both.
inline constexpr Flags kCast = 1 << 1;
inline constexpr Flags kParameters = 1 << 2;
}  // namespace typed

struct Phrase {
  Offset start;
  Offset end;
  Kind kind;
  Word word;
  Flags flags;
  /// Where its first token starts, which `start` may not say. Only the automaton sets it.
  Offset first;

  [[nodiscard]] Range range() const { return {start, end}; }
  [[nodiscard]] bool has(Flags any) const { return (flags & any) != 0; }
  [[nodiscard]] bool is_bare(Kind wanted) const { return kind == wanted && !has(is::kParenthesized); }
  [[nodiscard]] bool is_absent() const { return kind == Kind::Nothing; }

  /// Turns the first part of a phrase into the whole.
  void become(Kind new_kind, Offset new_end, Flags new_flags = 0) {
    end = new_end;
    kind = new_kind;
    word = Word::Ordinary;
    flags = new_flags;
  }
};

inline constexpr Phrase kAbsent{0, 0, Kind::Nothing, Word::Ordinary, 0};

}  // namespace vtc::js
