// Puts pieces of code together as one, keeping track of their names.
#pragma once

#include "driver/context.hpp"
#include "support/quote.hpp"

namespace vtc::lower {

using ast::Enclosed;
using ast::Helper;

/// All composers of a compile write to the same memory, so each piece is taken before the next is begun.
class Composer {
 public:
  explicit Composer(Context& context)
      : context_(context), text_(context.composed_text), names_(context.composed_names) {}

  template <size_t N>
  Composer& operator<<(const char16_t (&literal)[N]) {
    return text_ << literal, *this;
  }
  Composer& operator<<(char16_t unit) { return text_ << unit, *this; }
  Composer& operator<<(Text code) { return text_ << code, *this; }
  Composer& operator<<(uint32_t number) { return text_ << number, *this; }
  Composer& operator<<(Quoted quoted) { return write_quoted(text_, quoted.text, quoted.quoting), *this; }

  template <size_t N>
  Composer& operator<<(Helper<N> helper) {
    note(js::Name::Kind::Helper, N - 1);
    return *this << helper.name;
  }

  Composer& operator<<(Enclosed enclosed);
  Composer& operator<<(const ast::Code& code) {
    return code.is(js::Syntax::Sequence) ? *this << u'(' << Enclosed{code} << u')' : *this << Enclosed{code};
  }

  /// A method such as `$set`, which a functional component borrows from its parent.
  Composer& method(Text name);
  /// What follows came from `source`, a piece of the template.
  Composer& from(Text source);

  /// For code that grows faster than its source. If there is no room, it refuses the template.
  bool has_room();

  /// All that was written, moved into the arena.
  ast::Code take(js::Syntax syntax = js::Syntax::Special);
  const ast::Code* keep() { return context_.keep(take()); }

 private:
  void note(js::Name::Kind kind, Offset size, Offset origin = kNowhere) {
    names_.push_back(js::Name::at({text_.size(), text_.size() + size}, kind, origin));
  }

  Context& context_;
  Buffer& text_;
  std::vector<js::Name>& names_;
  bool has_this_ = false;
};

}  // namespace vtc::lower
