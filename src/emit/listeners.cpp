#include "emit/listeners.hpp"

namespace vtc::emit {
namespace {

using ast::Listener;

struct Modifier {
  Text name;
  Text statement;  ///< Runs before the handler. Returning null tells `.once` to keep listening.
  Text key_codes;
  Text key_names;
};

// Old browsers have names of their own for some keys. `.left` and `.right` are both keys and mouse buttons.
constexpr Modifier kModifiers[] = {
    {u"stop", u"$event.stopPropagation();", {}, {}},
    {u"prevent", u"$event.preventDefault();", {}, {}},
    {u"enter", {}, u"13", u"\"Enter\""},
    {u"self", u"if($event.target !== $event.currentTarget)return null;", {}, {}},
    {u"ctrl", u"if(!$event.ctrlKey)return null;", {}, {}},
    {u"shift", u"if(!$event.shiftKey)return null;", {}, {}},
    {u"alt", u"if(!$event.altKey)return null;", {}, {}},
    {u"meta", u"if(!$event.metaKey)return null;", {}, {}},
    {u"left", u"if('button' in $event && $event.button !== 0)return null;", u"37",
     u"[\"Left\",\"ArrowLeft\"]"},
    {u"middle", u"if('button' in $event && $event.button !== 1)return null;", {}, {}},
    {u"right", u"if('button' in $event && $event.button !== 2)return null;", u"39",
     u"[\"Right\",\"ArrowRight\"]"},
    {u"up", {}, u"38", u"[\"Up\",\"ArrowUp\"]"},
    {u"down", {}, u"40", u"[\"Down\",\"ArrowDown\"]"},
    {u"esc", {}, u"27", u"[\"Esc\",\"Escape\"]"},
    {u"tab", {}, u"9", u"\"Tab\""},
    {u"space", {}, u"32", u"[\" \",\"Spacebar\"]"},
    {u"delete", {}, u"[8,46]", u"[\"Backspace\",\"Delete\",\"Del\"]"},
    {u"exact", {}, {}, {}},
};

/// Any other modifier is the name of a key, which the runtime looks up.
Modifier describe(Text name) {
  const Modifier* known = std::find_if(std::begin(kModifiers), std::end(kModifiers),
                                       [&](const Modifier& entry) { return same(entry.name, name); });
  return known != std::end(kModifiers) ? *known : Modifier{name, {}, u"undefined", u"undefined"};
}

/// The number that a modifier starts with, without leading zeros; empty if there is none, or it is 0.
Text leading_number(Text name) {
  name.remove_prefix(std::min(name.find_first_not_of('0'), name.size()));
  return name.substr(
      0, static_cast<size_t>(std::find_if_not(name.begin(), name.end(), is_digit) - name.begin()));
}

void write_key_filter(CodeWriter& out, const List<Text>& modifiers) {
  bool has_keys = false;
  for (const Text name : modifiers) {
    const Modifier modifier = describe(name);
    if (modifier.key_codes.empty()) continue;
    if (!std::exchange(has_keys, true)) out << u"if(!$event.type.indexOf('key')";
    if (const Text number = leading_number(name); !number.empty()) {
      out << u"&&$event.keyCode!==" << number;
      continue;
    }
    (out << u"&&").mark_layout(Mark::Kind::SoftBreak);
    out << Helper{u"_k"} << u"($event.keyCode," << Quoted{name} << u',' << modifier.key_codes
        << u",$event.key," << modifier.key_names << u')';
  }
  if (has_keys) out << u")return null;";
}

void write_exact_guard(CodeWriter& out, const List<Text>& modifiers) {
  bool has_others = false;
  for (const Text key : {u"ctrl", u"shift", u"alt", u"meta"}) {
    if (modifiers.contains(key)) continue;
    out << Text(std::exchange(has_others, true) ? u"||" : u"if(") << u"$event." << key << u"Key";
  }
  if (has_others) out << u")return null;";
}

void write_guards(CodeWriter& out, const List<Text>& modifiers) {
  write_key_filter(out, modifiers);
  for (const Text name : modifiers) {
    if (name == u"exact") write_exact_guard(out, modifiers);
    out << describe(name).statement;
  }
  out.mark_layout(Mark::Kind::SoftBreak);
}

void write_handler(CodeWriter& out, const Listener& listener, VueVersion vue) {
  using enum Listener::Kind;
  const ast::Code& handler = listener.handler;
  if (!listener.has_modifiers && (listener.kind == Path || listener.kind == Function)) {
    out << handler;
    return;
  }
  const CodeWriter::Nesting outer = out.enter();
  out.has_event = true;
  out.from(listener.range.start) << u"function($event){";
  if (!listener.modifiers.empty()) write_guards(out, listener.modifiers);
  switch (listener.kind) {
    case Path:
    case EventPath:
      out << u"return " << handler
          << Text(vue.forwards_handler_arguments() ? u".apply(null, arguments)" : u"($event)");
      break;
    case Function: out << u"return (" << Enclosed{handler} << u").apply(null, arguments)"; break;
    case Call: out << u"return " << handler; break;
    case Statements: out << handler; break;
  }
  out << u'}';
  out.has_event = false;
  out.leave(outer);
}

}  // namespace

void write_listeners(CodeWriter& out, const List<Listener>& listeners, VueVersion vue) {
  write_object<Listener>(out, listeners.span(), [&](const Listener* first) {
    const Listener* const end =
        std::find_if(first + 1, static_cast<const Listener*>(listeners.end()), [&](const Listener& next) {
          return !same(next.name.text, first->name.text) ||
                 (next.name.dynamic == nullptr) != (first->name.dynamic == nullptr);
        });
    if (end - first > 1) out << u'[';
    for (const Listener* listener = first; listener != end; ++listener) {
      if (listener != first) (out << u',').mark_layout(Mark::Kind::SoftBreak);
      write_handler(out, *listener, vue);
    }
    if (end - first > 1) out << u']';
    return end;
  });
}

}  // namespace vtc::emit
