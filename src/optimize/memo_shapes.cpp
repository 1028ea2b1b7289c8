#include "optimize/memo_shapes.hpp"

#include "html/attributes.hpp"
#include "optimize/memo_weights.hpp"

namespace vtc::optimize {
namespace {

using ast::Element;

template <class Test>
bool any_branch(const Element& head, Test test) {
  const std::span<const ast::Branch> others = head.else_branches();
  return test(head) || std::any_of(others.begin(), others.end(),
                                   [&](const ast::Branch& branch) { return test(*branch.element); });
}

bool has_property(const Element& element, Text name) {
  return std::any_of(element.data->props.begin(), element.data->props.end(),
                     [&](const ast::Property& property) { return property.name.text == name; });
}

/// Whether a name that is known only at run time may turn out to be the property `value`.
bool may_bind_value(const Element& element) {
  const ast::Data& data = *element.data;
  const bool is_field = html::must_use_property(element.tag_kind.id, {}, u"value");
  const auto binds = [&](const ast::Directive& directive) {
    return directive.use == ast::Directive::Use::BindsObject &&
           (is_field || directive.modifiers.contains(u"prop"));
  };
  const auto is_dynamic = [](const ast::Property& property) { return property.name.dynamic != nullptr; };
  return (is_field && !data.dynamic_attrs.empty()) ||
         std::any_of(data.props.begin(), data.props.end(), is_dynamic) ||
         std::any_of(data.directives.begin(), data.directives.end(), binds);
}

}  // namespace

bool holds_bare_list(const Element& fragment) {
  const auto is_list = [](const Element& element) {
    return element.flow->loop != nullptr || element.is_outlet() ||
           (element.is_fragment() && element.memo->is_busy);
  };
  return std::any_of(fragment.children.begin(), fragment.children.end(), [&](const ast::Node* node) {
    const Element* child = as_element(node);
    return child != nullptr && any_branch(*child, is_list);
  });
}

bool may_give_nothing(const Element& head) {
  return any_branch(head, [&](const Element& element) {
    return element.is_outlet() || (element.is_fragment() && element.children.empty()) ||
           (&element != &head && element.has_branches());
  });
}

bool is_constant_choice(const Element& head) {
  return std::all_of(head.flow->branches.begin(), head.flow->branches.end(), [&](const ast::Branch& branch) {
    const Element& element = *branch.element;
    const bool is_plain =
        element.flow->loop == nullptr && !element.memo->is_busy && !element.memo->has_values;
    return is_plain && (&element == &head || (branch.condition == nullptr && !element.has_branches()));
  });
}

bool needs_own_code(const Element& element) {
  return element.flow->loop != nullptr || element.is_outlet() || element.may_be_component() ||
         must_be_fresh(element) || element.flow->once_key != nullptr || element.flow->is_hoisted;
}

bool acts_on_each_patch(const Element& element) {
  const bool is_ticked = has_property(element, u"checked");
  const auto acts = [&](const ast::Directive& directive) {
    return directive.use == ast::Directive::Use::Runtime && !same(directive.name, u"show") &&
           !(is_ticked && same(directive.name, u"model"));
  };
  return (!is_ticked && (has_property(element, u"value") || may_bind_value(element))) ||
         std::any_of(element.data->directives.begin(), element.data->directives.end(), acts);
}

uint32_t count_inert_directives(const Element& element) {
  const List<ast::Directive>& all = element.data->directives;
  return static_cast<uint32_t>(std::count_if(all.begin(), all.end(), [&](const ast::Directive& directive) {
    return directive.use == ast::Directive::Use::Runtime &&
           (same(directive.name, u"show") ||
            (same(directive.name, u"model") && !same(element.tag, u"select")));
  }));
}

bool is_light_choice(const Element& head, uint32_t weight) {
  return !any_branch(head, [&](const Element& element) {
    return needs_own_code(element) || acts_on_each_patch(element) || element.memo->weight > weight ||
           (&element != &head && element.has_branches());
  });
}

bool gives_one_vnode(const Element& head) {
  return !any_branch(head, [](const Element& element) { return element.is_fragment(); });
}

}  // namespace vtc::optimize
