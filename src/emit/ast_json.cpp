#include "emit/ast_json.hpp"

#include "ast/visitor.hpp"
#include "support/quote.hpp"
#include "support/recursion.hpp"
#include "support/spelling.hpp"

namespace vtc::emit {
namespace {

using ast::Code;

/// Which of the optimizer's marks a node has in Vue, where one that the optimizer never came to has none.
struct Marks {
  bool has_static;
  bool has_static_root;
  bool is_in_loop;

  [[nodiscard]] Marks of_children(const ast::Element& parent) const {
    return {has_static && is_entered(parent), has_static_root && !parent.is_static_root,
            is_in_loop || parent.flow->loop != nullptr};
  }

  /// From those of its siblings.
  [[nodiscard]] Marks of(const ast::Element& element) const {
    const ast::Element* head = element.flow->head;
    const bool is_child =
        (head != nullptr ? *head : element).slots->scope == nullptr || element.parent == nullptr;
    return {has_static && is_child && (head == nullptr || is_entered(*head)), has_static_root && is_child,
            is_in_loop};
  }

  /// From those of the root.
  [[nodiscard]] Marks around(const ast::Element& element) const {
    Marks marks = *this;
    for (const ast::Element* above = element.parent; above != nullptr; above = above->parent)
      marks = marks.of(*above).of_children(*above);
    return marks;
  }

  static bool is_entered(const ast::Element& element) {
    return element.tag_kind.has(html::kReserved) || element.is(html::TagId::Slot) ||
           element.data->is_inline_template;
  }
};

// Every value is followed by a comma, and closing an object or array takes the last one back.
class AstWriter {
 public:
  AstWriter(Context& context, const AstFormat& format, Buffer& out)
      : context_(context), format_(format), out_(out) {
    const bool is_marked =
        context.settings.optimizes && !context.settings.is_for_server && !format.is_being_parsed;
    marks_ = {is_marked, is_marked, false};
  }

  [[nodiscard]] bool is_full() const { return out_.size() > room_; }

  void visit(const ast::Element& element) {
    const Marks siblings =
        format_.numbering != nullptr && marks_.has_static ? marks_.around(element) : marks_;
    marks_ = siblings.of(element);
    out_ << u'{';
    markup_fields(element);
    const Marks children = marks_.of_children(element);
    marks_ = siblings;
    if (element.flow.exists()) flow_fields(element);
    marks_ = children;
    if (element.slots.exists()) slot_fields(element);
    if (element.data.exists()) data_fields(*element.data);
    if (field(u"children")) {
      out_ << u'[';
      for (const ast::Node* child : element.children) node(*child);
      close(u']');
    }
    close(u'}');
    marks_ = siblings;
  }

  [[gnu::noinline]] void visit(const ast::TextNode& text) {
    out_ << u'{';
    if (field(u"type")) out_ << u"3,";
    if (field(u"text")) string(text.text);
    flag(u"isComment", text.kind == ast::Node::Kind::Comment);
    finish_text(text);
  }

  [[gnu::noinline]] void visit(const ast::InterpolatedText& text) {
    out_ << u'{';
    if (field(u"type")) out_ << u"2,";
    code_field(u"expression", text.replacement);
    if (text.replacement == nullptr && field(u"expression")) {
      scratch_.clear();
      for (const ast::TextPart& part : text.parts) {
        if (&part != text.parts.begin()) scratch_ << u'+';
        if (part.code.is_string()) {
          write_quoted(scratch_, part.code.text);
        } else {
          scratch_ << u"_s(" << part.code.text << u')';
        }
      }
      string(scratch_.view());
    }
    if (field(u"tokens")) list(text.parts, [&](const ast::TextPart& part) { token(part.code); });
    if (field(u"text")) written_text(text);
    finish_text(text);
  }

 private:
  template <size_t N>
  [[gnu::always_inline]] bool field(const char16_t (&name)[N]) {
    if (!format_.only_field.empty() && format_.only_field != Text(name, N - 1)) return false;
    out_ << u'"' << name << u"\":";
    return true;
  }

