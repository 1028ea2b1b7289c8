#include "ast/code_writer.hpp"

#include "support/scan.hpp"

namespace vtc::ast {

void CodeWriter::start(unsigned tracking) {
  tracking_ = tracking;
  deleted_variable = {};
  text.clear();
  marks.clear();
}

void CodeWriter::reset() {
  text.reset();
  reset_scratch(marks);
}

uint32_t CodeWriter::find_variable(Text spelling) const {
  if (!contains(spelling, '\\')) return scopes.find(spelling);
  Arena scratch;
  return scopes.find(js::unescape(spelling, scratch));
}

void CodeWriter::track(const Code& code) {
  const bool is_written = code.kind == Code::Kind::Written;
  if (is_written && tracks(kOrigins)) {
    const Offset first_token = trimmed(code.text, {0, length(code.text)}).start;
    const Offset origin = locator_.origin(code.text, first_token);
    if (origin != kNowhere) marks.push_back({size() + first_token, origin, 0, Mark::Kind::Origin});
  }
  for (const js::Name& name : code.free_names()) {
    const uint32_t variable =
        name.length == 0 || scopes.size() == 0 ? kNowhere : find_variable(code.spelling(name));
    outermost_read = std::min(outermost_read, variable);
    if (name.is_deleted && variable != kNowhere) deleted_variable = code.spelling(name);
    const Offset at = size() + name.offset;
    const Offset origin = !tracks(kOrigins) ? kNowhere
                          : is_written      ? locator_.origin(code.text, name.offset)
                                            : name.origin;
    if (name.length != 0 && variable == kNowhere && tracks(kNames)) {
      marks.push_back({at, origin, name.length,
                       name.is_shorthand ? Mark::Kind::Shorthand
                       : name.is_deleted ? Mark::Kind::Deleted
                                         : Mark::Kind::FreeName});
    } else if (origin != kNowhere) {
      marks.push_back({at, origin, 0, Mark::Kind::Origin});
    }
  }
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

Code CodeWriter::take(Arena& arena) {
  js::Name* const names = arena.allocate<js::Name>(marks.size());
  std::transform(marks.begin(), marks.end(), names, [](const Mark& mark) {
    return js::Name{mark.at, mark.length, mark.kind == Mark::Kind::Shorthand,
                    mark.kind == Mark::Kind::Deleted, mark.origin};
  });
  const Code code{arena.copy(text.view()), names, static_cast<uint32_t>(marks.size()), Code::Kind::Composed};
  start(tracking_);
  return code;
}

}  // namespace vtc::ast
