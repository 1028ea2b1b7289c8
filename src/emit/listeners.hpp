// The `on` and `nativeOn` objects of a vnode.
#pragma once

#include "ast/nodes.hpp"
#include "emit/code_writer.hpp"

namespace vtc::emit {

void write_listeners(CodeWriter& out, const List<ast::Listener>& listeners, VueVersion vue);

/// `"name":`
inline void write_key(CodeWriter& out, Text name) {
  // Written plainly, this key would set the object's prototype.
  if (same(name, u"__proto__")) {
    out << u"[\"__proto__\"]:";
  } else {
    out << Quoted{name, Quoting::Name} << u':';
  }
}

/// Writes `{"a":1}`, or `_d({"a":1},[b,2])` if some items have dynamic names. `write_value` gets an item, and
/// returns the item after those that it used.
template <class Item, class WriteValue>
void write_object(CodeWriter& out, std::span<const Item> items, WriteValue write_value) {
  const auto entries = [&](bool is_dynamic) {
    bool is_first = true;
    for (const Item* item = items.data(); item != items.data() + items.size();) {
      if ((item->name.dynamic != nullptr) != is_dynamic) {
        ++item;
        continue;
      }
      if (!std::exchange(is_first, false)) (out << u',').mark_layout(Mark::Kind::SoftBreak);
      out.from(item->range.start);
      if (is_dynamic) {
        out << *item->name.dynamic << u',';
      } else {
        write_key(out, item->name.text);
      }
      item = write_value(item);
    }
  };
  const bool has_dynamic =
      std::any_of(items.begin(), items.end(), [](const Item& item) { return item.name.dynamic != nullptr; });
  if (has_dynamic) out << Helper{u"_d"} << u'(';
  out << u'{';
  entries(false);
  out << u'}';
  if (!has_dynamic) return;
  out << u",[";
  entries(true);
  out << u"])";
}

}  // namespace vtc::emit
