// Collects what is wrong with a text, and what would be wrong in strict code or in a module.
#pragma once

#include "js/facts.hpp"

namespace vtc::js {

class Problems {
 public:
  void reset() { error_.kind = module_error_.kind = last_sloppy_.kind = Error::Kind::None; }

  [[nodiscard]] bool failed() const { return error_.kind != Error::Kind::None; }
  [[nodiscard]] const Error& error() const { return error_; }
  [[nodiscard]] const Error& module_error() const { return module_error_; }

  /// Only the first failure counts.
  [[gnu::cold]] void fail(Range range, Text reason, Error::Kind kind = Error::Kind::Syntax);

  [[gnu::cold]] void bar_from_modules(Range range, Text reason);
  /// For what a prefix on free names would repair.
  [[gnu::cold]] void bar_from_strict_code(Range range, Text reason);
  /// Bars it from both.
  [[gnu::cold]] void sloppy(Range range, Text reason);

  /// Called when strict code ends, since `'use strict'` also governs the name and parameters before it.
  void require_strict_since(Offset start);

 private:
  Error error_{};
  Error module_error_{};
  Error last_sloppy_{};
};

}  // namespace vtc::js
