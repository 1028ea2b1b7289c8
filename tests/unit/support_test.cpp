#include <boost/test/unit_test.hpp>

#include "ascii.hpp"
#include "support/key_order.hpp"
#include "support/lines.hpp"
#include "support/locator.hpp"
#include "support/quote.hpp"
#include "support/spelling.hpp"

using namespace vtc;

namespace {

std::string escaped(Text text, Quoting quoting) {
  Buffer out;
  write_escaped(out, text, quoting);
  return ascii(out.view());
}

std::string merged(const std::vector<std::u16string>& keys) {
  Arena arena;
  List<Text> items;
  for (const std::u16string& key : keys) items.push(arena, key);
  merge_as_object(items, arena, [](Text text) { return Key{text}; });
  std::string joined;
  for (const Text item : items) joined += ascii(item) + " ";
  return joined;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(support)

// Each length takes another path through the vector code.
BOOST_AUTO_TEST_CASE(scans_find_the_first_match_at_every_length_and_place) {
  for (Offset size = 0; size < 40; ++size) {
    for (Offset place = 0; place <= size; ++place) {
      // U+013C has the low byte of `<`.
      std::vector<char16_t> units(size, u'\u013C');
      if (place < size) units[place] = units.back() = '<';
      const Text text(units.data(), size);
      for (Offset from = 0; from <= place; ++from) {
        BOOST_REQUIRE_EQUAL(scan(text, from, any_of('<')), place);
        BOOST_REQUIRE_EQUAL(scan_bytes(text, from, any_byte_of('<')), place);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(comparing_and_escaping_see_every_unit) {
  for (size_t size = 1; size < 30; ++size) {
    const std::u16string plain(size, u'a');
    BOOST_REQUIRE_EQUAL(escaped(plain, Quoting::Json), ascii(plain));
    for (size_t place = 0; place < size; ++place) {
      std::u16string other = plain;
      BOOST_REQUIRE(same(plain, other));
      other[place] = '\n';
      BOOST_REQUIRE(!same(plain, other));
      BOOST_REQUIRE_EQUAL(escaped(other, Quoting::Json), ascii(plain).replace(place, 1, "\\n"));
    }
  }
}

BOOST_AUTO_TEST_CASE(quoting) {
  const std::u16string text = std::u16string(u"\"<\\\x01\u2028") + char16_t{0xD800};
  BOOST_TEST(escaped(text, Quoting::Name) == R"(\"<\\\u0001<8232><55296>)");
  BOOST_TEST(escaped(text, Quoting::Json) == R"(\"<\\\u0001<8232>\ud800)");
  BOOST_TEST(escaped(text, Quoting::JsonAndEs5) == R"(\"<\\\u0001\u2028\ud800)");
  BOOST_TEST(escaped(text, Quoting::Html) == R"(&quot;&lt;\\\u0001<8232>\ud800)");
  BOOST_TEST(escaped(u"😀", Quoting::Json) == "<55357><56832>");
}

BOOST_AUTO_TEST_CASE(keys_take_the_order_of_a_javascript_object) {
  BOOST_TEST(merged({u"b", u"10", u"a", u"9", u"b", u"09", u"4294967295"}) == "9 10 b a 09 4294967295 ");
  std::vector<std::u16string> many(60, u"z");
  many[50] = u"y";
  many[55] = u"0";
  BOOST_TEST(merged(many) == "0 z y ");
}

BOOST_AUTO_TEST_CASE(spellings) {
  Arena arena;
  BOOST_TEST(ascii(camelize(u"a-b--c-1-", arena)) == "aB-C1-");
  BOOST_TEST(ascii(hyphenate(u"AbCD-E", arena)) == "ab-c-d-e");
  BOOST_TEST(ascii(squeeze_space(u" a b \n\tc\u00A0\r", arena)) == " a b c<160> ");
  BOOST_TEST(same_ignoring_case(u"xÄЖ", u"Xäж"));
}

BOOST_AUTO_TEST_CASE(a_copy_is_traced_to_the_source) {
  const Text source = u"..a&lt;b";
  const std::u16string copy = u"a<b";
  const Shift shifts[] = {{2, 5}};
  Locator locator;
  locator.reset(source);
  locator.add_copy(copy, source.substr(2), shifts);
  BOOST_TEST(locator.origin(copy, 1) == 3U);
  BOOST_TEST(locator.origin(Text(copy).substr(2)) == 7U);
  BOOST_TEST(locator.origin(std::u16string(40, u'x')) == kNowhere);
}

BOOST_AUTO_TEST_CASE(lines_end_in_three_ways) {
  const LineAndColumn place = LineIndex(u"a\r\nb\rc\nde").locate(8);
  BOOST_TEST(place.line == 3U);
  BOOST_TEST(place.column == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
