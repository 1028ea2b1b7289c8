// Parses the code in templates: ES2022 as a sloppy script, with its early errors, and TypeScript's types.
#pragma once

#include <memory>

#include "js/facts.hpp"
#include "support/arena.hpp"

namespace vtc::js {

struct ExpressionEnd {
  Offset closer;    ///< Where the closing delimiter starts, or kNowhere.
  Offset examined;  ///< How far the search read. An unfinished string or comment reads to its end.
};

/// Keeps its stacks between calls, so one parser serves many compiles, on one thread at a time.
/// Texts need no terminator and are never read past their end.
class Parser {
 public:
  Parser();
  ~Parser();

  /// The result holds until the next call; its spans hold as long as the arena does.
  const Facts& parse(Text text, Role role, Arena& arena);

  /// As `parse`, but the text may be TypeScript; the facts then have erasures. What is valid as either is
  /// JavaScript, unless `prefers_types`.
  const Facts& parse_typed(Text text, Role role, Arena& arena, bool prefers_types);

  /// As `parse`, with no shortcut.
  const Facts& parse_by_grammar(Text text, Role role, Arena& arena);

  /// Finds, in one pass, the first `closer` that has a syntactically complete FilteredValue before it. It may
  /// stand at a token's start, inside a punctuator or in a line comment. Stops at the first syntax error.
  /// An Empty text is not complete. Where JavaScript has no end, a second pass reads TypeScript.
  ExpressionEnd find_end(Text text, Text closer, Arena& arena);

  /// Frees the scratch memory that an unusually large text needed. Cheap if there was none.
  void release_excess();

 private:
  class Driver;

  const Facts& parse_after_error(Text text, Role role, Arena& arena);

  std::unique_ptr<Driver> driver_;
};

}  // namespace vtc::js
