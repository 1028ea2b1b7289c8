#include "lower/style.hpp"

#include "lower/composer.hpp"
#include "support/key_order.hpp"

namespace vtc::lower {

ast::Code style_object(Context& context, List<html::Declaration> declarations) {
  merge_as_object(declarations, context.arena,
                  [](const html::Declaration& declaration) { return Key{declaration.property}; });
  Composer out(context);
  out << u'{';
  for (const html::Declaration& declaration : declarations) {
    if (&declaration != declarations.begin()) out << u',';
    out.from(declaration.property) << Quoted{declaration.property} << u':' << Quoted{declaration.value};
  }
  return (out << u'}').take(js::Syntax::Object);
}

}  // namespace vtc::lower
