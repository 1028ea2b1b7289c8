#include "html/balancer.hpp"

#include "support/deep_stack.hpp"
#include "support/limits.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::html {

Balancer::Balancer(const Setup& setup, Report& report, BalancerScratch& scratch, TokenSink& sink)
    : setup_(setup),
      source_(setup.source),
      report_(report),
      sink_(sink),
      lexer_(setup.source, setup.open_delimiter[0], setup.arena, report, scratch.attributes),
      stack_(scratch.stack) {
  stack_.clear();
}

void Balancer::read_all(Offset start) {
  start_ = at_ = start;
  while (at_ < source_.size() && !has_stopped_) step();
  while (has_stopped_ && !stack_.empty()) pop({at_, at_});
  close_unended(0, {at_, at_});
}

inline bool Balancer::admit(uint32_t nodes, Range where) {
  nodes_ += nodes;
  if (nodes_ <= kMaxNodes && !setup_.arena.is_full()) [[likely]] {
    return true;
  }
  refuse(where, u"it has more than 3,000,000 tags, attributes, texts and interpolations");
  return false;
}

inline bool Balancer::admit_interpolation(Range opener) {
  if (nodes_ - nodes_before_text_ < kMaxParts) return admit(1, opener);
  refuse(opener, u"one text has more than 250,000 interpolations");
  return false;
}

void Balancer::refuse(Range where, Text reason) {
  setup_.arena.is_full() ? report_.refuse_for_memory(where)
                         : report_.refuse(Problem::TemplateTooLarge, where, reason);
  has_stopped_ = true;
}

std::optional<Range> Balancer::read_element(Offset start) {
  reads_one_element_ = true;
  read_all(start);
  return outermost_end_tag_;
}

// Nearly every end tag is that of the innermost element, which one comparison shows.
inline Opener Balancer::opener_at(Offset at) const {
  if (source_.size() - at > 2 && source_[at + 1] == '/' && !stack_.empty()) {
    const Text name = stack_.back().name;
    const size_t end = size_t{at} + 2 + name.size();
    if (end < source_.size() && source_[end] == '>' && same({&source_[at + 2], name.size()}, name)) {
      return {Opener::Kind::EndTag, static_cast<Offset>(end)};
    }
  }
  return lex_opener(source_, at);
}

void Balancer::step() {
  if (source_[at_] == '<' && !starts_at(source_, at_, setup_.open_delimiter)) {
    const Opener opener = opener_at(at_);
    if (opener.kind != Opener::Kind::None) return markup(opener);
  }
  text();
}

void Balancer::markup(Opener opener) {
  switch (opener.kind) {
    case Opener::Kind::StartTag: return start_tag({at_, opener.end});
    case Opener::Kind::EndTag: return end_tag({at_, opener.end});
    default: return delimited(opener);
  }
}

void Balancer::text() {
  const Offset start = at_;
  Offset at = scan_bytes(source_, start, is_not_html_space);
  const Offset first_visible = at;
  Offset muted_until = 0;
  Opener opener{Opener::Kind::None, 0};
  nodes_before_text_ = nodes_;
  while (at < source_.size()) {
    if (source_[at] == setup_.open_delimiter[0] && skip_interpolation(at, length(source_), muted_until))
      continue;
    if (source_[at] == '<') {
      opener = opener_at(at);
      // A doctype counts only where no text comes before it.
      if (opener.kind != Opener::Kind::None && opener.kind != Opener::Kind::Doctype) break;
    }
    at = scan_bytes(source_, at + 1, any_byte_of('<', setup_.open_delimiter[0]));
  }
  at_ = at;
  if (at != start) {
    if (has_stopped_ || !admit(1, {start, at})) return;
    sink_.text({start, at}, at == first_visible ? TextKind::Blank : TextKind::Content);
  }
  if (at < source_.size()) markup(opener);
}

// An opener with no valid expression reaches to the next closer in the same text, so others before that are
// muted.
bool Balancer::skip_interpolation(Offset& at, Offset limit, Offset& muted_until) {
  const Text delimiter = setup_.open_delimiter;
  if (!starts_at(source_, at, delimiter) || at < muted_until || stack_.empty() || stack_.back().is_verbatim)
    return false;
  const Range opener{at, at + length(delimiter)};
  if (!admit_interpolation(opener)) {
    at = limit;
    return true;
  }
  const auto found = setup_.interpolations.find(opener, limit, !is_looking_ahead_);
  (found.is_valid ? at : muted_until) = found.end;
  return found.is_valid;
}

