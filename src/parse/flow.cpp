#include "parse/flow.hpp"

#include "parse/attributes.hpp"
#include "parse/expressions.hpp"
#include "parse/text.hpp"

namespace vtc::parse {

using html::AttributeId;

void read_loop(Context& context, ast::Element& element) {
  const html::Attribute* attribute = take_filled(context, element, AttributeId::For);
  if (attribute == nullptr) return;
  if (const ast::Loop* loop = read_iteration(context, *attribute))
    element.flow.edit(context.arena).loop = loop;
}

void read_condition(Context& context, ast::Element& element) {
  const auto read = [&](const html::Attribute& attribute) {
    return context.keep(read_value(context, attribute.value, attribute.name, Commas::Stay));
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

void read_once(Context& context, ast::Element& element) {
  if (take(element, AttributeId::Once) == nullptr) return;
  element.flow.edit(context.arena).is_once = true;
  context.has_once = true;
}

void join_chain(Context& context, ast::Element* head, ast::Element& branch) {
  const bool has_condition = branch.flow->else_condition != nullptr;
  const auto where = [&] {
    return range_of(branch, has_condition ? AttributeId::ElseIf : AttributeId::Else);
  };
  if (head == nullptr || !head->has_branches()) {
    return context.report.add(Problem::ElseWithoutIf, where(), has_condition ? u"v-else-if" : u"v-else");
  }
  if (head->flow->branches.back().condition == nullptr) context.report.add(Problem::ElseAfterElse, where());
  if (branch.slots->scope != nullptr && head->slots->scope == nullptr && head->parent != nullptr)
    head->parent->has_slot_in_plain_chain = true;
  ast::Flow& chain = head->flow.edit(context.arena);
  chain.branches.push(context.arena, {branch.flow->else_condition, &branch});
  chain.else_branches_with_slots += branch.holds_scoped_slots ? 1 : 0;
  branch.flow.edit(context.arena).head = head;
}

ast::Element* previous_element(Context& context, List<ast::Node*>& children) {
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
