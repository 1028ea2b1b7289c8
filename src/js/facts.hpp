// What one parse of a piece of JavaScript tells the rest of the compiler. Offsets count from the start of
// the parsed text, and spans live in the arena that the parser was given.
#pragma once

#include <span>

#include "js/tree.hpp"

namespace vtc::js {

/// The place that the text will have in the generated code.
enum class Role : uint8_t {
  Value,          ///< One expression, commas allowed; `|` is bitwise OR.
  FilteredValue,  ///< A Value, then filters: each `|` token outside all brackets and templates starts one.
  Handler,        ///< The body of `function($event){}`; a Value if it starts with `function` or
                  ///< `async function` and is one.
  Parameters,     ///< What stands between the parentheses of `function(){}`.
  Loop,           ///< The value of `v-for`.
  FunctionBody,   ///< A whole render function, which may nest as deep as elements and branches do.
};

/// A use of something that the text does not declare; also a name that parameters declare.
struct Name {
  enum class Kind : uint8_t {
    Variable,
    Shorthand,  ///< As in `{a}` and `({a = 1} = b)`, where a prefix needs a key before it.
    Deleted,    ///< As in `delete a`.
    This,
    // Only composed code has these.
    Helper,  ///< A member of the instance that we call, which no variable may hide.
    Place,   ///< Has no length, only an origin.
  };

  Offset offset;
  Offset length;
  Offset origin;  ///< In composed code, where it stood in the template.
  /// Which of the variables of `v-for` and slots around it this is, from the outside; kNowhere for none.
  uint32_t variable;
  Kind kind;

  static Name at(Range range, Kind kind = Kind::Variable, Offset origin = kNowhere) {
    return {range.start, range.size(), origin, kNowhere, kind};
  }
  [[nodiscard]] Range range() const { return {offset, offset + length}; }
  [[nodiscard]] bool is_variable() const { return kind <= Kind::Deleted; }
};

/// `| name` or `| name(arguments) rest`. Vue looks the name up as a string, so `to-upper` and `a.b` are
/// names: any tokens up to a `(`, the next filter or the end. They may be none, and need not be an
/// expression.
struct Filter {
  Range name;  ///< First token to last token.
  Range call;  ///< From the `(` to the filter's last token, valid after an identifier; or empty.
};

struct Error {
  enum class Kind : uint8_t {
    None,
    TooLarge,  ///< Past kMaxExpressionTokens or kMaxCodeLength. FunctionBody has a limit of its own.
    Syntax,
    TypeScript,    ///< TypeScript that is more than types, such as an enum.
    NoLoop,        ///< A Loop with no `in` or `of`.
    TooDeep,       ///< More than kMaxExpressionDepth levels. FunctionBody has a limit of its own.
    TooAmbiguous,  ///< TypeScript that would take more than linear time to tell from JavaScript.
  };
  Kind kind;
  Range range;  ///< The offending token; empty at the end of the text.
  Text reason;  ///< Lower case with no full stop, such as "this string has no closing quote". Static text.
};

/// One edit on the way from TypeScript to JavaScript. An empty range inserts.
struct Erasure {
  Range range;
  char16_t replacement;  ///< Or 0 for none.
};

/// After an error, only `error` has meaning. With erasures, only they and `type_names` have.
struct Facts {
  Error error;
  /// The root: Value, Body, Parameters or Iteration. Unlike the rest, it holds only until the next parse.
  const Term* tree;
  bool has_comments;
  bool ends_in_line_comment;  ///< Text that follows on the same line would be part of a comment.
  bool has_this;              ///< One of the free names is `this`.
  /// In order. Holds globals, `$event`, `this` and `arguments` outside any function, and those of filter
  /// calls.
  std::span<Name> free_names;
  std::span<const Filter> filters;
  std::span<Name> declared_names;  ///< Parameters and Loop: the variables that they bind.
  /// The names with a leading `_` that anything in the text declares, which may clash with our own.
  std::span<const Range> underscored_names;
  /// In order: where white space has meaning. These are the strings, template pieces and regex literals that
  /// hold any, the line end of each line comment, and each gap whose line end made or barred a token.
  std::span<const Range> significant_space;
  /// The first thing that a module refuses even once free names have a prefix, or Kind::None. So `010`,
  /// `with`, `<!--` and a parameter named `package` count, and a free `package` or `delete a` does not.
  Error module_error;
  std::span<const Erasure> erasures;  ///< In order. Empty unless the text has types.
  std::span<const Range>
      type_names;  ///< The names that its types refer to, as `A` and `b` in `A<typeof b.c>`.

  /// Field by field, because compilers clear a block of this size with an instruction that is slow to start.
  void clear() {
    error.kind = module_error.kind = Error::Kind::None;
    has_comments = ends_in_line_comment = has_this = false;
    free_names = declared_names = {};
    filters = {};
    erasures = {};
    underscored_names = significant_space = {};
  }

  [[nodiscard]] bool ok() const { return error.kind == Error::Kind::None; }
};

}  // namespace vtc::js
