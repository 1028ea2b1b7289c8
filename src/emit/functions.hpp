// The functions of one template in their `with(this)` form, which every other form is made from.
#pragma once

#include "emit/code_writer.hpp"

namespace vtc::emit {

struct Functions {
  explicit Functions(Context& context) : code(context), hoisted(context) {}

  /// The bodies of `render` and then of each static function, end to end.
  CodeWriter code;
  /// Where each of those bodies ends.
  std::vector<Offset> ends;
  /// A hook or another compiler wrote some of the code, so its names and `with` blocks have no marks yet.
  bool has_foreign_code = false;

  bool is_rehearsed = false;
  uint32_t next_once_id = 0;

  /// Static functions wait here until the function that calls them is complete.
  CodeWriter hoisted;
  struct Boundary {
    Offset offset;
    size_t mark;
  };
  std::vector<Boundary> hoisted_starts;

  [[nodiscard]] Range range(size_t index) const { return {index == 0 ? 0 : ends[index - 1], ends[index]}; }
  [[nodiscard]] Text body(size_t index) const { return slice(code.text.view(), range(index)); }

  void start(unsigned tracking) {
    code.start(tracking);
    hoisted.start(tracking);
    ends.clear();
    has_foreign_code = is_rehearsed = false;
    next_once_id = 0;
  }

  void reset() {
    code.reset();
    hoisted.reset();
    reset_scratch(ends);
    reset_scratch(hoisted_starts);
  }
};

void emit_client(Context& context, Functions& functions);
/// For `memoize`: runs the hooks that write code, and numbers the static functions, as `emit_client` would
/// without it. What hooks wrote stays on the elements, and the static functions stay in `functions`.
void rehearse_client(Context& context, Functions& functions);
void emit_server(Context& context, Functions& functions);

/// Parses the functions to check them, and to mark their free names and `with` blocks anew.
void adopt_foreign_code(Context& context, Functions& functions);

}  // namespace vtc::emit
