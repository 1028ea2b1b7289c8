// The visitor that writes server code. What cannot be a string, it leaves to the client emitter.
#include "emit/client_emitter.hpp"
#include "support/scan.hpp"

namespace vtc::emit {
namespace {

using ast::Element;
using ast::ServerForm;

/// Writes `"literal"+(expression)+…`, with adjacent literals as one.
class Concatenation {
 public:
  explicit Concatenation(CodeWriter& out) : out_(out) {}

  /// HTML that needs no escapes of any kind.
  template <class... Pieces>
  void markup(const Pieces&... pieces) {
    open_literal();
    ((out_ << pieces), ...);
  }

  void literal(Text text, Quoting quoting) {
    if (text.empty()) return;
    open_literal();
    write_escaped(out_.text, text, quoting);
  }

  /// Returns the writer for an operand.
  CodeWriter& operand() {
    if (state_ == State::InLiteral) out_ << u'"';
    if (state_ != State::Empty) (out_ << u'+').mark_layout(Mark::Kind::SoftBreak);
    state_ = State::AfterOperand;
    return out_;
  }

  void finish() {
    if (state_ == State::Empty) out_ << u'"';
    if (state_ != State::AfterOperand) out_ << u'"';
  }

 private:
  enum class State : uint8_t { Empty, InLiteral, AfterOperand };

  void open_literal() {
    if (state_ == State::InLiteral) return;
    operand() << u'"';
    state_ = State::InLiteral;
  }

  CodeWriter& out_;
  State state_ = State::Empty;
};

const ast::Directive* find_directive(const Element& element, Text name) {
  for (const ast::Directive& directive : element.data->directives) {
    if (directive.name == name && !directive.value.text.empty()) return &directive;
  }
  return nullptr;
}

bool is_literal_list(const ast::Code& list) {
  return list.is(js::Syntax::Number) || list.is(js::Syntax::Array);
}

/// Whether class names such as `[&>p]:m-0` mean the same with no escapes, which is how Vue writes them.
bool reads_as_written(Text names) {
  for (Offset at = 0; (at = scan(names, at, any_of('"', '<', '&'))) < names.size(); ++at) {
    const char16_t next = at + 1 < names.size() ? names[at + 1] : u' ';
    if (names[at] != '&' || next == '#' || (is_word(next) && next != '_')) return false;
  }
  return true;
}

class ServerEmitter : public ClientEmitter {
 public:
  using ClientEmitter::ClientEmitter;

  void emit_for_server() {
    functions([&](const Element& root) { node(root, kAllWrappers); });
  }

  // Inside a string.
  void visit(const Element& element, Concatenation& html) {
    recursion_.descend([&] { element_html(element, kAllWrappers, html); });
  }

  void visit(const ast::TextNode& text, Concatenation& html) {
    if (text.kind != ast::Node::Kind::Comment && text.text.empty()) return;
    html.markup();
    text.range == kNoRange ? out_.from(text.text) : out_.from(text.range.start);
    if (text.kind == ast::Node::Kind::Comment) {
      html.markup(u"<!--");
      html.literal(text.text, Quoting::Json);
      html.markup(u"-->");
    } else {
      html.literal(text.text, Quoting::Html);
    }
    out_.from(kNowhere);
  }

  [[gnu::noinline]] void visit(const ast::InterpolatedText& text, Concatenation& html) {
    html.operand() << Helper{u"_ssrEscape"} << u'(';
    text_expression(text);
    out_ << u')';
  }

 private:
  /// Code for one vnode or string node.
  void node(const Element& element, unsigned pending) {
    recursion_.descend([&] { any_node(element, pending); });
  }

  void any_node(const Element& element, unsigned pending) {
    if (element.flow->is_once && element.flow->loop != nullptr && element.server_form == ServerForm::Vnodes) {
      return ClientEmitter::visit(element, pending);
    }
    if (starts_with_loop(element, pending)) {
      return loop(element, Helper{u"_l"}, [&] { node(element, pending & ~kLoop); });
    }
    if ((pending & kBranches) != 0 && element.has_branches()) {
      const auto write_branch = [&](const Element& branch, unsigned rest) { node(branch, rest); };
      if (branches(element, pending, write_branch)) out_ << Helper{u"_e"} << u"()";
      return;
    }
    if (element.is_fragment()) return fragment(element);
    if (element.server_form == ServerForm::Vnodes) return ClientEmitter::visit(element, kOnce);
    if (is_full()) return;
    if (element.server_form >= ServerForm::VnodeAroundString) return vnode_around(element);
    out_.from(element.range.start);
    out_ << Helper{u"_ssrNode"} << u'(';
    if (element.server_form == ServerForm::String || element.tag_kind.has(html::kVoid) ||
        content_directive(element) != nullptr) {
      enclosed_html(element, 0);
    } else {
      tags_of(element);
      argument_children(element);
    }
    out_ << u')';
  }

