// An attribute as written, and what the web platform says about attribute names.
#pragma once

#include "html/tags.hpp"
#include "support/arena.hpp"

namespace vtc::html {

/// The names that the compiler looks for. Those up to Value may also be bound with `:` or `v-bind:`.
enum class AttributeId : uint8_t {
  Other,
  Class,
  FalseValue,
  Is,
  Key,
  Name,
  Ref,
  Slot,
  Style,
  TrueValue,
  Type,
  Value,
  Bind,
  Else,
  ElseIf,
  For,
  If,
  InlineTemplate,
  Model,
  Once,
  Pre,
  Scope,
  SlotScope,
  SlotDirective,  ///< `v-slot`, `v-slot:name` and `#name`.
};

enum class Prefix : uint8_t { None, Colon, VBind };

struct Attribute {
  Text name;
  Text value;
  Range range;
  AttributeId id = AttributeId::Other;
  Prefix prefix = Prefix::None;
  bool is_directive = false;  ///< Starts with `v-`, `:`, `@` or `#`.
  bool is_simple = false;     ///< The value needs no decoding, and is written with no interpolation.
  /// No rule has taken it yet; Vue's `attrsList`.
  bool is_listed = true;
  /// A lookup by name finds it; Vue's `attrsMap`. Hooks change the two separately.
  bool is_mapped = true;

  /// Sets `id`, `prefix` and `is_directive` from the name.
  void classify();
};

/// Says which well-known names an element has, so that looking for the others costs nothing.
using AttributeBits = uint64_t;

constexpr AttributeBits bit(AttributeId id, Prefix prefix) {
  constexpr unsigned kBindable = static_cast<unsigned>(AttributeId::Value) + 1;
  return AttributeBits{1} << (static_cast<unsigned>(id) + (2 - static_cast<unsigned>(prefix)) * kBindable);
}

/// The name with any prefix.
constexpr AttributeBits bit(AttributeId id) {
  return bit(id, Prefix::None) |
         (id <= AttributeId::Value ? bit(id, Prefix::Colon) | bit(id, Prefix::VBind) : 0);
}

/// Whether a bound attribute has to be set as a DOM property to take effect.
bool must_use_property(TagId tag, Text type, Text name);

bool is_boolean_attribute(Text name);
/// For `contenteditable`, `draggable` and `spellcheck`, what Vue renders for `value`; otherwise `value`.
Text normalize_enumerated(Text name, Text value);
/// The attribute that the server renders for a DOM property, or nothing.
Text attribute_of_property(Text property, Arena& arena);

}  // namespace vtc::html
