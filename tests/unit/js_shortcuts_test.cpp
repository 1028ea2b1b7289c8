// The shortcuts must be invisible. A comment at the end of a text sends it through the grammar instead.
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "js/parser.hpp"
#include "js/shortcuts.hpp"

namespace vtc::js {
namespace {

/// The facts that a shortcut sets, and how many of each other kind there are.
std::vector<size_t> flatten(const Facts& facts) {
  std::vector<size_t> numbers{facts.ok(),
                              static_cast<size_t>(facts.shape),
                              facts.is_sequence,
                              static_cast<size_t>(facts.target.kind),
                              static_cast<size_t>(facts.module_error.kind),
                              facts.filters.size(),
                              facts.significant_space.size()};
  const auto add = [&](Range range) { numbers.insert(numbers.end(), {range.start, range.end}); };
  for (const Range range : {facts.value, facts.target.object, facts.target.key}) add(range);
  for (const Name& name : facts.free_names) add({name.offset, name.origin + name.length});
  for (const Range name : facts.declared_names) add(name);
  numbers.insert(numbers.end(), facts.commas.begin(), facts.commas.end());
  return numbers;
}

/// Tries every text of up to four of the sixteen pieces.
void expect_agreement(const std::vector<std::u16string>& pieces) {
  Arena arena;
  Parser parser;
  size_t taken = 0;
  for (size_t choice = 0; choice < size_t{1} << 16; ++choice, arena.reset()) {
    std::u16string text;
    for (size_t digits = choice; digits != 0; digits /= pieces.size()) text += pieces[digits % pieces.size()];
    for (const Role role : {Role::Value, Role::FilteredValue, Role::Handler, Role::Parameters}) {
      Facts facts{};
      if (!parse_by_shortcut(text, role, arena, facts)) continue;
      ++taken;
      BOOST_TEST_REQUIRE((flatten(facts) == flatten(parser.parse(text + u"/**/", role, arena))),
                         std::string(text.begin(), text.end()));
    }
  }
  BOOST_TEST(taken > 1000U);
}

BOOST_AUTO_TEST_SUITE(js_shortcuts)

BOOST_AUTO_TEST_CASE(operands_agree_with_the_grammar) {
  expect_agreement({u"", u"a", u"$b", u".", u".if", u"this", u"let", u"0", u"12", u"'c'", u"'", u"!", u"f(",
                    u")", u",", u" "});
}

BOOST_AUTO_TEST_CASE(operators_agree_with_the_grammar) {
  expect_agreement({u"", u"a", u"f(b)", u"1", u"a?", u"b:", u"&", u"|", u"=", u"a==", u"!", u"<", u">", u"-",
                    u"*", u"\n"});
}

BOOST_AUTO_TEST_CASE(lists_agree_with_the_grammar) {
  expect_agreement({u"", u"{", u"}", u"[", u"]", u"[{", u"}]", u"a", u"a:", u"'b':c", u"d.e", u"this", u"1",
                    u",", u"!f\t", u"__proto__:g,"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace vtc::js
