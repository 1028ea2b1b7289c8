// What the parser accepts, where it reports errors, how far it scales, and its two searches.
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "js/parser.hpp"
#include "support/limits.hpp"

namespace vtc::js {
namespace {

using enum Role;

/// One parser serves all the texts of a case, so state that leaks from one to the next shows.
struct SyntaxFixture {
  /// With no terminator, so that a sanitizer sees any read past the end.
  Text exact_copy(Text text) {
    units = std::vector<char16_t>(text.begin(), text.end());
    return {units.data(), units.size()};
  }

  Text widen(std::string_view ascii) { return exact_copy(std::u16string(ascii.begin(), ascii.end())); }

  Error error_in(std::string_view text, Role role = Handler) {
    return parser.parse(widen(text), role, arena).error;
  }
  bool accepts(std::string_view text, Role role = Handler) {
    return error_in(text, role).kind == Error::Kind::None;
  }
  bool accepts(Text text) { return parser.parse(exact_copy(text), Value, arena).ok(); }

  /// The text with the range of its error in angle brackets.
  std::string marked(std::string text, Role role = Handler) {
    const Error error = error_in(text, role);
    return error.kind == Error::Kind::None ? "no error"
                                           : text.insert(error.range.end, ">").insert(error.range.start, "<");
  }

  std::string before_end(const std::string& text, Text closer = u"}}") {
    const Offset end = parser.find_end(widen(text), closer, arena).closer;
    return end == kNowhere ? "nowhere" : text.substr(0, end);
  }

  std::string before_keyword(const std::string& text) {
    const Facts& facts = parser.parse(widen(text), Loop, arena);
    return facts.error.kind == Error::Kind::NoLoop ? "nowhere"
           : facts.ok()                            ? text.substr(0, facts.tree->pivot)
                                                   : "invalid";
  }

