#include "sfc/used_names.hpp"

#include "ast/visitor.hpp"

namespace vtc::sfc {
namespace {

/// Components, directives and refs are named by markup, not by code.
void add_markup_names(const ast::Element& element, Arena& arena, List<Text>& names) {
  if (!element.is_verbatim && element.data->component == nullptr && element.may_be_component()) {
    const Text camel = camelize(element.tag, arena);
    names.push(arena, camel);
    names.push(arena, capitalize(camel, arena));
  }
  for (const ast::Directive& directive : element.data->directives) {
    if (directive.use == ast::Directive::Use::Runtime && directive.name != u"model" &&
        directive.name != u"show")
      names.push(arena, concatenate(u"v", capitalize(camelize(directive.name, arena), arena), arena));
  }
  if (const ast::Code* ref = element.data->ref; ref != nullptr && ref->is_string())
    names.push(arena, ref->text);
}

}  // namespace

List<Text> find_used_names(Context& context, const emit::Functions& functions) {
  List<Text> names;
  for (const emit::Mark& mark : functions.code.marks) {
    if (mark.kind == emit::Mark::Kind::FreeName || mark.kind == emit::Mark::Kind::Shorthand)
      names.push(context.arena, functions.code.text.view().substr(mark.at, mark.length));
  }
  List<const ast::Element*> waiting;
  if (context.root != nullptr) waiting.push(context.arena, context.root);
  while (!waiting.empty()) {
    const ast::Element& element = *waiting.back();
    waiting.pop();
    add_markup_names(element, context.arena, names);
    for_each_inner_element(element, [&](const ast::Element& inner) { waiting.push(context.arena, &inner); });
  }
  return names;
}

}  // namespace vtc::sfc
