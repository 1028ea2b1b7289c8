// What one parse of a piece of JavaScript tells the rest of the compiler. Offsets count from the start of
// the parsed text, and spans live in the arena that the parser was given.
#pragma once

#include <span>

#include "support/text.hpp"

namespace vtc::js {

/// The place that the text will have in the generated code.
enum class Role : uint8_t {
  Value,          ///< One expression, commas allowed; `|` is bitwise OR.
  FilteredValue,  ///< A Value, then filters: each `|` token outside all brackets and templates starts one.
  Handler,        ///< The body of `function($event){}`; a Value if it starts with `function` or
                  ///< `async function` and is one.
  Parameters,     ///< What stands between the parentheses of `function(){}`.
  FunctionBody,   ///< A whole render function, which may nest as deep as elements and branches do.
};

/// A use of a variable that the text does not declare.
struct Name {
  Offset offset;
  uint32_t length : 30;
  uint32_t is_shorthand : 1;  ///< As in `{a}` and `({a = 1} = b)`, where a prefix needs a key before it.
  uint32_t is_deleted : 1;    ///< As in `delete a`.
  Offset origin;              ///< Where it stands in the template. The parser sets it equal to `offset`.
};

/// What the text is, apart from enclosing parentheses and, in a Handler, trailing semicolons.
enum class Shape : uint8_t {
  Empty,  ///< Only white space and comments.
  Path,   ///< A name, `this`, `true`, `false` or `null`, then any `.a`, `?.a`, `[key]` and `?.[key]`. A key
          ///< may hold calls, but no assignment, `++`, `--` or `delete`.
  Function,    ///< An arrow or function expression; also any Handler that was read as a Value.
  String,      ///< One string literal.
  Expression,  ///< Any other single expression.
  Statements,  ///< Anything else, and all Parameters that are not Empty.
};

/// How to assign to a Value. Enclosing parentheses are looked through.
struct Target {
  enum class Kind : uint8_t {
    None,      ///< Includes `a?.b` and `a?.[b]`, but not `a?.b.c`, whose object is `a?.b`.
    Variable,  ///< `a`
    Dot,       ///< `object.key`
    Index,     ///< `object[key]`
  };
  Kind kind;
  Range object;  ///< From its first token up to the `.` or `[`, white space and comments included.
  Range key;     ///< Dot: the name's token. Index: all that stands between the brackets.
  bool key_is_sequence;
};

/// `| name` or `| name(arguments) rest`. Vue looks the name up as a string, so `to-upper` and `a.b` are
/// names: any tokens up to a `(`, the next filter or the end. They may be none, and need not be an
/// expression.
struct Filter {
  Range name;             ///< First token to last token.
  Range call;             ///< From the `(` to the filter's last token, valid after an identifier; or empty.
  bool call_is_sequence;  ///< A comma stands outside all brackets, as in `f(1), b`.
};

struct Error {
  enum class Kind : uint8_t {
    None,
    Syntax,
    TypeScript,  ///< A syntax error that looks like `a as T`, `a!`, `(a: T) =>`, `<T>a` or `f<T>()`.
    TooDeep,     ///< More than kMaxExpressionDepth levels. FunctionBody has a limit of its own.
  };
  Kind kind;
  Range range;  ///< The offending token; empty at the end of the text.
  Text reason;  ///< Lower case with no full stop, such as "this string has no closing quote". Static text.
};

/// `with(this){` and its `}`.
struct WithBlock {
  Range head;
  Offset closing_brace;
};

/// After an error, only `error` has meaning.
struct Facts {
  Error error;
  Shape shape;
  bool is_sequence;           ///< `value` has a comma outside all brackets.
  bool ends_in_line_comment;  ///< Text that follows on the same line would be part of a comment.
  /// First token to last token, without the filters or a Handler's trailing semicolons.
  Range value;
  Target target;  ///< None if there are filters.
  /// In order. Holds globals, `$event`, and `arguments` outside any function; and those of filter calls.
  std::span<Name> free_names;
  std::span<const Filter> filters;
  std::span<const Range> declared_names;   ///< Parameters: the variables that they bind.
  std::span<const Offset> commas;          ///< Parameters: those outside all brackets.
  std::span<const WithBlock> with_blocks;  ///< FunctionBody, in order of their heads.
  /// In order: where white space has meaning. These are the strings, template pieces and regex literals that
  /// hold any, the line end of each line comment, and each gap whose line end made or barred a token.
  std::span<const Range> significant_space;
  /// The first thing that a module refuses even once free names have a prefix, or Kind::None. So `010`,
  /// `with`, `<!--` and a parameter named `package` count, and a free `package` or `delete a` does not.
  Error module_error;

  [[nodiscard]] bool ok() const { return error.kind == Error::Kind::None; }
};

}  // namespace vtc::js
