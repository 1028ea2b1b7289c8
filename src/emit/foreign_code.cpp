// Code that hooks or another compiler wrote has no facts, so it is the one case where the output is parsed.
#include "emit/functions.hpp"

namespace vtc::emit {

using Kind = ast::Mark::Kind;

void adopt_foreign_code(ast::Context& context, Functions& functions) {
  std::vector<ast::Mark> found;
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
    for (const js::Name& name : facts.free_names) {
      found.push_back(
          {start + name.offset, kNowhere, name.length, name.is_shorthand ? Kind::Shorthand : Kind::FreeName});
    }
    for (const js::WithBlock& block : facts.with_blocks) {
      found.push_back({start + block.head.start, kNowhere, block.head.size(), Kind::WithHead});
      found.push_back({start + block.closing_brace, kNowhere, 1, Kind::WithEnd});
    }
  }
  if (!context.settings.is_module) return;

  std::vector<ast::Mark> kept;
  for (const ast::Mark& mark : functions.code.marks) {
    if (mark.origin != kNowhere) kept.push_back({mark.at, mark.origin, 0, Kind::Origin});
    if (mark.kind >= Kind::Indent) kept.push_back(mark);
  }
  const auto is_before = [](const ast::Mark& a, const ast::Mark& b) { return a.at < b.at; };
  std::sort(found.begin(), found.end(), is_before);
  functions.code.marks.resize(kept.size() + found.size());
  std::merge(kept.begin(), kept.end(), found.begin(), found.end(), functions.code.marks.begin(), is_before);
}

}  // namespace vtc::emit
