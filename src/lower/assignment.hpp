// Writes what `v-model` and `.sync` do with a new value.
#pragma once

#include "lower/composer.hpp"

namespace vtc::lower {

/// Writes one expression. `write_value` writes the value, once for each place that may get it.
template <class WriteValue>
void compose_assignment(Composer& out, const ast::Target& target, const WriteValue& write_value) {
  using enum ast::Target::Kind;
  if (!out.has_room()) return;
  switch (target.kind) {
    case ReadOnly: out << u"void 0"; return;
    case Variable: out << target.code << u'='; return write_value();
    case Choice:
      compose_assignment(out << u'(' << Enclosed{target.code} << u")?", *target.then, write_value);
      return compose_assignment(out << u':', *target.otherwise, write_value);
    case Member: break;
  }
  // `$set` makes a new property reactive.
  out.method(u"$set") << u'(' << target.code << u", ";
  if (target.key->is_string()) {
    out << u'"' << target.key->text << u'"';
  } else {
    out << *target.key;
  }
  out << u", ";
  write_value();
  out << u')';
}

}  // namespace vtc::lower
