#include "parse/flow.hpp"

#include "parse/attributes.hpp"
#include "parse/expressions.hpp"
#include "parse/text.hpp"
#include "support/scan.hpp"

namespace vtc::parse {
namespace {

using html::AttributeId;

/// Takes up to two plain parameters off the end as iterators; all before them is the alias.
void split_parameters(ast::Context& context, Text text, const js::Facts& facts, ast::Loop& loop) {
  const auto part = [&](Offset start, Offset end) {
    const bool is_whole = start == 0 && end == text.size();
    return part_of(context, text, facts, is_whole ? Range{start, end} : trimmed(text, {start, end}));
  };
  // Trimming the parts could take a line end from a comment.
  const bool may_split = find(text, 0, u"//") == kNowhere && find(text, 0, u"--") == kNowhere;
  Offset end = length(text);
  for (auto comma = facts.commas.rbegin();
       may_split && comma != facts.commas.rend() && loop.iterators.size() < 2; ++comma) {
    if (contains(slice(text, *comma + 1, end), ',', '}', ']')) break;
    const ast::Code iterator = part(*comma + 1, end);
    if (!iterator.text.empty()) loop.iterators.push(context.arena, iterator);
    end = *comma;
  }
  std::reverse(loop.iterators.begin(), loop.iterators.end());
  loop.alias = part(0, end);
  loop.alias.ends_in_line_comment = facts.ends_in_line_comment;
  loop.variables = declared_variables(context, text, facts);
}

void read_loop_parameters(ast::Context& context, Text written, ast::Loop& loop) {
  // Either parenthesis may be missing, and a last one may also belong to a default value.
  Text text = written.substr(written.starts_with(u'(') ? 1 : 0);
  if (text.ends_with(u')')) {
    const Text inner = text.substr(0, text.size() - 1);
    if (written.starts_with(u'(') || context.js.parse(inner, js::Role::Parameters, context.arena).ok())
      text = inner;
  }
  loop.alias = {text};
  if (const js::Facts* facts = check(context, text, js::Role::Parameters))
    split_parameters(context, text, *facts, loop);
}

}  // namespace

void read_loop(ast::Context& context, ast::Element& element) {
  const html::Attribute* attribute = take_filled(context, element, AttributeId::For);
  if (attribute == nullptr) return;
  const Text text = attribute->value;
  const Offset keyword = js::find_loop_keyword(text);
  if (keyword == kNowhere) return context.report.add(Problem::InvalidLoop, attribute->range, text);

  auto* loop = context.arena.make<ast::Loop>();
  loop->range = attribute->range;
  read_loop_parameters(context, trim(slice(text, 0, keyword)), *loop);
  loop->source = read_value(context, trim(slice(text, keyword + 2)), attribute->name);
  element.flow.edit(context.arena).loop = loop;
}

void read_condition(ast::Context& context, ast::Element& element) {
  const auto read = [&](const html::Attribute& attribute) {
    return context.keep(read_value(context, attribute.value, attribute.name));
  };
  if (const html::Attribute* condition = take_filled(context, element, AttributeId::If)) {
    List<ast::Branch>& branches = element.flow.edit(context.arena).branches;
    branches.reserve(context.arena, 2);
    branches.push(context.arena, {read(*condition), &element});
    for (const AttributeId id : {AttributeId::Else, AttributeId::ElseIf}) {
      if (const html::Attribute* other = element.find(id))
        context.report.add(Problem::IfWithElse, other->range, other->name);
    }
    return;
  }
  if (take(element, AttributeId::Else) != nullptr) element.flow.edit(context.arena).is_else_branch = true;
  if (const html::Attribute* condition = take_filled(context, element, AttributeId::ElseIf)) {
    ast::Flow& flow = element.flow.edit(context.arena);
    flow.is_else_branch = true;
    flow.else_condition = read(*condition);
  }
}

void read_once(ast::Context& context, ast::Element& element) {
  if (take(element, AttributeId::Once) == nullptr) return;
  element.flow.edit(context.arena).is_once = true;
  context.has_once = true;
}

void join_chain(ast::Context& context, ast::Element* head, ast::Element& branch) {
  const bool has_condition = branch.flow->else_condition != nullptr;
  const auto where = [&] {
    return range_of(branch, has_condition ? AttributeId::ElseIf : AttributeId::Else);
  };
  if (head == nullptr || !head->has_branches()) {
    return context.report.add(Problem::ElseWithoutIf, where(), has_condition ? u"v-else-if" : u"v-else");
  }
  if (head->flow->branches.back().condition == nullptr) context.report.add(Problem::ElseAfterElse, where());
  if (branch.slots->scope != nullptr && head->slots->scope == nullptr)
    context.report.add(Problem::SlotInPlainBranch, branch.opening());
  ast::Flow& chain = head->flow.edit(context.arena);
  chain.branches.push(context.arena, {branch.flow->else_condition, &branch});
  chain.else_branches_with_slots += branch.holds_scoped_slots ? 1 : 0;
  branch.flow.edit(context.arena).head = head;
}

ast::Element* previous_element(ast::Context& context, List<ast::Node*>& children) {
  uint32_t size = children.size();
  while (size > 0 && as_element(children[size - 1]) == nullptr) --size;
  ast::Element* head = size == 0 ? nullptr : as_element(children[size - 1]);
  for (const ast::Node* node : children.span().subspan(size)) {
    if (head == nullptr || !head->has_branches() || is_space(*node) || node->range == kNoRange) continue;
    const Range visible = trimmed(context.source, node->range);
    if (node->kind == ast::Node::Kind::Comment) {
      context.report.add(Problem::CommentBetweenBranches, node->range);
    } else if (!visible.empty()) {
      context.report.add(Problem::TextBetweenBranches, visible, slice(context.source, visible));
    }
  }
  children.truncate(size);
  return head;
}

bool is_in_loop(const ast::Element& element) {
  for (const ast::Element* at = &element; at != nullptr; at = at->parent) {
    if (at->flow->loop != nullptr) return true;
  }
  return false;
}

}  // namespace vtc::parse
