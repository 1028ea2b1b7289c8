#include "lower/events.hpp"

#include "html/values.hpp"
#include "lower/assignment.hpp"
#include "support/key_order.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::lower {
namespace {

ast::Argument composed_argument(Composer& out) {
  const ast::Code* code = out.keep();
  return {code->text, code};
}

/// Browsers fire no `click` for the right and middle buttons.
void replace_click(Context& context, ast::Argument& event, List<Text>& modifiers) {
  const bool is_right = modifiers.contains(u"right");
  if (!is_right && !modifiers.contains(u"middle")) return;
  const Text replacement = is_right ? u"contextmenu" : u"mouseup";
  if (event.dynamic != nullptr) {
    const Enclosed name{*event.dynamic};
    event = composed_argument(Composer(context)
                              << u'(' << name << u")==='click'?'" << replacement << u"':(" << name << u')');
  } else if (event.text == u"click") {
    event.text = replacement;
    modifiers.remove(u"right");
  }
}

}  // namespace

void name_event(Context& context, ast::Argument& event, List<Text>& modifiers) {
  replace_click(context, event, modifiers);
  // The runtime reads the options of `addEventListener` from signs before the event's name.
  constexpr std::pair<Text, Text> kSigns[] = {{u"capture", u"!"}, {u"once", u"~"}, {u"passive", u"&"}};
  for (const auto& [modifier, sign] : kSigns) {
    if (!modifiers.remove(modifier)) continue;
    if (event.dynamic == nullptr) {
      event.text = concatenate(sign, event.text, context.arena);
    } else {
      event = composed_argument(Composer(context)
                                << Helper{u"_p"} << u'(' << *event.dynamic << u",\"" << sign << u"\")");
    }
  }
}

ast::Listener composed_listener(Context& context, Composer& statements, ast::Argument event, Range range) {
  ast::Code handler = statements.take();
  // It starts with white space if the value of v-model does. `-->` is a comment only after a line end.
  const Offset lead = trimmed(handler.text, {0, length(handler.text)}).start;
  if (lead > 0 && find(handler.text, 0, u"-->") == kNowhere)
    handler = handler.part(Range{lead, length(handler.text)}, context.arena);
  using enum ast::Listener::Kind;
  return {.name = event,
          .handler = handler,
          .range = range,
          .kind = html::is_simple_call(handler.text) ? Call : Statements};
}

void add_sync_listeners(Context& context, ast::Element& element, ast::Argument name,
                        const ast::Target& target, Range range) {
  Composer out(context);
  const auto listen = [&](ast::Argument event) {
    compose_assignment(out, target, [&] { out << u"$event"; });
    element.data.edit(context.arena)
        .listeners.push(context.arena, composed_listener(context, out, event, range));
  };
  if (name.dynamic != nullptr)
    return listen(composed_argument(out << u"\"update:\"+(" << Enclosed{*name.dynamic} << u')'));
  const Text camel = camelize(name.text, context.arena);
  const Text hyphenated = hyphenate(name.text, context.arena);
  listen({concatenate(u"update:", camel, context.arena)});
  if (hyphenated != camel) listen({concatenate(u"update:", hyphenated, context.arena)});
}

void group_listeners(Context& context, List<ast::Listener>& listeners) {
  sort_in_object_order(listeners, context.arena, [](const ast::Listener& listener) {
    return Key{listener.name.text, listener.name.dynamic != nullptr};
  });
}

}  // namespace vtc::lower
