#include "optimize/server_strings.hpp"

#include "ast/visitor.hpp"
#include "js/queries.hpp"
#include "support/key_order.hpp"
#include "support/name_table.hpp"
#include "support/recursion.hpp"

namespace vtc::optimize {
namespace {

using ast::ServerForm;

constexpr auto kBuiltInDirectives = name_set<32>(u"bind cloak html model on once pre show text");

struct DirectiveSummary {
  bool has_custom = false;
  bool has_model = false;
  bool needs_vnode = false;
  uint32_t contents = 0;  ///< How many of them set the element's content.
};

class ServerStringMarker {
 public:
  explicit ServerStringMarker(Context& context) : context_(context) {}

  /// Each returns whether the node is all strings.
  static bool visit(ast::Node& /*text*/, bool /*is_root*/) { return true; }

  bool visit(ast::Element& element, bool is_root) {
    recursion_.descend([&] { element.server_form = form_of(element, is_root); });
    return element.server_form == ServerForm::String;
  }

 private:
  ServerForm form_of(ast::Element& element, bool is_root) {
    const DirectiveSummary directives =
        element.data->directives.empty() ? DirectiveSummary() : summarize(element);
    // Which option of a <select v-model> is selected is decided at run time.
    if (element.may_be_component() || (element.is(html::TagId::Select) && directives.has_model))
      return ServerForm::Vnodes;

    bool has_string_children = true;
    for (ast::Node* child : element.children) has_string_children &= accept(*this, *child, false);
    bool has_string_branches = true;
    for (const ast::Branch& branch : element.else_branches())
      has_string_branches &= visit(*branch.element, is_root);

    // With its content set, its children have nothing to render.
    const bool sets_content = !is_root && directives.contents > 0 && !element.is(html::TagId::Template);
    const bool is_vnode =
        is_root || directives.has_custom ||
        (!element.is_fragment() && (directives.needs_vnode || has_merged_data(element, directives)));
    const bool holds_strings = has_string_branches && (has_string_children || (sets_content && !is_vnode));
    return is_vnode ? (holds_strings ? ServerForm::VnodeAroundString : ServerForm::VnodeAroundMixed)
                    : (holds_strings ? ServerForm::String : ServerForm::StringAroundMixed);
  }
  [[gnu::noinline]] DirectiveSummary summarize(ast::Element& element) {
    DirectiveSummary summary;
    for (const ast::Directive& directive : element.data->directives) {
      summary.has_custom |= !kBuiltInDirectives[directive.name];
      if (same(directive.name, u"show")) {
        element.data.edit(context_.arena).may_set_display =
            may_set_display(element.data->static_style) || may_set_display(element.data->style);
      }
      summary.has_model |= same(directive.name, u"model");
      summary.contents +=
          (same(directive.name, u"html") || same(directive.name, u"text")) && !directive.value.text.empty()
              ? 1
              : 0;
      // A hook that replaces v-html, to sanitize it say, must not be bypassed.
      summary.needs_vnode |=
          directive.use == ast::Directive::Use::BindsObject ||
          (context_.has_hook(Hooks::kDirective) && context_.hooks->handles_directive(directive.name));
    }
    return summary;
  }

  bool may_set_display(const ast::Code* style) {
    if (style == nullptr) return false;
    if (!style->is(js::Syntax::Object)) return true;
    const js::Facts& facts = context_.js.parse(style->text, js::Role::Value, context_.arena);
    return !facts.ok() || may_have_property(facts.tree->last(), u"display", style->text, context_.arena);
  }

  /// Whether only the runtime can tell which attributes and content the element ends up with.
  [[gnu::noinline]] bool has_merged_data(const ast::Element& element, const DirectiveSummary& directives) {
    if (!element.data->dynamic_attrs.empty() || has_repeats(element.attrs) ||
        has_repeats(element.data->props))
      return true;
    const bool is_textarea = element.is(html::TagId::Textarea);
    uint32_t contents = 0;
    for (const ast::Property& property : element.data->props) {
      const Text name = property.name.text;
      if (property.name.dynamic != nullptr) return true;
      contents +=
          same(name, u"innerHTML") || same(name, u"textContent") || (is_textarea && same(name, u"value")) ? 1
                                                                                                          : 0;
    }
    return contents > 1 || contents != directives.contents + (is_textarea && directives.has_model ? 1 : 0);
  }

  bool has_repeats(const List<ast::Property>& properties) {
    RepeatFilter names;
    for (const ast::Property& property : properties) names.add(property.name.text);
    if (!names.may_repeat()) return false;
    const auto keys = keys_of(properties, context_.arena,
                              [](const ast::Property& property) { return Key{property.name.text}; });
    const std::span<uint32_t> first = first_occurrences(keys, context_.arena);
    for (uint32_t i = 0; i < first.size(); ++i) {
      if (first[i] != i) return true;
    }
    return false;
  }

  Context& context_;
  Recursion recursion_;
};

}  // namespace

void mark_server_strings(Context& context, ast::Element& root) {
  ServerStringMarker(context).visit(root, true);
}

}  // namespace vtc::optimize