  std::vector<char16_t> units;
  Arena arena;
  Parser parser;
};

std::string times(uint32_t count, std::string_view part) {
  std::string all;
  for (uint32_t index = 0; index < count; ++index) all += part;
  return all;
}

std::string numbered(uint32_t count, std::string_view before, std::string_view after) {
  std::string all;
  for (uint32_t index = 0; index < count; ++index)
    all.append(before).append(std::to_string(index)).append(after);
  return all;
}

BOOST_FIXTURE_TEST_SUITE(js_syntax, SyntaxFixture)

BOOST_AUTO_TEST_CASE(valid_code) {
  for (const auto* text :
       {"a?.5:1",
        "a ?? (b || c)",
        "(-a) ** -b",
        "new new a()()",
        "new.target",
        "import('a')",
        "[a, [b] = c, ...d.e] = f",
        "({__proto__: a, __proto__: b} = c)",
        "f`\\u`",
        "a\n++b",
        "do;while(a)b",
        "if (a) let\nb",
        "let\na",
        "() => {}\n(a)",
        "function* f() { yield /a/; yield\n/b/ }",
        "async a => a\nawait",
        "f(/=/, [/a/])",
        "switch (a) { case 1: /a/ }",
        "for (var a = 1 in b);",
        "for (a ? b in c : d;;);",
        "for (async of => 1;;);",
        "for (of of of);",
        "a: b: for (;;) continue a",
        "({for(a = b in c) {}, get: 1, async *[a]() {}, return\n: 1})",
        "var $event",
        "try {} catch (e) { var e }",
        "class A extends B { static #a; static {} get\nb() {} constructor() { () => super(#a in c) } }",
        "a\n--> b"}) {
    BOOST_TEST(accepts(text), text);
  }
}

BOOST_AUTO_TEST_CASE(invalid_code) {
  for (const auto* text : {"a ?? b || c",
                           "-a ** b",
                           "new a?.b()",
                           "a?.b`c`",
                           "a?.b.c = 1",
                           "({a = 1})",
                           "[{a = 1}.b] = c",
                           "[...a,] = b",
                           "([a]) = b",
                           "()",
                           "(a,)",
                           "((a)) => 1",
                           "(a, a) => 1",
                           "a\n=> b",
                           "async (await) => 1",
                           "function* f(a = yield) {}",
                           "`\\01`",
                           "throw\na",
                           "let a; { var a }",
                           "let $event",
                           "const a",
                           "let let",
                           "if (a) class B {}",
                           "if (a) let [b] = c",
                           "break",
                           "a: { continue a }",
                           "for (let a, b of c);",
                           "for (async of a);",
                           "super.a",
                           "a.#b",
                           "class A { a() { super() } }",
                           "function eval() { 'use strict' }",
                           "(a = 1) => { 'use strict' }",
                           "\\u0069f",
                           "1_",
                           "!a\n/=/",
                           "f() = 1",
                           "f()++"}) {
    BOOST_TEST(!accepts(text), text);
  }
}

BOOST_AUTO_TEST_CASE(regex_literals) {
  for (const auto* text :
       {"/{]\\8\\k[\\d-a]/", "/(?=a)*/", "/\\k<a>(?<a>.)/", "/\\p{sc=Han}\\u{1F600}/u", "/[\\w--[a-c]]/v"}) {
    BOOST_TEST(accepts(text), text);
  }
  for (const auto* text : {"/(/", "/a**/", "/a{2,1}/", "/[z-a]/", "/(?<a>)(?<a>)/", "/(?<a>)\\k<b>/",
                           "/\\1/u", "/\\p{Han}/u", "/a/gg", "/[a&&b--c]/v", "/[^\\q{ab}]/v"}) {
    BOOST_TEST(!accepts(text), text);
  }
}

BOOST_AUTO_TEST_CASE(beyond_ascii) {
  BOOST_TEST(accepts(u"\u53D8\u91CF.\U00020BB7\u3000+\u00A0typeof\u00A0a"));
  BOOST_TEST(accepts(u"'\xD800\u2028' // \xDC00"));
  BOOST_TEST(accepts(Text(u"'\0'", 3)));
  BOOST_TEST(!accepts(Text(u"a\0", 2)));
  BOOST_TEST(!accepts(u"a\xD842"));
  BOOST_TEST(!accepts(u"\U0001F600"));
  BOOST_TEST(!accepts(u"a\uFF0Cb"));
}

BOOST_AUTO_TEST_CASE(where_errors_are) {
  BOOST_TEST(marked("a b c") == "a <b> c");
  BOOST_TEST(marked("f(a, ") == "f(a, <>");
  BOOST_TEST(marked("a + 'b\nc") == "a + <'b>\nc");
  BOOST_TEST(marked("a /* b") == "a </* b>");
  BOOST_TEST(marked("a; f() = 1") == "a; <f()> = 1");
  BOOST_TEST(marked("function () { a b }") == "function () { a <b> }");
  BOOST_TEST(marked("a; b", Value) == "a<;> b");
  BOOST_TEST(marked("a) + (b", Value) == "a<)> + (b");
  BOOST_TEST(marked("a | f(,)", FilteredValue) == "a | f(<,>)");
  BOOST_TEST(marked("| f", FilteredValue) == "<|> f");
  BOOST_TEST(marked("a.b", Parameters) == "<a.b>");
}

BOOST_AUTO_TEST_CASE(nesting_limit) {
  for (const auto& [open, close] :
       {std::pair{"(", ")"}, {"[", "]"}, {"{a:", "}"}, {"`${", "}`"}, {"f(", ")"}, {"a=>{", "}"}}) {
    const std::string deepest = times(kMaxExpressionDepth, open) + "a" + times(kMaxExpressionDepth, close);
    BOOST_TEST(accepts(deepest, Value), open);
    BOOST_TEST((error_in(open + deepest + close, Value).kind == Error::Kind::TooDeep), open);
  }
  BOOST_TEST(accepts(times(kMaxElementDepth * 10, "f(") + times(kMaxElementDepth * 10, ")"), FunctionBody));
  BOOST_TEST((error_in(times(100'000, "["), FunctionBody).kind == Error::Kind::TooDeep));
}

BOOST_AUTO_TEST_CASE(long_chains) {
  constexpr uint32_t kCount = 100'000;
  for (const auto* link :
       {"a+", "a.", "a;", "a\n", "a?b/c:", "a=", "!", "new ", "a=>", "if(a)b;else ", "for(var a;;)"}) {
    BOOST_TEST(accepts(times(kCount, link) + "a"), link);
  }
  BOOST_TEST(accepts("[" + times(kCount, "a,") + "]=b"));
  BOOST_TEST(accepts(numbered(kCount, "a", "=b,"), Parameters));
  BOOST_TEST(accepts(numbered(kCount, "let a", "=b;")));
  BOOST_TEST(accepts(numbered(kCount, "a", ":") + "b"));
  BOOST_TEST(accepts("class A{" + numbered(kCount, "#a", ";") + "}"));
  BOOST_TEST(accepts("/" + times(kCount, "(?:") + times(kCount, ")") + "/"));
  parser.release_excess();
  BOOST_TEST(accepts("a => f(a, /(b)/)"));
}

BOOST_AUTO_TEST_CASE(end_of_an_interpolation) {
  BOOST_TEST(before_end(" a.b }} c }}") == " a.b ");
  BOOST_TEST(before_end("{a: {b}}}}") == "{a: {b}}");
  BOOST_TEST(before_end("'}}' + `${a}}` + /}}/ /* }} */}}") == "'}}' + `${a}}` + /}}/ /* }} */");
  BOOST_TEST(before_end("a // b }} c") == "a // b ");
  BOOST_TEST(before_end("a + // }}\n b}}") == "a + // }}\n b");
  BOOST_TEST(before_end("a | f | g(1) }}") == "a | f | g(1) ");
  BOOST_TEST(before_end("a | to-upper}}") == "a | to-upper");
  BOOST_TEST(before_end("a as {b: {c: '}}'}}}}") == "a as {b: {c: '}}'}}");
  BOOST_TEST(before_end("a ? (b): C[] => ({d: {e}}) : f}}") == "a ? (b): C[] => ({d: {e}}) : f");
  BOOST_TEST(before_end("a[b[0]]]]", u"]]") == "a[b[0]]");
  BOOST_TEST(before_end("a++%>", u"%>") == "a++");
  BOOST_TEST(before_end("a||}", u"|}") == "a|");
  BOOST_TEST(before_end("a ? b :} c", u":}") == "nowhere");
  for (const auto* text : {" }}", "a", "a + }}", "a b }}", "'a }}"})
    BOOST_TEST(before_end(text) == "nowhere");
}

BOOST_AUTO_TEST_CASE(how_far_the_search_reads) {
  BOOST_TEST(parser.find_end(u"a }} b c", u"}}", arena).examined == 4U);
  BOOST_TEST(parser.find_end(u"a // }} b c", u"}}", arena).examined == 7U);
  BOOST_TEST(parser.find_end(u"a b c d }}", u"}}", arena).examined == 3U);
  BOOST_TEST(parser.find_end(u"`a }} b", u"}}", arena).examined == 7U);
}

BOOST_AUTO_TEST_CASE(keyword_of_a_loop) {
  BOOST_TEST(before_keyword("a in b in c") == "a ");
  BOOST_TEST(before_keyword("(a, b)of c") == "(a, b)");
  BOOST_TEST(before_keyword("of of of") == "of ");
  BOOST_TEST(before_keyword("{in: a = ' in '} in b") == "{in: a = ' in '} ");
  BOOST_TEST(before_keyword("(a = /[)] in /, b = `${c in d})`) in e") ==
             "(a = /[)] in /, b = `${c in d})`) ");
  BOOST_TEST(before_keyword("(a = b in c, of) of d") == "(a = b in c, of) ");
  BOOST_TEST(before_keyword("(a in b)") == "invalid");
  BOOST_TEST(before_keyword("(a, b in c") == "(a, b ");
  for (const auto* text : {"", "index", "in a", "[a in b", "a.in b"})
    BOOST_TEST(before_keyword(text) == "nowhere");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace vtc::js
