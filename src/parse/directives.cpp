#include "parse/directives.hpp"

#include "parse/attributes.hpp"
#include "parse/expressions.hpp"

namespace vtc::parse {
namespace {

void check_model_alias(Context& context, const ast::Element& element, const ast::Directive& model) {
  if (model.target == nullptr || model.target->kind != ast::Target::Kind::Variable) return;
  const Text variable = trim(model.target->code.text);
  for (const ast::Element* at = &element; at != nullptr; at = at->parent) {
    if (at->flow->loop != nullptr && trim(at->flow->loop->alias.text) == variable)
      return context.report.add(Problem::ModelOnAlias, context.locator.range(variable), variable);
  }
}

}  // namespace

void read_directive_value(Context& context, Text text, ast::Directive& directive) {
  if (same(directive.name, u"model")) {
    directive.value = read_assignable(context, text, directive.raw_name, directive.target);
  } else if (same(directive.name, u"cloak") || (text.empty() && directive.name != u"bind")) {
    directive.value = {text};
  } else {
    const bool is_object = same(directive.name, u"bind") || same(directive.name, u"on");
    directive.value =
        read_value(context, text, directive.raw_name, is_object ? Commas::EndValue : Commas::Stay);
  }
  directive.expression = directive.value.text;
}

void read_directive(Context& context, ast::Element& element, const html::Attribute& attribute, Text name,
                    List<Text> modifiers) {
  ast::Directive directive{.name = name,
                           .raw_name = attribute.name,
                           .value = {},
                           .modifiers = modifiers,
                           .range = attribute.range};
  if (const size_t colon = name.find(':'); colon != Text::npos && colon + 1 < name.size()) {
    directive.name = name.substr(0, colon);
    directive.argument = read_argument(context, name.substr(colon + 1), attribute);
  }
  read_directive_value(context, attribute.value, directive);
  if (same(directive.name, u"model")) check_model_alias(context, element, directive);
  if (same(directive.name, u"on") && !modifiers.empty())
    context.report.add(Problem::ListenerObjectModifiers, context.locator.range(attribute.name));
  if (attribute.id == html::AttributeId::Bind && element.is(html::TagId::Slot)) {
    element.slots.edit(context.arena).outlet_props = context.keep(directive.value);
  }
  add_directive(context, element, directive);
}

void add_directive(Context& context, ast::Element& element, const ast::Directive& directive) {
  ast::Data& data = element.data.edit(context.arena);
  data.directives.push(context.arena, directive);
  if (!std::exchange(data.is_directive_owner, true)) context.directive_owners.push(context.arena, &element);
}

}  // namespace vtc::parse