TagKind Balancer::classify(Text name) const {
  TagKind kind = classify_tag(name);
  if (setup_.classifier != nullptr) setup_.classifier->reclassify(name, kind);
  return kind;
}

void Balancer::start_tag(Range opening) {
  StartTag tag = lexer_.start_tag(opening);
  at_ = tag.range.end;
  if (tag.is_refused || !admit(1 + tag.attributes.size(), opening)) {
    has_stopped_ = true;
    return;
  }
  tag.kind = classify(tag.name);
  if (!stack_.empty() && stack_.back().kind.has(kOptionalEndTag | kEndsSameTag)) close_implied(tag);
  if (stack_.size() >= DeepStack::kShallowDepth && !is_looking_ahead_) [[unlikely]] {
    is_deep_ = true;
    has_stopped_ = stack_.size() >= kMaxElementDepth;
    if (has_stopped_) return report_.refuse(Problem::NestingTooDeep, opening);
  }
  const bool has_content = !tag.is_self_closed && !tag.kind.has(kVoid);
  if (has_content) {
    push(tag);
  } else {
    sink_.leaf(tag);
  }
  if (tag.kind.has(kSkipsFirstLineEnd)) skip_first_line_end(has_content);
  if (has_content && tag.kind.has(kRawText)) raw_text(tag.name);
}

void Balancer::push(const StartTag& tag) {
  const bool inherits_foreign = !stack_.empty() && stack_.back().is_foreign;
  const bool inherits_verbatim = !stack_.empty() && stack_.back().is_verbatim;
  stack_.push_back({
      .name = tag.name,
      .range = tag.range,
      .kind = tag.kind,
      .is_foreign = (inherits_foreign || tag.kind.has(kSvg) || tag.kind.id == TagId::Math) &&
                    tag.kind.id != TagId::ForeignObject,
      .is_verbatim = inherits_verbatim || (tag.attribute_bits & bit(AttributeId::Pre)) != 0,
  });
  sink_.open(tag);
}

void Balancer::pop(Range end_tag) {
  stack_.pop_back();
  sink_.close(end_tag);
}

void Balancer::skip_first_line_end(bool has_content) {
  if (has_content && starts_at(source_, at_, u"\r")) ++at_;
  if (starts_at(source_, at_, u"\n")) ++at_;
}

void Balancer::raw_text(Text name) {
  const std::optional<Range> end_tag = find_raw_end_tag(source_, at_, name);
  const Offset limit = end_tag ? end_tag->start : length(source_);
  const Text content = slice(source_, 0, limit);
  Offset muted_until = 0;
  nodes_before_text_ = nodes_;
  for (Offset at = at_; (at = scan(content, at, any_of(setup_.open_delimiter[0]))) < limit;) {
    if (!skip_interpolation(at, limit, muted_until)) ++at;
  }
  if (has_stopped_ || (at_ < limit && !admit(1, {at_, limit}))) return;
  if (at_ < limit) sink_.text({at_, limit}, TextKind::Raw);
  at_ = end_tag ? end_tag->end : limit;
  if (end_tag) pop(*end_tag);
}

void Balancer::end_tag(Range opening) {
  const Text name = slice(source_, opening.start + 2, opening.end);
  at_ = lexer_.end_tag(opening);
  const Range range{opening.start, at_};
  // Looking ahead has no depth limit, but must not search further than the real run does.
  const size_t bottom = stack_.size() - std::min<size_t>(stack_.size(), kMaxElementDepth);
  size_t depth = stack_.size();
  if (depth == 0 || !same(stack_.back().name, name)) {
    while (depth > bottom && !same_ignoring_case(stack_[depth - 1].name, name)) --depth;
  }
  if (depth == bottom) return stray_end_tag(name, range);

  if (depth < stack_.size()) close_unended(depth, range);
  if (is_looking_ahead_ && ended_explicitly_ && stack_.back().kind.has(kOptionalEndTag)) {
    ended_explicitly_->push_back(stack_.back().range.start);
  }
  pop(range);
  if (reads_one_element_ && stack_.empty()) {
    outermost_end_tag_ = range;
    has_stopped_ = true;
  }
}

