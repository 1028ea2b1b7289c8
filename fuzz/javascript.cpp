// Parses JavaScript and TypeScript in each of their roles.
#include <string>

#include "../tests/unit/same_facts.hpp"
#include "harness.hpp"
#include "lower/types.hpp"

using namespace vtc;
using namespace vtc::fuzz;
using js::Role;

namespace {

void check_ranges(const js::Facts& facts, Text text) {
  require_inside(facts.tree->range(), text);
  for (const js::Term& term : facts.tree->subtree()) {
    Offset at = term.start;
    for (const js::Term& child : term.children())
      require(std::exchange(at, child.end) <= child.start, "children are in order");
    require(at <= term.end && term.start <= term.pivot && term.pivot <= term.end,
            "a term holds its children and its pivot");
  }
  Offset end = 0;
  for (const js::Name& name : facts.free_names) {
    require(std::exchange(end, name.offset + name.length) <= name.offset, "free names are in order");
    require_inside({name.offset, end}, text);
  }
  end = 0;
  for (const Range range : facts.significant_space) {
    require(std::exchange(end, range.end) <= range.start, "significant space is in order");
    require_inside(range, text);
  }
  for (const js::Filter& filter : facts.filters) {
    require_inside(filter.name, text);
    require_inside(filter.call, text);
  }
  for (const js::Name& name : facts.declared_names) require_inside(name.range(), text);
  if (facts.module_error.kind != js::Error::Kind::None) require_inside(facts.module_error.range, text);
}

/// What is valid in its role stays so in the place that the role stands for.
void check_in_place(const js::Facts& facts, Text text, Role role) {
  if (facts.tree->size == 0 || !facts.filters.empty() || role >= Role::Loop) return;
  const auto between = [&](Text before, Text after) {
    return std::u16string(before).append(text).append(after);
  };
  if (role == Role::Parameters) {
    require_javascript(between(u"(function(", u"\n){})"));
  } else if (role == Role::Handler && facts.tree->is(js::Syntax::Body)) {
    require_javascript(between(u"(function($event){", u"\n})"));
  } else if (role != Role::Handler) {
    const auto variables = std::count_if(facts.free_names.begin(), facts.free_names.end(),
                                         [](const js::Name& name) { return name.is_variable(); });
    require(std::ssize(require_javascript(between(u"return (", u"\n)")).free_names) == variables,
            "parentheses change no free name");
  }
}

void check_types(Text text, Role role, bool prefers_types) {
  static Context context;
  context.arena.reset();
  context.locator.reset(text);
  context.type_names = {};
  const bool is_javascript = context.js.parse(text, role, context.arena).ok();
  const js::Facts& facts = context.js.parse_typed(text, role, context.arena, prefers_types);
  if (!facts.ok()) {
    require(!is_javascript || facts.error.kind == js::Error::Kind::TooAmbiguous, "JavaScript stays valid");
    require_inside(facts.error.range, text);
    require(!facts.error.reason.empty(), "an error has a reason");
    return;
  }
  if (facts.erasures.empty()) return require(is_javascript, "what has no types is JavaScript");
  require(prefers_types || !is_javascript, "JavaScript comes first");
  Offset end = 0;
  for (const js::Erasure& erasure : facts.erasures) {
    require(std::exchange(end, erasure.range.end) <= erasure.range.start, "erasures are in order");
    require_inside(erasure.range, text);
  }
  for (const Range name : facts.type_names) require_inside(name, text);
  const Text erased = lower::erase_types(context, text, facts);
  if (!erased.empty()) require_inside(context.locator.range(erased), text);
  context.js.release_excess();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static js::Parser parser;
  static Arena arena;
  Input input(bytes, size);
  const Text text = input.text();
  arena.reset();

  const auto role = static_cast<Role>(input.choose(4) % 6);
  if (const js::Facts& facts = parser.parse(text, role, arena); facts.ok()) {
    check_ranges(facts, text);
    check_in_place(facts, text, role);
  } else {
    require_inside(facts.error.range, text);
    require(!facts.error.reason.empty(), "an error has a reason");
  }

  const std::vector<size_t> usual = flatten(parser.parse(text, role, arena));
  require(usual == flatten(parser.parse_by_grammar(text, role, arena)),
          "the shortcut gives what the grammar gives");

  const Text closer = input.flag() ? u"]" : u"}}";
  const js::ExpressionEnd end = parser.find_end(text, closer, arena);
  require(end.examined <= text.size(), "the search stays inside the input");
  require(end.closer == kNowhere || text.substr(end.closer).starts_with(closer), "the closer is one");

  check_types(text, role, input.flag());

  parser.release_excess();
  return 0;
}