  void fragment(const Element& element) {
    if (element.children.empty()) {
      ClientEmitter::visit(element, 0);
    } else if (element.server_form == ServerForm::String) {
      string_node(element.children.span());
    } else {
      mixed_children(element);
    }
  }

  [[gnu::noinline]] void vnode_around(const Element& element) {
    out_.from(element.range.start);
    out_.open_vnode() << u'\'' << element.tag << u'\'';
    if (!element.is_plain) {
      out_ << u',';
      data(element);
    }
    if (element.server_form == ServerForm::VnodeAroundMixed) {
      argument_children(element);
    } else {
      out_ << u",[";
      if (!element.children.empty()) {
        Concatenation html(out_ << Helper{u"_ssrNode"} << u'(');
        content_html(element, html);
        html.finish();
        out_ << u')';
      }
      out_ << u']';
    }
    out_ << u')';
  }

  [[gnu::noinline]] void tags_of(const Element& element) {
    Concatenation html(out_);
    start_tag_html(element, html);
    html.finish();
    out_ << u",\"</" << element.tag << u">\"";
  }

  void argument_children(const Element& element) {
    if (element.children.empty()) return;
    out_ << u',';
    normalization(element, mixed_children(element));
  }

  /// Writes each run of string children as one node, and returns whether there was any.
  bool mixed_children(const Element& parent) {
    // Below a component, nothing was marked.
    const bool has_strings = parent.server_form != ServerForm::Vnodes;
    const auto is_string = [&](const ast::Node* child) {
      return has_strings &&
             (as_element(child) == nullptr || as_element(child)->server_form == ServerForm::String);
    };
    if (const Element* list = sole_loop(parent); list != nullptr && !is_string(list)) {
      on_own_line([&] { node(*list, kAllWrappers); });
      return false;
    }
    const std::span<ast::Node* const> all = parent.children.span();
    bool has_runs = false;
    (out_ << u'[').mark_layout(Mark::Indent);
    for (auto at = all.begin(); at != all.end();) {
      if (at != all.begin()) (out_ << u',').mark_layout(Mark::Break);
      const auto run_end = std::find_if_not(at, all.end(), is_string);
      if (run_end != at) {
        string_node({std::exchange(at, run_end), run_end});
        has_runs = true;
      } else if (const Element* child = as_element(*at++)) {
        node(*child, kAllWrappers);
      } else {
        accept(static_cast<ClientEmitter&>(*this), *static_cast<const ast::Node*>(at[-1]));
      }
    }
    out_.mark_layout(Mark::Dedent);
    out_ << u']';
    return has_runs;
  }

  [[gnu::noinline]] void string_node(std::span<ast::Node* const> nodes) {
    Concatenation html(out_ << Helper{u"_ssrNode"} << u'(');
    for (const ast::Node* child : nodes) accept(*this, *child, html);
    html.finish();
    out_ << u')';
  }

  void enclosed_html(const Element& element, unsigned pending) {
    Concatenation html(out_ << u'(');
    element_html(element, pending, html);
    html.finish();
    out_ << u')';
  }

  void element_html(const Element& element, unsigned pending, Concatenation& html) {
    if (starts_with_loop(element, pending)) {
      html.operand() << u'(';
      const auto write_item = [&] { enclosed_html(element, pending & ~kLoop); };
      // The server's own helper knows no iterators.
      if (is_literal_list(element.flow->loop->source)) {
        loop(element, Helper{u"_ssrList"}, write_item);
      } else {
        loop(element, Helper{u"_l"}, write_item);
        out_ << u".join(\"\")";
      }
      out_ << u')';
    } else if ((pending & kBranches) != 0 && element.has_branches()) {
      html.operand() << u'(';
      const auto write_branch = [&](const Element& branch, unsigned rest) { enclosed_html(branch, rest); };
      if (branches(element, pending, write_branch)) out_ << u"\"<!---->\"";
      out_ << u')';
    } else if (element.is_fragment()) {
      for (const ast::Node* child : element.children) accept(*this, *child, html);
    } else if (!is_full()) {
      start_tag_html(element, html);
      if (element.tag_kind.has(html::kVoid)) return;
      content_html(element, html);
      html.markup(u"</", element.tag, u'>');
    }
  }

