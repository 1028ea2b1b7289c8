#include "parse/listeners.hpp"

#include "html/values.hpp"
#include "parse/expressions.hpp"
#include "support/key_order.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::parse {
namespace {

bool has(const List<Text>& modifiers, Text name) {
  return std::find(modifiers.begin(), modifiers.end(), name) != modifiers.end();
}

bool remove(List<Text>& modifiers, Text name) {
  const uint32_t size = modifiers.size();
  modifiers.remove_if([&](Text modifier) { return modifier == name; });
  return modifiers.size() != size;
}

ast::Argument composed_argument(ast::Context& context) {
  const ast::Code* code = context.keep(context.composed());
  return {code->text, code};
}

/// Browsers fire no `click` for the right and middle buttons.
void replace_click(ast::Context& context, ast::Argument& event, List<Text>& modifiers) {
  const bool is_right = has(modifiers, u"right");
  if (!is_right && !has(modifiers, u"middle")) return;
  const Text replacement = is_right ? u"contextmenu" : u"mouseup";
  if (event.dynamic != nullptr) {
    const ast::Enclosed name{*event.dynamic};
    context.composer << u'(' << name << u")==='click'?'" << replacement << u"':(" << name << u')';
    event = composed_argument(context);
  } else if (event.text == u"click") {
    event.text = replacement;
    remove(modifiers, u"right");
  }
}

/// The runtime reads the options of `addEventListener` from signs before the event's name.
void apply_options(ast::Context& context, ast::Argument& event, List<Text>& modifiers) {
  constexpr std::pair<Text, Text> kSigns[] = {{u"capture", u"!"}, {u"once", u"~"}, {u"passive", u"&"}};
  for (const auto& [modifier, sign] : kSigns) {
    if (!remove(modifiers, modifier)) continue;
    if (event.dynamic == nullptr) {
      event.text = concatenate(sign, event.text, context.arena);
      continue;
    }
    context.composer << ast::Helper{u"_p"} << u'(' << *event.dynamic << u",\"" << sign << u"\")";
    event = composed_argument(context);
  }
}

}  // namespace

void read_listener(ast::Context& context, ast::Element& element, const html::Attribute& attribute,
                   ast::Argument event, List<Text> modifiers) {
  const bool has_modifiers = !modifiers.empty();
  bool is_native = false;
  if (has_modifiers) {
    if (has(modifiers, u"passive") && has(modifiers, u"prevent")) {
      context.report.add(Problem::PassiveWithPrevent, context.locator.range(attribute.name));
    }
    replace_click(context, event, modifiers);
    apply_options(context, event, modifiers);
    is_native = remove(modifiers, u"native");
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

ast::Listener composed_listener(ast::Context& context, ast::Argument event, Range range) {
  ast::Code handler = context.composed();
  // It starts with white space if the value of v-model does. `-->` is a comment only after a line end.
  const Offset lead = trimmed(handler.text, {0, length(handler.text)}).start;
  if (lead > 0 && find(handler.text, 0, u"-->") == kNowhere) {
    const std::span<js::Name> names = context.arena.copy(handler.free_names());
    for (js::Name& name : names) name.offset -= lead;
    handler.names = names.data();
    handler.text.remove_prefix(lead);
  }
  using enum ast::Listener::Kind;
  return {.name = event,
          .handler = handler,
          .range = range,
          .kind = html::is_simple_call(handler.text) ? Call : Statements};
}

void group_listeners(ast::Context& context, List<ast::Listener>& listeners) {
  sort_in_object_order(listeners, context.arena, [](const ast::Listener& listener) {
    return Key{listener.name.text, listener.name.dynamic != nullptr};
  });
}

}  // namespace vtc::parse
