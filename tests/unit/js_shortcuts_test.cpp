// The shortcuts must be invisible.
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "js/parser.hpp"
#include "js/shortcuts.hpp"
#include "same_facts.hpp"

namespace vtc::js {
namespace {

/// Tries every text of up to four of the sixteen pieces.
void expect_agreement(const std::vector<std::u16string>& pieces) {
  Arena arena;
  Parser parser;
  TreeBuilder tree;
  size_t taken = 0;
  for (size_t choice = 0; choice < size_t{1} << 16; ++choice, arena.reset()) {
    std::u16string text;
    for (size_t digits = choice; digits != 0; digits /= pieces.size()) text += pieces[digits % pieces.size()];
    for (const Role role : {Role::Value, Role::FilteredValue, Role::Handler, Role::Parameters}) {
      Facts facts{};
      if (!parse_by_shortcut(text, role, arena, tree, facts)) continue;
      ++taken;
      BOOST_TEST_REQUIRE((flatten(facts) == flatten(parser.parse_by_grammar(text, role, arena))),
                         std::string(text.begin(), text.end()));
    }
  }
  BOOST_TEST(taken > 1000U);
}

BOOST_AUTO_TEST_SUITE(js_shortcuts)

BOOST_AUTO_TEST_CASE(operands_agree_with_the_grammar) {
  expect_agreement({u"", u"a", u"$b", u".", u".if", u"this", u"let", u"0", u"12", u"'c'", u"'", u"true",
                    u"\"", u"\\", u"_", u" "});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace vtc::js