  template <size_t N>
  void flag(const char16_t (&name)[N], bool is_set) {
    if (is_set && field(name)) out_ << u"true,";
  }

  template <size_t N>
  void code_field(const char16_t (&name)[N], const Code* value) {
    if (value != nullptr && field(name)) code(*value);
  }

  [[gnu::noinline]] void close(char16_t bracket) {
    if (out_.back() == ',') out_.truncate(out_.size() - 1);
    out_ << bracket << u',';
  }

  template <class Item, class WriteItem>
  void list(const List<Item>& items, WriteItem write_item) {
    out_ << u'[';
    for (const Item& item : items) write_item(item);
    close(u']');
  }

  void boolean(bool value) { out_ << Text(value ? u"true," : u"false,"); }

  [[gnu::noinline]] void string(Text text, char16_t after = ',') {
    if (out_.size() + text.size() > room_) room_ = 0;
    if (!is_full()) write_quoted(out_, text);
    out_ << after;
  }

  [[gnu::noinline]] void code(const Code& value, char16_t after = ',') {
    if (!value.is_string()) return string(value.text, after);
    scratch_.clear();
    write_quoted(scratch_, value.text);
    string(scratch_.view(), after);
  }

  void node(const ast::Node& inner) {
    if (is_full()) return;
    if (format_.numbering == nullptr) return recursion_.descend([&] { accept(*this, inner); });
    out_ << format_.numbering->number_of(inner) << u',';
  }

  /// In Vue's AST, an attribute starts one unit after the token before it, however much white space follows
  /// that.
  void range(Range where) {
    if (!format_.has_ranges || where.start == kNowhere) return;
    const Offset start = trimmed(context_.source, {context_.start, where.start}).end + 1;
    out_ << u"\"start\":" << (start - context_.start) << u",\"end\":" << (where.end - context_.start) << u',';
  }

  /// Vue counts from the start of the trimmed template.
  void range_fields(Range where) {
    if (!format_.has_ranges || where.start == kNowhere) return;
    if (field(u"start")) out_ << (where.start - context_.start) << u',';
    if (field(u"end")) out_ << (where.end - context_.start) << u',';
  }

  void token(const Code& part) {
    if (!part.is_string()) out_ << u"{\"@binding\":";
    string(part.text);
    if (!part.is_string()) close(u'}');
  }

  void written_text(const ast::InterpolatedText& text) {
    scratch_.clear();
    for (const ast::TextPart& part : text.parts) {
      if (part.code.is_string()) {
        scratch_ << part.code.text;
      } else {
        scratch_ << context_.settings.open_delimiter
                 << (text.is_condensed ? squeeze_space(part.written, context_.arena) : part.written)
                 << context_.settings.close_delimiter;
      }
    }
    string(scratch_.view());
  }

  void finish_text(const ast::Node& text) {
    range_fields(text.range);
    if ((text.is_static || (text.kind == ast::Node::Kind::InterpolatedText && marks_.has_static)) &&
        field(u"static"))
      boolean(text.is_static);
    close(u'}');
  }

  void attribute(const html::Attribute& item) {
    out_ << u"{\"name\":";
    string(item.name);
    out_ << u"\"value\":";
    string(item.value);
    range(item.range);
    close(u'}');
  }

