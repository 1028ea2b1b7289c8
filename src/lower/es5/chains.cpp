// Accesses, calls, and the operators that need an operand twice. A chain of any length stays flat.
#include "js/queries.hpp"
#include "lower/es5/rewriter.hpp"

namespace vtc::lower::es5 {

/// Its links are in `spine_`, in the order in which they run.
struct Rewriter::Chain {
  const Term* base;
  Text value{};     ///< Holds what was last tested.
  Text receiver{};  ///< Holds the object of a method.
  bool is_callee;
};

/// `a?.b.c?.(d)` becomes `((v=a)==null||(v=(r=v.b).c)==null?void 0:v.call(r,d))`.
void Rewriter::chain(const Term& top, Text receiver, bool is_deleted) {
  Chain chain{.base = &top, .receiver = receiver, .is_callee = !receiver.empty()};
  for (spine_.clear(); is_link(*chain.base); chain.base = &chain.base->first()) spine_.push_back(chain.base);
  std::reverse(spine_.begin(), spine_.end());
  size_t first = 0;
  for (size_t i = 0; i < spine_.size(); ++i) {
    if (!spine_[i]->has(js::marked::kOptional)) continue;
    const Text value = chain.value.empty() ? temporary() : chain.value;
    *this << (chain.value.empty() ? u"((" : u"||(") << value << u"=";
    chain_segment(chain, std::exchange(first, i), i);
    *this << u")==null";
    chain.value = value;
  }
  if (!chain.value.empty()) *this << (is_deleted ? u"?true:" : u"?void 0:");
  if (is_deleted) *this << u"delete ";
  chain_segment(chain, first, spine_.size());
  if (!chain.value.empty()) *this << u")";
}

/// Whether a link is a call that has to be given its `this`.
bool Rewriter::needs_receiver(const Term& link) const {
  if (!link.is(Syntax::Call)) return false;
  const Term& callee = link.first();
  return link.has(js::marked::kOptional) || (is_es5() && has_spread(link)) ||
         (callee.is(Syntax::Parentheses) && survey_.has(js::unwrapped(callee), Survey::kChain));
}

void Rewriter::chain_segment(Chain& chain, size_t first, size_t end) {
  const auto gives_receiver = [&](size_t i) {
    return is_member(*spine_[i]) &&
           (i + 1 == spine_.size() ? chain.is_callee : needs_receiver(*spine_[i + 1]));
  };
  const auto receiver = [&] {
    return chain.receiver.empty() ? chain.receiver = temporary() : chain.receiver;
  };
  for (size_t i = first; i < end; ++i) {
    if (gives_receiver(i)) *this << u"(" << receiver() << u"=";
  }
  const Term& base = js::unwrapped(*chain.base);
  if (!chain.value.empty()) {
    *this << chain.value;
  } else if (is_member(base) && needs_receiver(*spine_[0])) {
    add(Kind::Callee, &base, receiver());
  } else {
    *this << *chain.base;
  }
  for (size_t i = first; i < end; ++i) {
    const Term& link = *spine_[i];
    if (gives_receiver(i)) *this << u")";
    if (needs_receiver(link)) {
      const Term& callee = js::unwrapped(link.first());
      call(link, is_member(callee) ? receiver() : implicit_receiver(callee));
    } else if (link.is(Syntax::Call)) {
      call(link, {});
    } else if (!link.has(js::marked::kOptional)) {
      rewrite_span({link.first().end, link.end}, &link.last());
    } else if (link.is(Syntax::Dot)) {
      *this << u"." << link.last();
    } else {
      *this << u"[" << link.last() << u"]";
    }
  }
}

void Rewriter::call(const Term& link, Text receiver) {
  const Term* const argument = link.first().next();
  if (is_es5() && has_spread(link)) {
    *this << u".apply(" << (receiver.empty() ? u"void 0" : receiver) << u",";
    spread_items(*argument);
  } else {
    receiver.empty() ? *this << u"(" : *this << u".call(" << receiver << (argument == nullptr ? u"" : u",");
    if (argument != nullptr) rewrite_run(*argument, link.last());
  }
  *this << u")";
}

/// The `this` for a callee that is no member: the instance if it has the name, and otherwise nothing.
Text Rewriter::implicit_receiver(const Term& callee) {
  if (callee.is(Syntax::Special) && text_[callee.start] == 's' && text_[callee.end - 1] != ')')
    return u"this";
  const auto name = std::partition_point(facts_.free_names.begin(), facts_.free_names.end(),
                                         [&](const js::Name& free) { return free.offset < callee.start; });
  if (!callee.is(Syntax::Variable) || name == facts_.free_names.end() || name->offset != callee.start)
    return {};
  if (context_.settings.is_module) return context_.unused_name(u"_vm");
  if (frames_.back().render == kNowhere) return {};
  // Once `with` is stripped from a functional template, there is no `this`.
  const Text self = alias(frames_.back().render, &Frame::self, u"this");
  return names_.join(self, u"&&", key_value(callee), u" in ", self, u"?", self, u":void 0");
}

void Rewriter::tagged_template(const Term& node) {
  const Term& tag = js::unwrapped(node.first());
  if (is_member(tag) && survey_.has(tag, Survey::kChain)) {
    const Text receiver = temporary();
    add(Kind::Callee, &tag, receiver);
    *this << u".bind(" << receiver << u")";
  } else {
    *this << node.first();
  }
  rewrite_children(node.last());
}

/// `a ?? b ?? c` becomes `((v=a)!=null||(v=b)!=null?v:c)`.
void Rewriter::coalescing(const Term& node) {
  spine_.clear();
  const Term* left = &node.first();
  for (; left->is(Syntax::Coalescing); left = &left->first()) spine_.push_back(&left->last());
  const Text value = temporary();
  *this << u"((" << value << u"=" << *left;
  for (; !spine_.empty(); spine_.pop_back()) *this << u")!=null||(" << value << u"=" << *spine_.back();
  *this << u")!=null?" << value << u":" << node.last() << u")";
}

void Rewriter::compound_assignment(const Term& node) {
  const Term& target = js::unwrapped(node.first());
  if (!needs_lowering(node, text_, is_es5() ? Edition::Es5 : Edition::Es2018)) return rewrite_children(node);
  const Text object = is_member(target) ? temporary() : Text();
  const Text key =
      target.is(Syntax::Index) || (target.is(Syntax::Special) && target.size != 0) ? temporary() : Text();
  const auto write_target = [&](bool is_first) {
    if (object.empty() && key.empty()) return void(*this << target);
    if (object.empty()) {
      *this << u"super";
    } else {
      is_first ? *this << u"(" << object << u"=" << target.first() << u")" : *this << object;
    }
    if (key.empty()) return void(*this << u"." << source(target.last()));
    *this << u"[" << key;
    if (is_first) (*this << u"=").rewrite_operand(target.last());
    *this << u"]";
  };
  const Text operation = text_.substr(node.pivot, 2);
  if (operation == u"**") {
    write_target(true);
    *this << u"=" << Routine::Power << u"(";
    write_target(false);
    *this << u"," << node.last() << u")";
    return;
  }
  const Text value = operation == u"??" ? temporary() : Text();
  value.empty() ? *this << u"(" : *this << u"((" << value << u"=";
  write_target(true);
  value.empty() ? *this << operation << u"(" : *this << u")!=null?" << value << u":(";
  write_target(false);
  *this << u"=" << node.last() << u"))";
}

void Rewriter::construction(const Term& node) {
  const Term& callee = node.first();
  if (is_es5() && has_spread(node)) {
    *this << Routine::Construct << u"(" << callee << u",";
    spread_items(*callee.next());
  } else {
    // The callee's new form may hold a call.
    changes(callee) ? *this << u"new(" << callee << u")(" : *this << Range{node.start, callee.end} << u"(";
    if (callee.next() != nullptr) rewrite_run(*callee.next(), node.last());
  }
  *this << u")";
}

}  // namespace vtc::lower::es5
