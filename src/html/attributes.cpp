#include "html/attributes.hpp"

#include "support/name_table.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::html {
namespace {

constexpr auto kAttributeIds = [] {
  using enum AttributeId;
  NameTable<AttributeId, 256> table;
  const std::pair<AttributeId, Text> ids[] = {
      {Class, u"class"},
      {FalseValue, u"false-value"},
      {Is, u"is"},
      {Key, u"key"},
      {Name, u"name"},
      {Ref, u"ref"},
      {Slot, u"slot"},
      {Style, u"style"},
      {TrueValue, u"true-value"},
      {Type, u"type"},
      {Value, u"value"},
      {Bind, u"v-bind"},
      {Else, u"v-else"},
      {ElseIf, u"v-else-if"},
      {For, u"v-for"},
      {If, u"v-if"},
      {InlineTemplate, u"inline-template"},
      {Model, u"v-model"},
      {Once, u"v-once"},
      {Pre, u"v-pre"},
      {Scope, u"scope"},
      {SlotScope, u"slot-scope"},
      {SlotDirective, u"v-slot"},
  };
  for (const auto& entry : ids) table.at(entry.second) = entry.first;
  return table;
}();

// The next two lists must agree with what vue-server-renderer does at run time.
constexpr auto kBooleanAttributes = name_set<128>(
    u"allowfullscreen async autofocus autoplay checked compact controls declare default defaultchecked "
    u"defaultmuted "
    u"defaultselected defer disabled enabled formnovalidate hidden indeterminate inert ismap itemscope loop "
    u"multiple "
    u"muted nohref noresize noshade novalidate nowrap open pauseonexit readonly required reversed scoped "
    u"seamless "
    u"selected sortable truespeed typemustmatch visible");

constexpr auto kReflectedAttributes = name_set<256>(
    u"accept accept-charset accesskey action align alt async autocomplete autofocus autoplay autosave "
    u"bgcolor border "
    u"buffered challenge charset checked cite class code codebase color cols colspan content contenteditable "
    u"contextmenu controls coords data datetime default defer dir dirname disabled download draggable "
    u"dropzone email "
    u"enctype file for form formaction headers height hidden high href hreflang http-equiv icon id ismap "
    u"itemprop "
    u"keytype kind label lang language list loop low manifest max maxlength media method min multiple muted "
    u"name "
    u"novalidate open optimum password pattern ping placeholder poster preload radiogroup readonly rel "
    u"required "
    u"reversed rows rowspan sandbox scope scoped seamless selected shape size sizes span spellcheck src "
    u"srcdoc "
    u"srclang srcset start step style summary tabindex target text title type usemap value width wrap");

}  // namespace

void Attribute::classify() {
  if (name.empty()) return;
  // With `|` and `&`, so that the first character costs no branch.
  const char16_t first = name[0];
  const bool is_long_form = (first == 'v') & (name[name.size() > 1 ? 1 : 0] == '-');
  const bool is_bound = first == ':';
  is_directive = is_long_form | is_bound | (first == '@') | (first == '#');
  prefix = is_bound ? Prefix::Colon : Prefix::None;
  Offset prefix_size = is_bound ? 1 : 0;
  if ((first == '#') | (is_long_form & (name.size() >= 7))) [[unlikely]] {
    if (first == '#' || same(name.substr(0, 7), u"v-slot:")) {
      id = AttributeId::SlotDirective;
      return;
    }
    if (same(name.substr(0, 7), u"v-bind:")) {
      prefix = Prefix::VBind;
      prefix_size = 7;
    }
  }
  const AttributeId found = kAttributeIds[slice(name, prefix_size)];
  id = ((prefix_size > 0) & (found > AttributeId::Value)) ? AttributeId::Other : found;
}

bool must_use_property(TagId tag, Text type, Text name) {
  const auto is_value = [&] { return name == u"value" && type != u"button"; };
  switch (tag) {
    case TagId::Input: return is_value() || name == u"checked";
    case TagId::Option: return is_value() || name == u"selected";
    case TagId::Progress:
    case TagId::Select:
    case TagId::Textarea: return is_value();
    case TagId::Video: return name == u"muted";
    default: return false;
  }
}

bool is_boolean_attribute(Text name) { return kBooleanAttributes[name]; }

Text normalize_enumerated(Text name, Text value) {
  const bool is_editable = same(name, u"contenteditable");
  if ((!is_editable && !same(name, u"draggable") && !same(name, u"spellcheck")) || value == u"false")
    return value;
  const bool is_mode =
      value == u"plaintext-only" || value == u"events" || value == u"caret" || value == u"typing";
  return is_editable && is_mode ? value : u"true";
}

Text attribute_of_property(Text property, Arena& arena) {
  if (property == u"className") return u"class";
  if (property == u"htmlFor") return u"for";
  if (property == u"acceptCharset" || property == u"httpEquiv") return hyphenate(property, arena);
  const Text name = lowercase(property, arena);
  return kReflectedAttributes[name] || name.starts_with(u"data-") || name.starts_with(u"aria-") ? name
                                                                                                : Text();
}

}  // namespace vtc::html