  [[gnu::noinline]] void markup_fields(const ast::Element& element) {
    if (field(u"type")) out_ << u"1,";
    if (field(u"tag")) string(element.tag);
    if (field(u"attrsList")) {
      list(element.attributes, [&](const html::Attribute& item) {
        if (item.is_listed) attribute(item);
      });
    }
    if (field(u"attrsMap")) {
      out_ << u'{';
      for (const html::Attribute& item : element.attributes) {
        if (!item.is_mapped) continue;
        string(item.name, ':');
        string(item.value);
      }
      close(u'}');
    }
    if (field(u"rawAttrsMap")) raw_attributes(element);
    if (format_.numbering != nullptr && element.parent != nullptr && field(u"parent")) node(*element.parent);
    if (element.name_space != ast::Namespace::Html && !element.is_expansion && field(u"ns"))
      string(element.name_space == ast::Namespace::Svg ? u"svg" : u"math");
    if (!element.is_expansion) range_fields(element.range);
    if (field(u"plain")) boolean(element.is_plain);
    flag(u"pre", element.has_v_pre);
    flag(u"forbidden", element.is_forbidden);
    flag(u"hasBindings", element.has_bindings);
    if (!element.attrs.empty() && field(u"attrs")) properties(element.attrs);
    code_field(u"staticClass", element.static_class);
    code_field(u"classBinding", element.class_binding);
    if ((marks_.has_static || element.is_static) && field(u"static")) boolean(element.is_static);
    if (!marks_.has_static_root) return;
    if (field(u"staticRoot")) boolean(element.is_static_root);
    if ((element.is_static || element.flow->is_once) && field(u"staticInFor")) boolean(marks_.is_in_loop);
  }

  void raw_attributes(const ast::Element& element) {
    out_ << u'{';
    for (const html::Attribute& item : element.attributes) {
      if (!format_.has_ranges || element.is_expansion || item.range == kNoRange) continue;
      string(item.name, ':');
      attribute(item);
    }
    close(u'}');
  }

  [[gnu::noinline]] void flow_fields(const ast::Element& element) {
    const ast::Flow& flow = *element.flow;
    if (const ast::Loop* loop = flow.loop) {
      code_field(u"for", &loop->source);
      code_field(u"alias", &loop->alias);
      if (!loop->iterators.empty()) code_field(u"iterator1", &loop->iterators[0]);
      if (loop->iterators.size() > 1) code_field(u"iterator2", &loop->iterators[1]);
    }
    flag(u"once", flow.is_once);
    flag(u"else", flow.is_else_branch && flow.else_condition == nullptr);
    code_field(u"elseif", flow.else_condition);
    if (!element.has_branches()) return;
    code_field(u"if", flow.branches.front().condition);
    if (!field(u"ifConditions")) return;
    list(flow.branches, [&](const ast::Branch& branch) {
      out_ << u'{';
      if (branch.condition != nullptr) {
        out_ << u"\"exp\":";
        code(*branch.condition);
      }
      if (branch.element != &element || format_.numbering != nullptr) {
        out_ << u"\"block\":";
        node(*branch.element);
      }
      close(u'}');
    });
  }

  [[gnu::noinline]] void slot_fields(const ast::Element& element) {
    const ast::Slots& slots = *element.slots;
    code_field(u"slotName", slots.outlet_name);
    code_field(u"slotTarget", slots.target);
    if (slots.target != nullptr && field(u"slotTargetDynamic")) boolean(slots.is_target_dynamic);
    if (slots.scope != nullptr && field(u"slotScope"))
      string(slots.scope->code.text.empty() ? u"_empty_" : slots.scope->code.text);
    if (slots.passed.empty() || !field(u"scopedSlots")) return;
    out_ << u'{';
    for (const ast::Element* slot : slots.passed) {
      code(slot->slots->target != nullptr ? *slot->slots->target : Code::string(u"default"), ':');
      node(*slot);
    }
    close(u'}');
  }

  [[gnu::noinline]] void data_fields(const ast::Data& data) {
    code_field(u"key", data.key);
    code_field(u"ref", data.ref);
    if (data.ref != nullptr && field(u"refInFor")) boolean(data.is_ref_in_loop);
    code_field(u"component", data.component);
    flag(u"inlineTemplate", data.is_inline_template);
    code_field(u"staticStyle", data.static_style);
    code_field(u"styleBinding", data.style);
    if (!data.dynamic_attrs.empty() && field(u"dynamicAttrs")) properties(data.dynamic_attrs);
    if (!data.props.empty() && field(u"props")) properties(data.props);
    if (!data.listeners.empty() && field(u"events")) listeners(data.listeners);
    if (!data.native_listeners.empty() && field(u"nativeEvents")) listeners(data.native_listeners);
    if (!data.directives.empty() && field(u"directives"))
      list(data.directives, [&](const ast::Directive& item) { directive(item); });
    if (data.model != nullptr && field(u"model")) {
      scratch_.clear();
      out_ << u"{\"value\":";
      string((scratch_ << u'(' << data.model->value.text << u')').view());
      out_ << u"\"expression\":";
      code(Code::string(data.model->value.text));
      out_ << u"\"callback\":";
      code(data.model->callback);
      close(u'}');
    }
  }

