#include "api/tree_builder.hpp"

#include "api/utf8.hpp"
#include "ast/visitor.hpp"

namespace vtc {
namespace {

using Nodes = std::vector<tree::Node>;

class TreeBuilder {
 public:
  TreeBuilder(const Context& context, SourceText& source, WrittenElements& written)
      : context_(context), source_(source), written_(written) {}

  void visit(const ast::Element& element, Nodes& siblings) {
    add_children(element, start_element(element, siblings).children);
    for (const ast::Branch& branch : element.else_branches()) {
      // The inputs that stand for one `<input :type v-model>` were written once.
      if (written_.contains(branch.element)) visit(*branch.element, siblings);
    }
  }

  [[gnu::noinline]] void visit(const ast::TextNode& text, Nodes& siblings) {
    if (text.kind == ast::Node::Kind::Comment) {
      siblings.emplace_back(tree::Comment{to_utf8(text.text), locate(text.range)});
    } else {
      siblings.emplace_back(tree::Text{to_utf8(text.text), locate(text.range)});
    }
  }

  [[gnu::noinline]] void visit(const ast::InterpolatedText& text, Nodes& siblings) {
    for (const ast::TextPart& part : text.parts) {
      if (part.code.is_string()) {
        siblings.emplace_back(tree::Text{to_utf8(part.code.text), locate(text.range)});
        continue;
      }
      const Text expression = trim(part.written);
      const Range range = context_.locator.range(expression);
      siblings.emplace_back(
          tree::Interpolation{to_utf8(expression), locate(range.start == kNowhere ? text.range : range)});
    }
  }

 private:
  [[gnu::noinline]] tree::Element& start_element(const ast::Element& element, Nodes& siblings) {
    tree::Element& copy = std::get<tree::Element>(siblings.emplace_back(std::in_place_type<tree::Element>));
    copy.tag = to_utf8(element.tag);
    copy.span = locate(element.range);
    copy.is_component = element.may_be_component() && !element.is(html::TagId::Slot);
    copy.is_static = element.is_static;
    copy.attributes = std::move(written_[&element]);
    return copy;
  }

  void add_children(const ast::Element& element, Nodes& children) {
    // The core keeps scoped slots apart from the children; each goes before the first child that follows it.
    std::vector<const ast::Element*> slots(element.slots->passed.begin(), element.slots->passed.end());
    std::sort(slots.begin(), slots.end(), [](auto* a, auto* b) { return a->range.start < b->range.start; });
    auto slot = slots.begin();
    for (const ast::Node* child : element.children) {
      while (slot != slots.end() && (*slot)->range.start < child->range.start) add_slot(**slot++, children);
      accept(*this, *child, children);
    }
    while (slot != slots.end()) add_slot(**slot++, children);
  }

  void add_slot(const ast::Element& slot, Nodes& children) {
    // For `v-slot` on the component itself, the core makes up a <template>.
    if (!written_.contains(&slot)) return add_children(slot, children);
    visit(slot, children);
  }

  Span locate(Range range) { return source_.locate_in_template(range); }

  const Context& context_;
  SourceText& source_;
  WrittenElements& written_;
};

}  // namespace

Nodes copy_tree(Context& context, SourceText& source, WrittenElements& written) {
  Nodes roots;
  const auto copy = [&] { TreeBuilder(context, source, written).visit(*context.root, roots); };
  if (context.root != nullptr && !context.stack.run(copy)) throw std::bad_alloc();
  return roots;
}

}  // namespace vtc
