#include "lower/es5/rewriter.hpp"

#include "js/queries.hpp"

namespace vtc::lower::es5 {

Rewriter::Rewriter(Context& context, Text text, const js::Facts& facts)
    : context_(context),
      arena_(context.arena),
      text_(text),
      facts_(facts),
      names_(text, *facts.tree, arena_),
      survey_(text, *facts.tree, target_edition(context.settings), names_, arena_) {}

std::vector<Piece> Rewriter::run() && {
  if (!changes(*facts_.tree)) return {{text_, 0}};
  frames_.push_back({.is_es5 = target_edition(context_.settings) == Edition::Es5});
  body(*facts_.tree, {});
  add(Kind::CloseFrame);
  std::reverse(steps_.begin(), steps_.end());
  while (!steps_.empty()) {
    const Step step = steps_.back();
    steps_.pop_back();
    const auto waiting = static_cast<ptrdiff_t>(steps_.size());
    take(step);
    for (; !held_.empty(); held_.pop_back()) add(Kind::Release, nullptr, held_.back());
    std::reverse(steps_.begin() + waiting, steps_.end());
  }
  write_routines();
  return std::move(pieces_);
}

void Rewriter::take(const Step& step) {
  switch (step.kind) {
    case Kind::Write:
      if (Piece* const last = pieces_.empty() ? nullptr : &pieces_.back();
          last != nullptr && step.from != kNowhere && last->from != kNowhere && !last->text.empty() &&
          !step.text.empty() && last->from + last->text.size() == step.from) {
        last->text = text_.substr(last->from, last->text.size() + step.text.size());
      } else {
        pieces_.push_back({step.text, step.from});
      }
      return;
    case Kind::Rewrite: return rewrite(*step.node);
    case Kind::Callee: return chain(*step.node, step.text);
    case Kind::Bind: return bind(*step.node, step.text);
    case Kind::Function: return function(*step.node);
    case Kind::Verbatim:
      open_frame(false, true);
      step.node->is(Syntax::StaticBlock) ? statements(step.node->range(), &step.node->first())
                                         : void(*this << *step.node);
      return add(Kind::CloseFrame);
    case Kind::OpenBody: return open_body();
    case Kind::CloseFrame: return close_frame(!step.text.empty());
    case Kind::Release: frames_.back().idle.push(arena_, step.text); return;
  }
}

void Rewriter::rewrite(const Term& node) {
  if (is_es5() && survey_.has(node, Survey::kVerbatim) && !is_any_function(node)) {
    open_frame(false, false);
    *this << node;
    return add(Kind::CloseFrame);
  }
  if (needs_lowering(node, text_, Edition::Es5) || node.size == 0) pieces_.push_back({{}, node.start});
  if (survey_.has(node, Survey::kChain)) return chain(node);
  if (is_es5() && rewrite_for_es5(node)) return;
  if (is_any_function(node)) return function_head(node);
  switch (node.syntax) {
    case Syntax::Variable:
    case Syntax::Key:
    case Syntax::This: return variable(node);
    case Syntax::Number:
    case Syntax::String: *this << literal(node); return;
    case Syntax::Shorthand:
      *this << (needs_defining(node) ? u"[\"__proto__\"]" : source(key_of(node))) << u": " << node.last();
      return;
    case Syntax::TaggedTemplate: return tagged_template(node);
    case Syntax::New: return construction(node);
    case Syntax::Coalescing: return coalescing(node);
    case Syntax::CompoundAssignment: return compound_assignment(node);
    case Syntax::Delete:
      if (!survey_.has(js::unwrapped(node.last()), Survey::kChain)) break;
      return chain(js::unwrapped(node.last()), {}, true);
    case Syntax::Field:
      if (node.has_one_child()) break;
      rewrite_span({node.start, node.last().start}, &node.first());
      add(Kind::Verbatim, &node.last());
      *this << Range{node.last().end, node.end};
      return;
    case Syntax::StaticBlock: return add(Kind::Verbatim, &node);
    case Syntax::Block:
      *this << Range{node.start, node.start + 1};
      open_rounds(node);
      statements({node.start + 1, node.end}, &node.first());
      return close_rounds(node);
    case Syntax::Switch:
      open_rounds(node);
      statements(node.range(), &node.first());
      return close_rounds(node);
    case Syntax::Loop:
      rewrite_span({node.start, node.last().start}, &node.first());
      open_rounds(node);
      *this << node.last();
      return close_rounds(node);
    case Syntax::Catch: return catch_clause(node);
    case Syntax::With:
      if (node.first().is(Syntax::This)) frames_.back().render = frames_.back().owner;
      break;
    default: break;
  }
  rewrite_children(node);
}

bool Rewriter::rewrite_for_es5(const Term& node) {
  switch (node.syntax) {
    case Syntax::Template: template_literal(node); return true;
    case Syntax::Object: object(node); return true;
    case Syntax::Power:
      *this << Routine::Power << u"(" << node.first() << u"," << node.last() << u")";
      return true;
    case Syntax::Declarations: declarations(node, true); return true;
    case Syntax::Array:
      if (!has_spread(node)) return false;
      spread_items(node.first());
      return true;
    case Syntax::Call:
      if (!ends_with_comma(node, text_)) return false;
      rewrite_run(node.first(), node.last());
      *this << u")";
      return true;
    case Syntax::Method:
      if (node.has(js::marked::kAccessor)) return false;
      *this << node.first() << u":";
      method_value(node);
      return true;
    case Syntax::Assignment: {
      if (!is_pattern(node.first())) return false;
      *this << u"(";
      const Text value = destructure(node.first(), node.last());
      *this << u"," << value << u")";
      return true;
    }
    case Syntax::ExpressionStatement:
      // `function` would start a declaration.
      if (js::first_operand(node.last()).is(Syntax::Arrow)) {
        *this << u"(" << node.last() << u")" << Range{node.last().end, node.end};
        return true;
      }
      return false;
    case Syntax::ForInHead:
      if (!node.first().is(Syntax::Declarations)) return false;
      *this << Range{node.start, node.first().start};
      declarations(node.first(), false);
      rewrite_span({node.first().end, node.end}, &node.last());
      return true;
    default: return false;
  }
}

void Rewriter::rewrite_span(Range range, const Term* first) {
  for (const Term* node = first; node != nullptr && node->end <= range.end; node = node->next()) {
    if (!changes(*node)) continue;
    *this << Range{range.start, node->start} << *node;
    range.start = node->end;
  }
  *this << range;
}

void Rewriter::rewrite_operand(const Term& node) {
  node.is(Syntax::Sequence) ? *this << u"(" << node << u")" : *this << node;
}

Rewriter& Rewriter::operator<<(Range range) {
  if (!range.empty()) steps_.push_back({Kind::Write, range.start, nullptr, slice(text_, range)});
  return *this;
}

Rewriter& Rewriter::operator<<(const Term& node) {
  if (!changes(node)) return *this << node.range();
  add(Kind::Rewrite, &node);
  return *this;
}

Text Rewriter::temporary() {
  Frame& host = frames_[frames_.back().host];
  // Parameters and fields borrow theirs from a function that may be using its own when they run.
  const bool is_reusable = &host == &frames_.back();
  if (!is_reusable) return host.variables.push(arena_, names_.fresh());
  if (host.idle.empty()) return held_.emplace_back(host.variables.push(arena_, names_.fresh()));
  held_.push_back(host.idle.back());
  host.idle.pop();
  return held_.back();
}

Text Rewriter::name_of(Routine routine) {
  if (routine == Routine::Copy) name_of(Routine::Define);
  const auto index = static_cast<size_t>(routine);
  if (routines_[index].empty()) routines_[index] = names_.fixed(kRoutines[index].stem);
  return routines_[index];
}

void Rewriter::write_routines() {
  for (size_t i = 0; i < kRoutines.size(); ++i) {
    if (routines_[i].empty()) continue;
    const Text code = kRoutines[i].code;
    const size_t gap = code.find(u'@');
    pieces_.push_back({names_.join(u"\nfunction ", routines_[i], code.substr(0, gap))});
    if (gap != Text::npos) pieces_.push_back({names_.join(name_of(Routine::Define), code.substr(gap + 1))});
  }
}

}  // namespace vtc::lower::es5
