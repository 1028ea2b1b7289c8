#include "emit/client_emitter.hpp"

#include "support/limits.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::emit {

using ast::Element;

void emit_client(Context& context, Functions& functions) { ClientEmitter(context, functions).emit(); }

void rehearse_client(Context& context, Functions& functions) { ClientEmitter(context, functions).rehearse(); }

void ClientEmitter::emit() {
  if (!context_.inputs_name.empty()) require_plugin();
  functions([&](const Element& root) {
    const Scope outer = root.memo->has_scope ? open_scope() : Scope();
    if (root.is(html::TagId::Script)) {
      out_ << u"null";
    } else {
      visit(root);
    }
    if (root.memo->has_scope) close_scope(outer);
  });
}

void ClientEmitter::rehearse() {
  is_rehearsing_ = functions_.is_rehearsed = true;
  visit(*context_.root);
  out_.text.clear();
  out_.marks.clear();
}

void ClientEmitter::finish_functions() {
  functions_.ends.push_back(out_.size());
  for (size_t i = 0; i < functions_.hoisted_starts.size(); ++i) {
    move_hoisted(i);
    functions_.ends.push_back(out_.size());
  }
  functions_.hoisted_starts.clear();
}

void ClientEmitter::move_hoisted(size_t index) {
  const CodeWriter& hoisted = functions_.hoisted;
  const auto& starts = functions_.hoisted_starts;
  const Functions::Boundary end = index + 1 < starts.size()
                                      ? starts[index + 1]
                                      : Functions::Boundary{hoisted.size(), hoisted.marks.size()};
  out_.append(hoisted, {starts[index].offset, end.offset}, starts[index].mark, end.mark);
}

bool ClientEmitter::is_full() {
  if (out_.weight() + functions_.hoisted.weight() <= room_) return false;
  context_.refuse_output();
  return true;
}

void ClientEmitter::visit(const ast::TextNode& text) {
  text.range == kNoRange ? out_.from(text.text) : out_.from(text.range.start);
  if (text.kind == ast::Node::Kind::Comment) {
    out_ << Helper{u"_e"} << u'(' << Quoted{text.text} << u')';
  } else if (text.text == u" ") {
    out_ << Helper{u"_v"} << u"(\" \")";
  } else {
    out_ << Helper{u"_v"} << u'(' << Quoted{text.text, Quoting::JsonAndEs5} << u')';
  }
  out_.from(kNowhere);
}

void ClientEmitter::visit(const ast::InterpolatedText& text) {
  out_.from(text.range.start) << Helper{u"_v"} << u'(';
  text_expression(text);
  out_ << u')';
}

void ClientEmitter::text_expression(const ast::InterpolatedText& text) {
  if (text.replacement != nullptr) {
    out_ << *text.replacement;
    return;
  }
  for (const ast::TextPart& part : text.parts) {
    // Each name may get a mark.
    if (part.code.name_count > 2 && is_full()) return;
    if (&part != text.parts.begin()) out_ << u'+';
    if (part.code.is_string()) {
      (out_.from(part.written) << part.code).from(kNowhere);
    } else if (text.has_shown_parts) {
      out_ << part.code;
    } else {
      out_.from(part.written) << Helper{u"_s"} << u'(' << Enclosed{part.code} << u')';
    }
  }
}

void ClientEmitter::visit(const Element& element, unsigned pending) {
  recursion_.descend([&] { any_element(element, pending); });
}

void ClientEmitter::any_element(const Element& element, unsigned pending) {
  if (is_full()) return;
  if (pending != 0 && (element.is_static_root || element.flow.exists() || element.memo.exists())) {
    wrapped(element, pending);
  } else if (element.is_fragment()) {
    element.is_absent ? void(out_ << Helper{u"_e"} << u"()") : children_or(element, u"void 0");
  } else if (element.is_outlet()) {
    outlet(element);
  } else if (context_.has_hook(Hooks::kCode)) {
    hooked_vnode(element);
  } else {
    vnode(element);
  }
}

