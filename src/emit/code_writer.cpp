#include "emit/code_writer.hpp"

namespace vtc::emit {

void CodeWriter::start(unsigned tracking) {
  tracking_ = tracking;
  text.clear();
  marks.clear();
}

void CodeWriter::reset() {
  text.reset();
  reset_scratch(marks);
}

void CodeWriter::write_instance(Offset origin) {
  const Text name = context_.underscored_names.find(u"_self") == kNowhere ? u"_self" : u"_renderProxy";
  if (tracks(kNames | kOrigins)) marks.push_back({size(), origin, length(name), Mark::Kind::Helper});
  text << name;
}

void CodeWriter::write_with_names(const ast::Code& code) {
  using Kind = js::Name::Kind;
  const bool locates = tracks(kOrigins) && code.kind == ast::Code::Kind::Written;
  Offset copied = 0;
  const auto copy_to = [&](Offset end) { text << slice(code.text, std::exchange(copied, end), end); };
  if (locates) {
    copy_to(trimmed(code.text, {0, length(code.text)}).start);
    from(context_.locator.origin(code.text, copied));
  }
  for (const js::Name& name : code.free_names()) {
    const Offset origin = locates ? context_.locator.origin(code.text, name.offset) : name.origin;
    const Offset at = size() + name.offset - copied;
    const bool is_free = name.is_variable() && name.variable == kNowhere &&
                         !(has_event && same(code.spelling(name), u"$event"));
    if (is_free && tracks(kNames)) {
      marks.push_back({at, origin, name.length,
                       name.kind == Kind::Shorthand ? Mark::Kind::Shorthand : Mark::Kind::FreeName});
    } else if (name.kind == Kind::Helper) {
      copy_to(name.offset);
      reach_helper(code.spelling(name), origin);
    } else if (name.kind == Kind::This && functions_ > 0 && !context_.settings.is_functional) {
      copy_to(name.offset);
      write_instance(origin);
      copied += name.length;
    } else if (tracks(kOrigins)) {
      marks.push_back({at, origin, 0, Mark::Kind::Origin});
    }
  }
  copy_to(length(code.text));
  from(kNowhere);
}

void CodeWriter::open_function() {
  if (tracks(kNames)) marks.push_back({size(), kNowhere, length(u"with(this){"), Mark::Kind::WithHead});
  text << u"with(this){return ";
}

void CodeWriter::close_function() {
  if (tracks(kNames)) marks.push_back({size(), kNowhere, 1, Mark::Kind::WithEnd});
  text << u'}';
}

void CodeWriter::append(const CodeWriter& other, Range part, size_t first_mark, size_t last_mark) {
  for (size_t i = first_mark; i < last_mark; ++i)
    marks.emplace_back(other.marks[i]).at += size() - part.start;
  text << slice(other.text.view(), part);
}

}  // namespace vtc::emit
