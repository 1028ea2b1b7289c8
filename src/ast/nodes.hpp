// The tree of a template. All of it lives in the arena of its compile.
#pragma once

#include "ast/memo.hpp"
#include "html/attributes.hpp"
#include "support/key_order.hpp"

namespace vtc::ast {

struct Element;

struct Node {
  enum class Kind : uint8_t { Element, Text, InterpolatedText, Comment };

  Kind kind;
  bool is_static = false;
  uint32_t handle = 0;  ///< For hooks to recognize the node by; 0 until they see it.
  Range range = kNoRange;
};

/// Text or a comment.
struct TextNode : Node {
  Text text;
};

struct TextPart {
  Code code;     ///< A string for literal text.
  Text written;  ///< As in the source; for an interpolation, all that stands between its delimiters.
};

struct InterpolatedText : Node {
  List<TextPart> parts;
  bool is_condensed = false;
  bool has_shown_parts = false;  ///< The code of each part gives text already.
  /// What a hook has put in place of the parts: code that gives the whole text.
  const Code* replacement = nullptr;
};

/// The name of an attribute, event, slot or directive argument: a string, or the code of a `[dynamic]` one.
struct Argument {
  Text text;
  const Code* dynamic = nullptr;
};

/// An attribute or DOM property of the vnode.
struct Property {
  Argument name;
  Code value;
  Range range = kNoRange;
};

struct Listener {
  enum class Kind : uint8_t {
    Path,       ///< Names the function to call.
    EventPath,  ///< As Path, but reads `$event`, so it has no value until the event fires.
    Function,
    Call,  ///< A statement whose value is returned.
    Statements,
  };

  Argument name;
  Code handler;
  List<Text> modifiers{};
  Range range = kNoRange;
  Kind kind = Kind::Statements;
  /// Also true if all modifiers went into the name, as `.once` does.
  bool has_modifiers = false;

  /// Whether the render function reads the handler, rather than making a function of it.
  [[nodiscard]] bool is_value() const { return kind == Kind::Path && !has_modifiers; }
};

/// What `v-model` or `.sync` assigns to.
struct Target {
  enum class Kind : uint8_t {
    ReadOnly,
    Variable,  ///< `code`
    Member,    ///< `key` of the object `code`
    Choice,    ///< `then` if `code` holds, or else `otherwise`
  };

  Kind kind;
  Code code{};
  const Code* key = nullptr;
  const Target* then = nullptr;
  const Target* otherwise = nullptr;
};

struct Directive {
  enum class Use : uint8_t { Runtime, CompiledAway, BindsObject, ListensToObject };

  Text name;
  Text raw_name;
  Code value;
  Argument argument{};
  List<Text> modifiers{};
  Range range = kNoRange;
  const Target* target = nullptr;  ///< Of `v-model`.
  Text expression{};               ///< The text of the value as it was read.
  Use use = Use::Runtime;
};

/// `v-model` on a component.
struct ComponentModel {
  Code value;
  Code callback;
  Text expression;
};

struct Parameters {
  Code code;
  List<Text> variables{};
};

struct Loop {
  Code source;
  Code alias;
  List<Code> iterators{};  ///< The key and the index, if they are named.
  List<Text> variables{};
  Range range = kNoRange;
};

struct Branch {
  const Code* condition;  ///< Null for `v-else`.
  Element* element;
};

/// How often an element renders.
struct Flow {
  const Loop* loop = nullptr;
  /// On the element with `v-if`: all branches of its chain, itself first. The others are nobody's children.
  List<Branch> branches;
  const Code* else_condition = nullptr;
  const Element* head = nullptr;          ///< On an else branch: the element with `v-if`.
  uint32_t else_branches_with_slots = 0;  ///< How many pass scoped slots, at any depth.
  bool is_else_branch = false;            ///< With `v-else` or `v-else-if`.
  bool is_once = false;

  // What the optimizer decides.
  bool tests_before_loop = false;
  bool is_hoisted = false;  ///< Its `v-once` makes it a static function.
  const Code* once_key =
      nullptr;  ///< Its `v-once` keeps it by this key, which is that of the list around it.

  [[nodiscard]] bool loops_first() const { return loop != nullptr && !tests_before_loop; }
};

/// When a component has to render the scoped slots that it is given anew.
enum class SlotUpdates : uint8_t {
  OwnReads,     ///< When what they read changes.
  OtherBranch,  ///< Also when another branch gives it other slots.
  WithParent,
};

/// The part that an element has in passing and rendering slots.
struct Slots {
  const Code* target = nullptr;       ///< The slot that it fills.
  const Parameters* scope = nullptr;  ///< Set on each scoped slot; with no text if it takes no props.
  const Code* outlet_name = nullptr;  ///< Of a <slot>.
  const Code* outlet_props = nullptr;
  /// The scoped slots that it passes, in output order. They are not among its children.
  List<Element*> passed;
  bool is_target_dynamic = false;
  bool is_legacy = false;  ///< With `slot-scope`, whose `v-if` stands inside the scope.

  // What the optimizer decides.
  SlotUpdates updates = SlotUpdates::OwnReads;
  bool tests_inside = false;  ///< Its function tests its conditions.
  uint32_t shared_by = 1;     ///< How many slots, from this one on, are one function.
  /// For `memoize`: the variables from outside that the passed slots read, and whether they read our own
  /// slots.
  List<Code> captured;
  bool reads_own_slots = false;