  [[gnu::noinline]] static const ast::Directive* content_directive(const Element& element) {
    if (element.data->directives.empty()) return nullptr;
    if (const ast::Directive* raw = find_directive(element, u"html")) return raw;
    if (const ast::Directive* text = find_directive(element, u"text")) return text;
    return element.is(html::TagId::Textarea) ? find_directive(element, u"model") : nullptr;
  }

  void content_html(const Element& element, Concatenation& html) {
    if (const ast::Directive* content = content_directive(element)) return directive_html(*content, html);
    for (const ast::Node* child : element.children) accept(*this, *child, html);
  }

  [[gnu::noinline]] void directive_html(const ast::Directive& content, Concatenation& html) {
    html.operand();
    if (content.name != u"html") out_ << Helper{u"_ssrEscape"};
    out_ << u'(' << Helper{u"_s"} << u'(' << Enclosed{content.value} << u"))";
  }

  [[gnu::noinline]] void start_tag_html(const Element& element, Concatenation& html) {
    html.markup();
    out_.from(element.range.start);
    html.markup(u'<', element.tag);
    for (const ast::Property& attr : element.attrs) {
      out_.from(attr.range.start);
      attribute_html(attr.name.text, attr.value, html);
    }
    for (const ast::Property& property : element.data->props) {
      const Text name = html::attribute_of_property(property.name.text, context_.arena);
      if (name.empty() || (name == u"value" && element.is(html::TagId::Textarea))) continue;
      const auto has_name = [&](const ast::Property& attr) { return attr.name.text == name; };
      if (std::none_of(element.attrs.begin(), element.attrs.end(), has_name))
        attribute_html(name, property.value, html);
    }
    class_html(element, html);
    if (element.data.exists()) style_html(element, html);
    if (!context_.settings.scope_id.empty()) {
      html.markup(u' ');
      html.literal(context_.settings.scope_id, Quoting::Html);
    }
    html.markup(u'>');
  }

  void attribute_html(Text name, const ast::Code& value, Concatenation& html) {
    const std::optional<Text> written = value.constant_string(context_.arena);
    if (!written) {
      html.operand() << u'(' << Helper{u"_ssrAttr"} << u'(' << Quoted{name} << u',' << value << u"))";
      return;
    }

    const Text text = html::is_boolean_attribute(name) ? name : html::normalize_enumerated(name, *written);
    html.markup(u' ');
    html.literal(name, Quoting::Json);
    if (!text.empty()) value_html(text, html);
  }

  static void value_html(Text value, Concatenation& html, Quoting quoting = Quoting::Html) {
    html.markup(u"=\\\"");
    html.literal(value, quoting);
    html.markup(u"\\\"");
  }

  void code_or_null(const ast::Code* code) {
    out_ << (code == nullptr ? ast::Code::constant(u"null") : *code);
  }

  void class_html(const Element& element, Concatenation& html) {
    if (element.static_class == nullptr && element.class_binding == nullptr) return;
    if (element.class_binding == nullptr && element.static_class->is_string()) {
      from_attribute(element, html::AttributeId::Class);
      html.markup(u" class");
      const Text names = element.static_class->text;
      return value_html(names, html, reads_as_written(names) ? Quoting::Json : Quoting::Html);
    }
    html.operand() << u'(' << Helper{u"_ssrClass"} << u'(';
    code_or_null(element.static_class);
    out_ << u',';
    code_or_null(element.class_binding);
    out_ << u"))";
  }

  void style_html(const Element& element, Concatenation& html) {
    const ast::Data& data = *element.data;
    const ast::Directive* show = find_directive(element, u"show");
    if (data.static_style == nullptr && data.style == nullptr && show == nullptr) return;
    // Composed means that no hook has replaced it.
    if (data.style == nullptr && show == nullptr && !data.is_style_mended &&
        data.static_style->kind == ast::Code::Kind::Composed) {
      from_attribute(element, html::AttributeId::Style);
      html.markup(u" style");
      return value_html(element.value_of(html::AttributeId::Style), html);
    }
    html.operand() << u'(' << Helper{u"_ssrStyle"} << u'(';
    code_or_null(data.static_style);
    out_ << u',';
    code_or_null(data.style);
    if (show == nullptr) {
      out_ << u", null))";
    } else if (data.may_set_display) {
      out_ << u", (" << Enclosed{show->value} << u") ? null : { display: 'none' }))";
    } else {
      out_ << u", { display: (" << Enclosed{show->value} << u") ? '' : 'none' }))";
    }
  }
};

}  // namespace

void emit_server(Context& context, Functions& functions) {
  ServerEmitter(context, functions).emit_for_server();
}

}  // namespace vtc::emit