void ClientEmitter::wrapped(const Element& element, unsigned pending) {
  const ast::Memo& memo = *element.memo;
  const bool tests = (pending & kBranches) != 0 && element.has_branches();
  const bool is_static = (pending & kHoisting) != 0 && element.is_static_root;
  const bool is_part = (pending & kPart) != 0 && memo.is_part && !element.is_outlet();
  const bool is_once = (pending & kOnce) != 0 && element.flow->is_once;
  if ((pending & kInput) != 0 && memo.placeholder != nullptr) {
    out_ << *memo.placeholder;
  } else if ((pending & kCell) != 0 && memo.own_inputs != kNoRange) {
    cell(element, pending & ~kCell);
  } else if (is_static && !is_part) {
    cached(element, pending & ~kHoisting);
  } else if (is_once && (!tests || starts_with_loop(element, pending))) {
    cached(element, pending & ~kOnce);
  } else if (starts_with_loop(element, pending)) {
    if (memo.is_planned_loop) return planned_loop(element, pending & ~kLoop);
    loop(element, Helper{u"_l"}, [&] { visit(element, pending & ~kLoop); });
  } else if (tests) {
    const auto write_branch = [&](const Element& branch, unsigned rest) { visit(branch, rest); };
    const uint32_t used = places_.used;
    if (branches(element, pending, write_branch)) no_branch(element);
    if (places_.used != used) places_.is_known = false;
  } else if (is_part) {
    const CodeWriter::Nesting outer = open_part(element);
    visit(element, pending & kHoisting);
    close_part(element, outer);
  } else {
    visit(element, 0);
  }
}

void ClientEmitter::open_condition(const ast::Code& condition) {
  out_ << u'(' << Enclosed{condition} << u")?";
}

CodeWriter::Nesting ClientEmitter::open_loop(const Element& element) {
  const ast::Loop& loop = *element.flow->loop;
  out_ << u"((" << Enclosed{loop.source} << u"),function(";
  const CodeWriter::Nesting outer = out_.enter(loop.variables.span());
  out_ << loop.alias;
  for (const ast::Code& iterator : loop.iterators) out_ << u',' << iterator;
  open_body(element.memo->loop_variables.span());
  return outer;
}

// A static tree or a v-once element: it renders once, in a function of its own where that is possible.
void ClientEmitter::cached(const Element& element, unsigned pending) {
  if (element.memo->static_index != kNowhere) {
    static_call(element, element.memo->static_index);
  } else if (element.is_static_root || element.flow->is_hoisted) {
    const Functions::Boundary start = here();
    const CodeWriter::Nesting outer = out_.enter_render();
    cached_content(element, pending);
    out_.leave(outer);
    hoist(element, start);
  } else if (const ast::Code* key = element.flow->once_key) {
    out_ << Helper{u"_o"} << u'(';
    cached_content(element, pending);
    const bool is_numbered = !is_rehearsing_ && element.memo->once_id != kNowhere;
    const uint32_t id = is_numbered ? element.memo->once_id : functions_.next_once_id++;
    if (is_rehearsing_) const_cast<Element&>(element).memo.edit(context_.arena).once_id = id;
    out_ << u',' << id << u',' << *key << u')';
  } else {
    visit(element, pending);
  }
}

void ClientEmitter::cached_content(const Element& element, unsigned pending) {
  visit(element, pending);
  // The runtime marks what it keeps, and throws if that is nothing.
  const bool may_be_nothing = (element.is_outlet() || element.is_fragment()) && element.children.empty();
  if (may_be_nothing && ((pending & kLoop) == 0 || element.flow->loop == nullptr)) out_ << u"||[]";
}

void ClientEmitter::hoist(const Element& element, Functions::Boundary start) {
  CodeWriter& hoisted = functions_.hoisted;
  const auto index = static_cast<uint32_t>(functions_.hoisted_starts.size() - first_hoisted_);
  functions_.hoisted_starts.push_back({hoisted.size(), hoisted.marks.size()});
  hoisted.open_function();
  hoisted.append(out_, {start.offset, out_.size()}, start.mark, out_.marks.size());
  hoisted.close_function();
  out_.text.truncate(start.offset);
  out_.marks.resize(start.mark);
  if (is_rehearsing_ && inline_templates_ == 0)
    const_cast<Element&>(element).memo.edit(context_.arena).static_index = index;
  static_call(element, index);
}

void ClientEmitter::static_call(const Element& element, uint32_t index) {
  out_.from(element.range.start);
  out_ << Helper{u"_m"} << u'(' << index << Text(element.is_cached_in_loop ? u",true)" : u")");
}

