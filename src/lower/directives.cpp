#include "lower/directives.hpp"

#include "lower/composer.hpp"
#include "lower/model.hpp"

namespace vtc::lower {
namespace {

using Use = ast::Directive::Use;

void set_content(Context& context, ast::Element& element, const ast::Directive& directive, Text property) {
  if (directive.value.text.empty()) return;
  Composer out(context);
  out << Helper{u"_s"} << u'(' << Enclosed{directive.value} << u')';
  element.data.edit(context.arena).props.push(context.arena, {{property}, out.take(), directive.range});
}

Use lower_built_in(Context& context, ast::Element& element, const ast::Directive& directive) {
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

/// Removes each item that a hook wrote and that lowering has now composed again.
template <class Item>
void drop_copies(Context& context, List<Item>& items, ast::Code Item::*code) {
  const auto is_composed = [&](const Item& item) { return (item.*code).kind == ast::Code::Kind::Composed; };
  NameStack& composed = context.variables;
  const auto key = [&](const Item& item) {
    return concatenate(concatenate(item.name.text, u"=", context.arena), (item.*code).text, context.arena);
  };
  for (const Item& item : items) {
    if (is_composed(item)) composed.declare(key(item));
  }
  items.remove_if(
      [&](const Item& item) { return !is_composed(item) && composed.find(key(item)) != kNowhere; });
  composed.truncate(0);
}

void lower_own_directives(Context& context, ast::Element& element) {
  // These have no vnode to put anything on.
  if (element.is_fragment() || element.is_outlet() ||
      (element.is(html::TagId::Template) && element.slots->scope != nullptr))
    return;
  // A hook may replace the list, so it is looked up each time.
  const uint32_t count = element.data->directives.size();
  uint32_t models = 0;
  for (uint32_t i = 0; i < std::min(count, element.data->directives.size()); ++i) {
    if (context.arena.is_full()) return context.report.refuse_for_memory(element.opening());
    const ast::Directive& directive = element.data->directives[i];
    // Each v-model reorders the listeners, so their number has to be bounded.
    constexpr uint32_t kMostModels = 8;
    if (same(directive.name, u"model") && ++models > kMostModels)
      return context.report.add(Problem::DuplicateAttribute, directive.range, u"v-model");
    Use use = Use::Runtime;
    if (!context.has_hook(Hooks::kDirective) || !context.hooks->handles_directive(directive.name)) {
      use = lower_built_in(context, element, directive);
    } else if (!context.hooks->directive(element, i)) {
      use = Use::CompiledAway;
    }
    if (i < element.data->directives.size()) element.data->directives[i].use = use;
  }
  // An element that a hook took from another tree brings what its directives became there.
  if (element.range == kNoRange) {
    ast::Data& data = element.data.edit(context.arena);
    drop_copies(context, data.props, &ast::Property::value);
    drop_copies(context, data.listeners, &ast::Listener::handler);
  }
}

}  // namespace

void lower_directives(Context& context) {
  List<ast::Element*>& owners = context.directive_owners;
  // Elements are listed as they close, but hooks expect the outer ones first.
  if (context.has_hook(Hooks::kDirective)) {
    std::sort(owners.begin(), owners.end(),
              [](const ast::Element* a, const ast::Element* b) { return a->range.start < b->range.start; });
  }
  // NOLINTNEXTLINE(modernize-loop-convert): a hook may add to the list.
  for (uint32_t i = 0; i < owners.size(); ++i) lower_own_directives(context, *owners[i]);
}

}  // namespace vtc::lower
