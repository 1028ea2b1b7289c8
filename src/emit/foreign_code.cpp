// Code that hooks or another compiler wrote has no facts, so the output is parsed to find its names.
#include "emit/functions.hpp"

namespace vtc::emit {

using Kind = Mark::Kind;

void adopt_foreign_code(Context& context, Functions& functions) {
  std::vector<Mark> found;
  for (size_t i = 0; i < functions.ends.size(); ++i) {
    const Text body = functions.body(i);
    const js::Facts& facts = context.js.parse(body, js::Role::FunctionBody, context.arena);
    if (!facts.ok()) {
      constexpr Offset kLead = 40;
      const Offset at = facts.error.range.start;
      const Text excerpt = context.arena.copy(body.substr(at > kLead ? at - kLead : 0, kLead + kLead));
      return context.report.add(Problem::InvalidGeneratedCode, kNoRange, excerpt, facts.error.reason);
    }
    const Offset start = functions.range(i).start;
    for (const Range name : facts.underscored_names)
      context.underscored_names.declare(context.arena.copy(slice(body, name)));
    Offset first_with = kNowhere;
    for (const js::Term& with : facts.tree->descendants()) {
      if (!with.is(js::Syntax::With) || !with.first().is(js::Syntax::This) ||
          !with.last().is(js::Syntax::Block))
        continue;
      found.push_back({start + with.start, kNowhere, with.last().start + 1 - with.start, Kind::WithHead});
      found.push_back({start + with.end - 1, kNowhere, 1, Kind::WithEnd});
      first_with = std::min(first_with, with.start);
    }
    for (const js::Name& name : facts.free_names) {
      if (first_with != kNowhere && name.offset < first_with) continue;
      found.push_back({start + name.offset, kNowhere, name.length,
                       name.kind == js::Name::Kind::Shorthand ? Kind::Shorthand : Kind::FreeName});
    }
  }
  if (!context.settings.is_module) return;

  std::vector<Mark> kept;
  for (const Mark& mark : functions.code.marks) {
    if (mark.origin != kNowhere || mark.kind == Kind::Origin)
      kept.push_back({mark.at, mark.origin, 0, Kind::Origin});
    if (mark.kind >= Kind::Indent) kept.push_back(mark);
  }
  const auto is_before = [](const Mark& a, const Mark& b) { return a.at < b.at; };
  std::sort(found.begin(), found.end(), is_before);
  functions.code.marks.resize(kept.size() + found.size());
  std::merge(kept.begin(), kept.end(), found.begin(), found.end(), functions.code.marks.begin(), is_before);
}

}  // namespace vtc::emit
