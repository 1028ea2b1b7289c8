#include "lower/composer.hpp"

namespace vtc::lower {

Composer& Composer::operator<<(Enclosed enclosed) {
  const ast::Code& code = enclosed.code;
  if (code.is_string()) return from(code.text) << Quoted{code.text};
  const bool locates = code.kind == ast::Code::Kind::Written && context_.settings.has_source_map;
  const Offset start = text_.size();
  const Offset lead = locates ? trimmed(code.text, {0, length(code.text)}).start : 0;
  if (locates)
    names_.push_back(js::Name::at({start + lead, start + lead}, js::Name::Kind::Place,
                                  context_.locator.origin(code.text, lead)));
  for (js::Name name : code.free_names()) {
    if (locates) name.origin = context_.locator.origin(code.text, name.offset);
    name.offset += start;
    names_.push_back(name);
  }
  has_this_ |= code.has_this;
  text_ << code.text;
  if (code.ends_in_line_comment) text_ << u'\n';
  if (locates) note(js::Name::Kind::Place, 0);
  return *this;
}

Composer& Composer::method(Text name) {
  if (context_.settings.is_functional) return *this << Helper{u"parent"} << u'.' << name;
  note(js::Name::Kind::Helper, length(name));
  return *this << name;
}

Composer& Composer::from(Text source) {
  if (context_.settings.has_source_map) note(js::Name::Kind::Place, 0, context_.locator.origin(source));
  return *this;
}

bool Composer::has_room() {
  constexpr size_t kMostBytes = size_t{32} << 20;
  if (text_.size() * sizeof(char16_t) + names_.size() * sizeof(js::Name) <= kMostBytes) return true;
  context_.refuse_output();
  return false;
}

ast::Code Composer::take(js::Syntax syntax) {
  const std::span<js::Name> names = context_.arena.copy<js::Name>(names_);
  const ast::Code code{context_.arena.copy(text_.view()), names.data(), static_cast<uint32_t>(names.size()),
                       ast::Code::Kind::Composed,         syntax,       false,
                       std::exchange(has_this_, false)};
  text_.clear();
  names_.clear();
  return code;
}

}  // namespace vtc::lower