// As in a browser, `</br>` is a line break and a `</p>` with nothing to close is an empty paragraph.
void Balancer::stray_end_tag(Text name, Range range) {
  if (!admit(1, range)) return;
  report_.add(Problem::StrayEndTag, range, name);
  if (ended_explicitly_ && !ended_early_.empty() && same_ignoring_case(ended_early_.back().name, name)) {
    ended_explicitly_->push_back(ended_early_.back().range.start);
    ended_early_.pop_back();
  }
  if (same_ignoring_case(name, u"br") || same_ignoring_case(name, u"p")) {
    sink_.leaf({.name = name, .range = range, .attributes = {}, .kind = classify(name)});
  }
}

void Balancer::close_unended(size_t depth, Range at) {
  while (stack_.size() > depth) {
    const OpenElement& element = stack_.back();
    bool may_omit = element.kind.has(kOptionalEndTag);
    if (element.kind.id == TagId::P && stack_.size() > 1) {
      const TagKind parent = stack_[stack_.size() - 2].kind;
      may_omit = parent.has(kReserved) && !parent.has(kKeepsParagraphOpen);
    }
    if (!may_omit) report_.add(Problem::MissingEndTag, element.range, element.name);
    pop(at);
  }
}

void Balancer::close_implied(const StartTag& next) {
  const Range here{at_, at_};
  const auto end_at_once = [&] {
    if (is_looking_ahead_) ended_early_.push_back(stack_.back());
    pop(here);
  };
  if (stack_.back().kind.id == TagId::P && next.kind.has(kEndsParagraph)) end_at_once();
  if (!stack_.empty() && next.kind.has(kEndsSameTag) && same(stack_.back().name, next.name)) end_at_once();
  // HTML ends more elements than Vue does. Vue nests `<td><tr></tr></td>` as written, and so must we.
  if (is_looking_ahead_) return;
  while (!stack_.empty() && ends_before(stack_.back().kind, next.kind) && !has_end_tag(stack_.back()))
    pop(here);
}

bool Balancer::has_end_tag(const OpenElement& element) {
  if (!ended_explicitly_) {
    Report ignored;
    BalancerScratch scratch;
    DiscardingSink sink;
    Balancer ahead(setup_, ignored, scratch, sink);
    ahead.is_looking_ahead_ = true;
    ahead.reads_one_element_ = reads_one_element_;
    std::vector<Offset>& starts = ahead.ended_explicitly_.emplace();
    ahead.read_all(start_);
    std::sort(starts.begin(), starts.end());
    ended_explicitly_ = std::move(starts);
  }
  return std::binary_search(ended_explicitly_->begin(), ended_explicitly_->end(), element.range.start);
}

// Comments, CDATA sections, conditional comments and the doctype.
void Balancer::delimited(Opener opener) {
  using enum Opener::Kind;
  const bool is_text = opener.kind == Cdata && !stack_.empty() && stack_.back().is_foreign;
  const Text closer = opener.kind == Comment   ? u"-->"
                      : opener.kind == Doctype ? u">"
                      : is_text                ? u"]]>"
                                               : u"]>";
  const Offset start = at_;
  // `<!-->` is a whole comment.
  const Offset found = find(source_, opener.kind == Comment ? opener.end - 2 : opener.end, closer);
  if (found == kNowhere) {
    report_.add(Problem::UnclosedComment, {start, opener.end}, slice(source_, start, opener.end), closer);
    at_ = length(source_);
    return;
  }
  at_ = found + length(closer);
  if (!admit(1, {start, opener.end})) return;
  if (opener.kind == Comment) {
    sink_.comment({start, at_});
  } else if (is_text) {
    sink_.text({opener.end, found}, TextKind::Cdata);
  } else if (opener.kind == Cdata) {
    report_.add(Problem::CdataInHtml, {start, opener.end});
  }
}

std::optional<Range> find_raw_end_tag(Text source, Offset from, Text name) {
  for (Offset at = from; (at = find(source, at, u"</")) != kNowhere; at += 2) {
    const size_t name_end = size_t{at} + 2 + name.size();
    if (name_end >= source.size()) break;
    const char16_t next = source[name_end];
    if ((next != '>' && next != '/' && !is_js_space(next)) ||
        !same_ignoring_case(source.substr(at + 2, name.size()), name))
      continue;
    const Offset end = find(source, static_cast<Offset>(name_end), u">");
    if (end == kNowhere) break;
    return Range{at, end + 1};
  }
  return std::nullopt;
}

}  // namespace vtc::html