  [[nodiscard]] bool is_written_as(Range attribute, Text shorthand, Text directive) const {
    const Text written = attribute.start == kNowhere ? Text() : slice(context_.source, attribute);
    return written.starts_with(shorthand) || written.starts_with(directive);
  }

  /// Vue says that a name is not dynamic only where it could have been.
  void dynamic(const ast::Argument& name, bool could_be) {
    if (name.dynamic == nullptr && !could_be) return;
    out_ << u"\"dynamic\":";
    boolean(name.dynamic != nullptr);
  }

  [[gnu::noinline]] void properties(const List<ast::Property>& all) {
    list(all, [&](const ast::Property& property) {
      out_ << u"{\"name\":";
      string(property.name.text);
      out_ << u"\"value\":";
      code(property.value);
      dynamic(property.name,
              property.name.text != u"slot" && is_written_as(property.range, u":", u"v-bind:"));
      range(property.range);
      close(u'}');
    });
  }

  void modifiers(const List<Text>& all) {
    out_ << u"\"modifiers\":{";
    for (const Text modifier : all) {
      string(modifier, ':');
      out_ << u"true,";
    }
    close(u'}');
  }

  [[gnu::noinline]] void listeners(const List<ast::Listener>& all) {
    out_ << u'{';
    for (const ast::Listener* first = all.begin(); first != all.end();) {
      const ast::Listener* end = first + 1;
      while (end != all.end() && end->name.text == first->name.text) ++end;
      string(first->name.text, ':');
      const bool is_list = end - first > 1;
      if (is_list) out_ << u'[';
      for (; first != end; ++first) {
        out_ << u"{\"value\":";
        code(first->handler);
        dynamic(first->name, is_written_as(first->range, u"@", u"v-on:"));
        range(first->range);
        if (first->has_modifiers) modifiers(first->modifiers);
        close(u'}');
      }
      if (is_list) close(u']');
    }
    close(u'}');
  }

  void directive(const ast::Directive& item) {
    out_ << u"{\"name\":";
    string(item.name);
    out_ << u"\"rawName\":";
    string(item.raw_name);
    out_ << u"\"value\":";
    code(item.value);
    out_ << u"\"arg\":";
    if (item.argument.text.empty()) {
      out_ << u"null,";
    } else {
      string(item.argument.text);
    }
    out_ << u"\"isDynamicArg\":";
    boolean(item.argument.dynamic != nullptr);
    if (!item.modifiers.empty()) modifiers(item.modifiers);
    range(item.range);
    close(u'}');
  }

  Context& context_;
  const AstFormat& format_;
  Buffer& out_;
  /// Of the node that is about to be written, and its siblings.
  Marks marks_{};
  /// A whole tree comes from a second compile, while the memory of the first may still be in use.
  Offset room_ =
      context_.output_room() -
      (format_.numbering != nullptr ? 0 : std::min(context_.output_room(), length(context_.source) / 2));
  Recursion recursion_;
  Buffer scratch_;
};

}  // namespace

std::optional<Problem> write_ast(Context& context, const ast::Node& node, const AstFormat& format,
                                 Buffer& out) {
  AstWriter writer(context, format, out);
  const auto write = [&] { accept(writer, node); };
  if (format.numbering != nullptr) {
    write();
  } else if (!context.stack.run(write)) {
    return Problem::NoThread;
  }
  if (writer.is_full()) return Problem::OutputTooLarge;
  out.truncate(out.size() - 1);
  return std::nullopt;
}

}  // namespace vtc::emit
