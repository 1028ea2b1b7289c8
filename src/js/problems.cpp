#include "js/problems.hpp"

namespace vtc::js {

void Problems::fail(Range range, Text reason, Error::Kind kind) {
  if (!failed()) error_ = {kind, range, reason};
}

void Problems::bar_from_modules(Range range, Text reason) {
  if (module_error_.kind == Error::Kind::None || range.start < module_error_.range.start) {
    module_error_ = {Error::Kind::Syntax, range, reason};
  }
}

void Problems::bar_from_strict_code(Range range, Text reason) {
  if (last_sloppy_.kind == Error::Kind::None || range.start > last_sloppy_.range.start) {
    last_sloppy_ = {Error::Kind::Syntax, range, reason};
  }
}

void Problems::sloppy(Range range, Text reason) {
  bar_from_modules(range, reason);
  bar_from_strict_code(range, reason);
}

void Problems::require_strict_since(Offset start) {
  if (last_sloppy_.kind != Error::Kind::None && last_sloppy_.range.start >= start) {
    fail(last_sloppy_.range, last_sloppy_.reason);
  }
}

}  // namespace vtc::js