void ClientEmitter::hooked_vnode(const Element& element) {
  const ast::HookOutput* kept = element.memo->hook_output;
  if (is_replaying_) return kept != nullptr && kept->code ? void(out_ << *kept->code) : vnode(element);
  const Functions::Boundary start = here();
  vnode(element);
  replace_code(element, start);
}

void ClientEmitter::keep_hook_output(const Element& element, ast::HookOutput output) {
  if (!is_rehearsing_) return;
  Arena& arena = context_.arena;
  const_cast<Element&>(element).memo.edit(arena).hook_output = arena.make<ast::HookOutput>(
      arena.copy(output.data), output.code ? std::optional(arena.copy(*output.code)) : std::nullopt);
}

void ClientEmitter::replace_code(const Element& element, Functions::Boundary start) {
  const Text before = slice(out_.text.view(), start.offset);
  const std::optional<Text> after = context_.hooks->code(element, before);
  if (!after) return;
  // Most hooks wrap the code, and then its origins still hold.
  const size_t shift = after->find(before);
  size_t kept = start.mark;
  for (size_t i = start.mark; i < out_.marks.size() && shift != Text::npos; ++i) {
    const emit::Mark mark = out_.marks[i];
    if (mark.origin != kNowhere || mark.kind == Mark::Origin)
      out_.marks[kept++] = {mark.at + static_cast<Offset>(shift), mark.origin, 0, Mark::Origin};
  }
  out_.marks.resize(kept);
  out_.text.truncate(start.offset);
  out_ << *after;
  keep_hook_output(element, {{}, after});
  functions_.has_foreign_code = true;
}

void ClientEmitter::vnode(const Element& element) {
  open_vnode(element);
  if (!element.is_plain || element.data->component != nullptr ||
      (element.is_verbatim && element.may_be_component())) {
    out_ << u',';
    data(element);
  }
  if (!element.children.empty() && !element.data->is_inline_template) {
    out_ << u',';
    children(element);
    normalization(element);
  }
  out_ << u')';
}

void ClientEmitter::open_vnode(const Element& element) {
  out_.from(element.range.start);
  if (element.data->component != nullptr) {
    out_.open_vnode() << *element.data->component;
    return;
  }
  const Text variable =
      context_.settings.is_script_setup && element.may_be_component() && !element.is_verbatim
          ? setup_name(element.tag)
          : Text();
  if (variable.empty()) {
    (out_.open_vnode() << u'\'' << element.tag << u'\'').from(kNowhere);
    return;
  }
  js::Name name = js::Name::at({0, length(variable)});
  out_.open_vnode() << ast::Code{variable, &name, 1, ast::Code::Kind::Composed};
}

// The variable of <script setup> that a tag names. Constants come first, since imports are constants.
Text ClientEmitter::setup_name(Text tag) const {
  const Text camel = camelize(tag, context_.arena);
  const SetupBinding* best = nullptr;
  for (const Text name : {tag, camel, capitalize(camel, context_.arena)}) {
    const SetupBinding* binding = context_.bindings.find(name);
    if (binding == nullptr || binding->kind == SetupBinding::Kind::Other || contains(name, '-', '.', ':'))
      continue;
    if (best == nullptr || binding->kind < best->kind) best = binding;
  }
  return best == nullptr ? Text() : best->name;
}

const Element* ClientEmitter::sole_loop(const Element& parent) {
  const Element* child = parent.children.size() == 1 ? as_element(parent.children[0]) : nullptr;
  if (child == nullptr || child->flow->loop == nullptr) return nullptr;
  // Its v-if may stand outside the loop, and then yields no list when it fails.
  if (child->flow->is_once && child->flow->branches.size() == 1) return nullptr;
  return child->is(html::TagId::Template) || child->is(html::TagId::Slot) ? nullptr : child;
}

void ClientEmitter::children(const Element& parent) {
  if (const Element* list = sole_loop(parent)) return on_own_line([&] { visit(*list); });
  const std::span<ast::Node* const> nodes = parent.children.span();
  const bool has_lines = nodes.size() > 1 || nodes[0]->kind == ast::Node::Kind::Element;
  out_ << u'[';
  if (has_lines) out_.mark_layout(Mark::Indent);
  for (ast::Node* const& node : nodes) {
    if (&node != nodes.data()) (out_ << u',').mark_layout(Mark::Break);
    accept(*this, *static_cast<const ast::Node*>(node));
  }
  if (has_lines) out_.mark_layout(Mark::Dedent);
  out_ << u']';
}

