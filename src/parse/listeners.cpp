#include "parse/listeners.hpp"

#include "lower/events.hpp"
#include "parse/expressions.hpp"

namespace vtc::parse {

void read_listener(Context& context, ast::Element& element, const html::Attribute& attribute,
                   ast::Argument event, List<Text> modifiers) {
  const bool has_modifiers = !modifiers.empty();
  bool is_native = false;
  if (has_modifiers) {
    if (modifiers.contains(u"passive") && modifiers.contains(u"prevent")) {
      context.report.add(Problem::PassiveWithPrevent, context.locator.range(attribute.name));
    }
    lower::name_event(context, event, modifiers);
    is_native = modifiers.remove(u"native");
  }
  ast::Data& data = element.data.edit(context.arena);
  ast::Listener& listener = (is_native ? data.native_listeners : data.listeners)
                                .push(context.arena, {.name = event,
                                                      .handler = {},
                                                      .modifiers = modifiers,
                                                      .range = attribute.range,
                                                      .has_modifiers = has_modifiers});
  read_handler(context, attribute.value, listener);
}

}  // namespace vtc::parse
