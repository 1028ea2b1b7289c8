#include "lower/filters.hpp"

#include "lower/composer.hpp"

namespace vtc::lower {

ast::Code apply_filters(Context& context, const ast::Code& whole, const js::Term& value,
                        std::span<const js::Filter> filters) {
  Composer out(context);
  for (auto filter = filters.rbegin(); filter != filters.rend(); ++filter) {
    const Text name = slice(whole.text, filter->name);
    out.from(name) << Helper{u"_f"} << u'(' << Quoted{name, Quoting::Name} << u")(";
  }
  out << Enclosed{whole.part(value, context.arena)};
  for (const js::Filter& filter : filters) {
    if (filter.call.size() <= length(u"()")) {
      out << u')';
    } else {
      out << u',' << whole.part(Range{filter.call.start + 1, filter.call.end}, context.arena);
    }
  }
  return out.take();
}

}  // namespace vtc::lower
