// The small languages in attribute values. The lexers are in lexer/values.re.
#pragma once

#include "support/list.hpp"

namespace vtc::html {

struct Declaration {
  Text property;
  Text value;
};

struct Style {
  /// Those that have a value, in order.
  List<Declaration> declarations;
  /// The properties that start a line with no `;` before them.
  List<Text> unseparated;
  /// Something was trimmed that CSS does not count as white space.
  bool has_other_space = false;
};

Style parse_style(Text style, Arena& arena);

struct ImageCandidate {
  Text url;
  Text descriptor;
};

/// Splits a `srcset` by HTML's rule, under which a URL may hold commas.
List<ImageCandidate> parse_srcset(Text srcset, Arena& arena);

/// Whether a handler is `path(arguments)` with no `)` in the arguments. Vue returns the result of just these
/// calls.
bool is_simple_call(Text handler);

}  // namespace vtc::html