  [[nodiscard]] bool takes_props() const { return scope != nullptr && !scope->code.text.empty(); }
  /// Equal for slots of the same name.
  [[nodiscard]] Key key() const {
    if (target == nullptr) return {u"default", false, false};
    return {target->text, !target->is_string(), !target->is_string()};
  }
};

/// The rarer parts of the vnode's data.
struct Data {
  const Code* key = nullptr;
  const Code* ref = nullptr;
  const Code* component = nullptr;  ///< From `is`.
  const Code* static_style = nullptr;
  const Code* style = nullptr;
  ComponentModel* model = nullptr;
  List<Property> dynamic_attrs;
  List<Property> props;
  /// Those of one event are adjacent.
  List<Listener> listeners;
  List<Listener> native_listeners;
  List<Directive> directives;
  bool is_ref_in_loop = false;
  bool is_inline_template = false;
  bool is_style_mended = false;  ///< A browser would not read the `style` attribute as `static_style` says.
  bool may_set_display = false;  ///< For the server: its own style may, which `v-show` must then leave alone.
  bool is_directive_owner = false;  ///< It is in the context's list of them.
};

/// A part that most elements lack. It reads as empty, and takes memory only once it is edited.
template <class Part>
class Facet {
 public:
  const Part* operator->() const { return part_; }
  const Part& operator*() const { return *part_; }
  [[nodiscard]] bool exists() const { return part_ != &kEmpty; }

  Part& edit(Arena& arena) {
    if (!exists()) part_ = arena.make<Part>();
    return *const_cast<Part*>(part_);
  }

  /// For changing what it holds. The empty part holds nothing, and must not be written to.
  Part& or_empty() { return *const_cast<Part*>(part_); }

 private:
  static constexpr Part kEmpty{};
  const Part* part_ = &kEmpty;
};

/// How the server renders an element.
enum class ServerForm : uint8_t {
  Vnodes,             ///< As the client does, with all that is inside.
  String,             ///< As one string, with all that is inside and all its branches.
  StringAroundMixed,  ///< Its tags as strings, but something inside or in a later branch needs vnodes.
  VnodeAroundString,
  VnodeAroundMixed,
};

enum class Namespace : uint8_t { Html, Svg, Math };

struct Element : Node {
  Text tag;
  Element* parent = nullptr;
  List<Node*> children{};
  List<html::Attribute> attributes{};  ///< As written, with decoded values.
  List<Property> attrs{};
  const Code* static_class = nullptr;
  const Code* class_binding = nullptr;
  Facet<Data> data{};
  Facet<Flow> flow{};
  Facet<Slots> slots{};
  Facet<Memo> memo{};
  html::AttributeBits attribute_bits = 0;
  html::TagKind tag_kind{};
  Namespace name_space = Namespace::Html;
  ServerForm server_form = ServerForm::Vnodes;

  bool is_plain : 1 = false;  ///< Its vnode has no data.
  bool has_bindings : 1 = false;
  bool may_repeat_attributes : 1 = true;
  bool has_v_pre : 1 = false;
  bool is_verbatim : 1 = false;              ///< It has `v-pre`, or an ancestor has.
  bool is_forbidden : 1 = false;             ///< A <script> or <style> that is left out.
  bool is_expansion : 1 = false;             ///< One of the inputs that stand for `<input :type v-model>`.
  bool has_hook_property : 1 = false;        ///< One that is not listed in `staticKeys`.
  bool holds_scoped_slots : 1 = false;       ///< At any depth.
  bool has_slot_in_plain_chain : 1 = false;  ///< A child that is no slot has an else branch that is one.
  bool is_absent : 1 = false;  ///< A branch that renders nothing, in the place of one that has moved.
  bool is_static_root : 1 = false;
  bool is_cached_in_loop : 1 = false;  ///< Static or `v-once`, and inside a `v-for`.

  [[nodiscard]] bool is(html::TagId id) const { return tag_kind.id == id; }
  [[nodiscard]] bool may_be_component() const {
    return data->component != nullptr || !tag_kind.has(html::kReserved);
  }
  [[nodiscard]] bool has_branches() const { return !flow->branches.empty(); }
  [[nodiscard]] std::span<const Branch> else_branches() const {
    return flow->branches.span().subspan(has_branches() ? 1 : 0);
  }
  /// A <template> that only groups its children.
  [[nodiscard]] bool is_fragment() const {
    return is(html::TagId::Template) && slots->target == nullptr && (!is_verbatim || has_v_pre);
  }
  [[nodiscard]] bool is_outlet() const { return is(html::TagId::Slot) && !is_verbatim; }

  /// The attribute that a lookup by name finds: of two, the later.
  [[nodiscard]] const html::Attribute* find(html::AttributeId id,
                                            html::Prefix prefix = html::Prefix::None) const {
    if ((attribute_bits & html::bit(id, prefix)) == 0) return nullptr;
    for (const html::Attribute* attribute = attributes.end(); attribute-- != attributes.begin();) {
      if (attribute->id == id && attribute->prefix == prefix && attribute->is_mapped) return attribute;
    }
    return nullptr;
  }

  [[nodiscard]] Text value_of(html::AttributeId id, html::Prefix prefix = html::Prefix::None) const {
    const html::Attribute* attribute = find(id, prefix);
    return attribute == nullptr ? Text() : attribute->value;
  }

  /// `<name` in the source, which is what reports about the whole element underline.
  [[nodiscard]] Range opening() const {
    return range.start == kNowhere ? range
                                   : Range{range.start, std::min(range.start + 1 + length(tag), range.end)};
  }
};

inline Element* as_element(Node* node) {
  return node->kind == Node::Kind::Element ? static_cast<Element*>(node) : nullptr;
}
inline const Element* as_element(const Node* node) { return as_element(const_cast<Node*>(node)); }

inline Element* make_element(Arena& arena, Text tag, html::TagKind kind, Element* parent) {
  auto* element = arena.make<Element>(Node{Node::Kind::Element}, tag, parent);
  element->tag_kind = kind;
  return element;
}

}  // namespace vtc::ast