void ClientEmitter::children_or(const Element& parent, Text otherwise) {
  if (parent.children.empty()) {
    out_ << otherwise;
  } else {
    children(parent);
  }
}

void ClientEmitter::normalization(const Element& parent, bool has_fragments) {
  // A functional component may return an array; loops, templates and slots may return nested ones.
  const Element* const list = has_fragments ? nullptr : sole_loop(parent);
  bool has_components = false;
  const auto note = [&](const Element& element) {
    has_fragments |= (element.flow->loop != nullptr && &element != list) ||
                     element.is(html::TagId::Template) || element.is(html::TagId::Slot);
    has_components |= element.may_be_component();
  };
  for (const ast::Node* node : parent.children) {
    const Element* child = as_element(node);
    if (child == nullptr) continue;
    note(*child);
    for (const ast::Branch& branch : child->else_branches()) note(*branch.element);
  }
  if (list != nullptr) has_components = list->may_be_component();
  if (has_fragments || has_components || list != nullptr)
    out_ << u',' << (has_fragments ? u'2' : has_components ? u'1' : u'0');
}

void ClientEmitter::outlet(const Element& element) {
  out_.from(element.range.start);
  const Text nodes = element.memo->outlet_variable;
  if (!nodes.empty()) out_ << u'(' << nodes << u'=';
  (element.memo->is_planned_outlet ? out_ << Helper{u"_T"} : out_ << Helper{u"_t"}) << u'(';
  if (element.slots->outlet_name == nullptr) {
    out_ << u"\"default\"";
  } else {
    out_ << *element.slots->outlet_name;
  }
  if (!element.children.empty()) fallback(element);
  outlet_props(element);
  out_ << u')';
  if (!nodes.empty()) unwrap_row(nodes);
}

void ClientEmitter::fallback(const Element& outlet) {
  const bool is_lazy = context_.settings.vue_version.calls_fallbacks();
  const uint32_t used = places_.used;
  out_ << Text(is_lazy ? u",function(){return " : u",");
  const CodeWriter::Nesting outer = is_lazy ? out_.enter() : CodeWriter::Nesting();
  const CodeWriter::Nesting outside_part = outlet.memo->is_part ? open_part(outlet) : CodeWriter::Nesting();
  children(outlet);
  if (outlet.memo->is_part) close_part(outlet, outside_part);
  if (is_lazy) (out_ << u'}').leave(outer);
  if (places_.used != used) places_.is_known = false;
}

void ClientEmitter::inline_template(const Element& element) {
  const Element* root = element.children.empty() ? nullptr : as_element(element.children[0]);
  if (!is_replaying_ && (root == nullptr || element.children.size() > 1))
    context_.report.add(Problem::InlineTemplateRoots, element.opening());
  if (root == nullptr) return;
  auto& starts = functions_.hoisted_starts;
  const size_t outer_first = std::exchange(first_hoisted_, starts.size());
  const uint32_t outer_once_id = std::exchange(functions_.next_once_id, 0);
  out_ << u"inlineTemplate:{render:function(){";
  out_.open_function();
  const CodeWriter::Nesting outer = out_.enter_render();
  ++inline_templates_;
  visit(*root);
  --inline_templates_;
  out_.leave(outer);
  out_.close_function();
  out_ << u"},staticRenderFns:[";
  for (size_t i = first_hoisted_; i < starts.size(); ++i) {
    out_ << Text(i == first_hoisted_ ? u"function(){" : u",function(){");
    move_hoisted(i);
    out_ << u'}';
  }
  out_ << u"]},";
  if (first_hoisted_ < starts.size()) {
    functions_.hoisted.text.truncate(starts[first_hoisted_].offset);
    functions_.hoisted.marks.resize(starts[first_hoisted_].mark);
    starts.resize(first_hoisted_);
  }
  first_hoisted_ = outer_first;
  functions_.next_once_id = outer_once_id;
}

}  // namespace vtc::emit
