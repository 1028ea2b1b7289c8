#include "parse/directives.hpp"

#include "parse/attributes.hpp"
#include "parse/expressions.hpp"
#include "parse/model.hpp"

namespace vtc::parse {
namespace {

using Use = ast::Directive::Use;

void set_content(ast::Context& context, ast::Element& element, const ast::Directive& directive,
                 Text property) {
  if (directive.value.text.empty()) return;
  context.composer << ast::Helper{u"_s"} << u'(' << directive.value << u')';
  element.data.edit(context.arena)
      .props.push(context.arena, {{property}, context.composed(), directive.range});
}

Use lower_built_in(ast::Context& context, ast::Element& element, const ast::Directive& directive) {
  const Text name = directive.name;
  if (same(name, u"model"))
    return lower_model(context, element, directive) ? Use::Runtime : Use::CompiledAway;
  if (same(name, u"bind")) return Use::BindsObject;
  if (same(name, u"on")) return Use::ListensToObject;
  if (same(name, u"html") || same(name, u"text")) {
    set_content(context, element, directive, same(name, u"html") ? u"innerHTML" : u"textContent");
    return Use::CompiledAway;
  }
  return same(name, u"cloak") ? Use::CompiledAway : Use::Runtime;
}

void lower_own_directives(ast::Context& context, ast::Element& element) {
  // These have no vnode to put anything on.
  if (element.is_fragment() || element.is_outlet() ||
      (element.is(html::TagId::Template) && element.slots->scope != nullptr))
    return;
  // A hook may replace the list, so it is looked up each time.
  const uint32_t count = element.data->directives.size();
  uint32_t models = 0;
  for (uint32_t i = 0; i < std::min(count, element.data->directives.size()); ++i) {
    const ast::Directive& directive = element.data->directives[i];
    // Each v-model reorders the listeners, so their number has to be bounded.
    constexpr uint32_t kMostModels = 8;
    if (same(directive.name, u"model") && ++models > kMostModels)
      return context.report.add(Problem::DuplicateAttribute, directive.range, u"v-model");
    Use use = Use::Runtime;
    if (!context.has_hook(ast::Hooks::kDirective) || !context.hooks->handles_directive(directive.name)) {
      use = lower_built_in(context, element, directive);
    } else if (!context.hooks->directive(element, i)) {
      use = Use::CompiledAway;
    }
    if (i < element.data->directives.size()) element.data->directives[i].use = use;
  }
}

}  // namespace

void read_directive_value(ast::Context& context, Text text, ast::Directive& directive) {
  if (same(directive.name, u"model")) {
    directive.value = read_assignable(context, text, directive.raw_name, directive.target);
  } else if (same(directive.name, u"cloak") || (text.empty() && directive.name != u"bind")) {
    directive.value = {text};
  } else {
    directive.value = read_value(context, text, directive.raw_name);
  }
}

void read_directive(ast::Context& context, ast::Element& element, const html::Attribute& attribute, Text name,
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

void add_directive(ast::Context& context, ast::Element& element, const ast::Directive& directive) {
  ast::Data& data = element.data.edit(context.arena);
  data.directives.push(context.arena, directive);
  if (!std::exchange(data.is_directive_owner, true)) context.directive_owners.push(context.arena, &element);
}

void lower_directives(ast::Context& context) {
  List<ast::Element*>& owners = context.directive_owners;
  // Elements are listed as they close, but hooks expect the outer ones first.
  if (context.has_hook(ast::Hooks::kDirective)) {
    std::sort(owners.begin(), owners.end(),
              [](const ast::Element* a, const ast::Element* b) { return a->range.start < b->range.start; });
  }
  // NOLINTNEXTLINE(modernize-loop-convert): a hook may add to the list.
  for (uint32_t i = 0; i < owners.size(); ++i) lower_own_directives(context, *owners[i]);
}

}  // namespace vtc::parse
