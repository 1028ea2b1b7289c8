// What a parse tells about a text. Each function spells one fact as a string.
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "js/parser.hpp"
#include "js/queries.hpp"

namespace vtc::js {
namespace {

using enum Role;

/// The text has no terminator, so a sanitizer sees any read past its end.
struct Parsed {
  Parsed(std::string_view ascii, Role role)
      : source(ascii),
        units(ascii.begin(), ascii.end()),
        facts(parser.parse({units.data(), units.size()}, role, arena)) {
    BOOST_TEST_REQUIRE(facts.ok(), source << " should parse");
  }

  [[nodiscard]] std::string operator[](Range range) const { return source.substr(range.start, range.size()); }

  std::string source;
  std::vector<char16_t> units;
  Arena arena;
  Parser parser;
  const Facts& facts;
};

template <class Items, class Spell>
std::string spell_each(const Items& items, Spell spell) {
  std::string all;
  for (const auto& item : items) all += "<" + spell(item) + ">";
  return all;
}

/// Each term as it is written, with angle brackets around those that hold others.
std::string tree(std::string_view text, Role role = Value) {
  const Parsed parsed(text, role);
  std::vector<std::string> before(text.size() + 1);
  std::vector<std::string> after(text.size() + 1);
  for (const Term& term : parsed.facts.tree->descendants()) {
    if (term.size == 0) continue;
    before[term.start] += "<";
    after[term.end] += ">";
  }
  std::string all;
  for (size_t at = 0; at <= text.size(); ++at)
    all.append(after[at]).append(before[at]).append(text.substr(at, 1));
  return all;
}

template <class Query>
bool asks(Query query, std::string_view text, Role role = Value) {
  const Parsed parsed(text, role);
  const Term* value = sole_expression(*parsed.facts.tree);
  return value != nullptr && query(*value);
}

std::string free_names(std::string_view text, Role role = Handler) {
  const Parsed parsed(text, role);
  return spell_each(parsed.facts.free_names, [&](const Name& name) {
    return parsed[{name.offset, name.offset + name.length}] + (name.kind == Name::Kind::Shorthand ? ":" : "");
  });
}

std::string filters(std::string_view text) {
  const Parsed parsed(text, FilteredValue);
  return spell_each(parsed.facts.filters,
                    [&](const Filter& filter) { return parsed[filter.name] + ";" + parsed[filter.call]; });
}

std::string parameters(std::string_view text) {
  const Parsed parsed(text, Parameters);
  return spell_each(parsed.facts.declared_names, [&](const Name& name) { return parsed[name.range()]; });
}

std::string significant_space(std::string_view text) {
  const Parsed parsed(text, Handler);
  return spell_each(parsed.facts.significant_space, [&](Range range) { return parsed[range]; });
}

std::string module_error(std::string_view text, Role role = Handler) {
  const Parsed parsed(text, role);
  return parsed.facts.module_error.kind == Error::Kind::None ? "none"
                                                             : parsed[parsed.facts.module_error.range];
}

BOOST_AUTO_TEST_SUITE(js_facts)

BOOST_AUTO_TEST_CASE(trees_of_expressions) {
  BOOST_TEST(tree("a.b[c](d)") == "<<<a.b>[c]>(d)>");
  BOOST_TEST(tree("a | b ^ c & d") == "<a | <b ^ <c & d>>>");
  BOOST_TEST(tree("a ? (b, c) : -d ?? e") == "<a ? <(b, c)> : <<-d> ?? e>>");
  BOOST_TEST(tree("{a, b: [, ...c], async *[d]() {}}") == "<{<a>, <b: <[, <...c>]>>, <async *<[d]>() {}>}>");
  BOOST_TEST(tree("async (a = 1) => `${a}`") == "<<async (<a = 1>)> => <`${a}`>>");
  BOOST_TEST(tree("class A extends B { static a = 1; b(c) {} }") ==
             "<class A extends B { <static a = 1;> <b<(c)> {}> }>");
  BOOST_TEST(tree("a | f(b) | g", FilteredValue) == "a | f<(b)> | g");
  BOOST_TEST(tree("({a}, b) in c.d", Loop) == "(<<{<a>}>, b>) in <c.d>");
}

BOOST_AUTO_TEST_CASE(trees_of_statements) {
  BOOST_TEST(tree("let a = 1, b; if (a) b\nelse {c}", Handler) ==
             "<let <a = 1>, <b>;> <if (a) <b>\nelse <{<c>}>>");
  BOOST_TEST(tree("for (const a of b) f(a)", Handler) == "<<for (<const <a>> of b)> <<f(a)>>>");
  BOOST_TEST(tree("try {} catch (e) {g}", Handler) == "<try {} <catch (e) <{<g>}>>>");
  BOOST_TEST(tree("f(); function f(a) { return a }", Handler) ==
             "<<f()>;> <function f<(a)> <{ <return a> }>>");
}

BOOST_AUTO_TEST_CASE(paths_and_functions) {
  for (const auto* text :
       {"a", "a.b.c", "this.a", "null", "((a.if))", "a?.b", "a[f(1)].b", "a?.[0]", "a [ 'b' ]"})
    BOOST_TEST(asks(is_path, text), text);
  for (const auto* text :
       {"", "1", "!a", "f()", "f().a", "(a).b", "a[i++]", "a[b = 1].c", "a[delete b.c]", "a, b", "'a'.b"})
    BOOST_TEST(!asks(is_path, text), text);
  BOOST_TEST(asks(is_path, "a.b;;", Handler));
  for (const auto* text : {"a; b", ";a", "a\nb", "{a}", "a: b"})
    BOOST_TEST(!asks(is_path, text, Handler), text);
  for (const auto* text : {"a => b", "async () => {};", "(function () {})", "function* f() {}"})
    BOOST_TEST(asks(is_function, text, Handler), text);
  BOOST_TEST(!asks(is_function, "function f() {} f()", Handler));
}

BOOST_AUTO_TEST_CASE(primitives) {
  for (const auto* text : {"1", "`${a}`", "!a", "a + b", "a ? 'b' : c ? 1 : null", "a && 'b'"})
    BOOST_TEST(asks(is_primitive, text), text);
  for (const auto* text : {"a", "f()", "a ? b : 'c'", "a ? 'b' : c", "a || 'b'", "[]"})
    BOOST_TEST(!asks(is_primitive, text), text);
}

BOOST_AUTO_TEST_CASE(comments_at_the_end) {
  BOOST_TEST(Parsed("a // b", Value).facts.ends_in_line_comment);
  BOOST_TEST(Parsed("a | f // b", FilteredValue).facts.ends_in_line_comment);
  BOOST_TEST(!Parsed("a // b\n", Value).facts.ends_in_line_comment);
}

BOOST_AUTO_TEST_CASE(names_in_expressions) {
  BOOST_TEST(free_names("a.b[c](Math, $event, arguments)") == "<a><c><Math><$event><arguments>");
  BOOST_TEST(free_names("({a, b: c, [d]: 1, e() {}, ...f})") == "<a:><c><d><f>");
  BOOST_TEST(free_names("({a = b} = c)") == "<a:><b><c>");
  BOOST_TEST(free_names("`${a}b${`${c}`}`") == "<a><c>");
  BOOST_TEST(free_names("async(a), let, of, get, await") == "<async><a><let><of><get><await>");
  BOOST_TEST(free_names("a | f(b) | g", FilteredValue) == "<a><b>");
  BOOST_TEST(free_names("a, {b = a, [c]: d = e}", Parameters) == "<c><e>");
}

BOOST_AUTO_TEST_CASE(names_in_scopes) {
  BOOST_TEST(free_names("(a, [b = c]) => a + b + d, a") == "<c><d><a>");
  BOOST_TEST(free_names("async (a) => a + async") == "<async>");
  BOOST_TEST(free_names("(function f(a = b) { var b; f(a, b, arguments) }), f") == "<b><f>");
  BOOST_TEST(free_names("this.a(() => this, function () { this })") == "<this><this>");
  BOOST_TEST(free_names("a in a", Loop) == "<a>");
  BOOST_TEST(free_names("() => arguments") == "<arguments>");
  BOOST_TEST(free_names("a; b; { var a; let b; b }") == "<b>");
  BOOST_TEST(free_names("for (const a of b) a; a") == "<b><a>");
  BOOST_TEST(free_names("try { e } catch ({e}) { e }") == "<e>");
  BOOST_TEST(free_names("switch (a) { case b: let a, b }") == "<a>");
  BOOST_TEST(free_names("(class A extends B { #p = A; [k]() { this.#p } }), A") == "<B><k><A>");
  BOOST_TEST(free_names("f(); { function f() {} }") == "");
  BOOST_TEST(free_names("'use strict'; f(); { function f() {} }") == "<f>");
  BOOST_TEST(free_names("a: for (;;) break a") == "");
  BOOST_TEST(free_names("\\u0061 => a") == "");
}

BOOST_AUTO_TEST_CASE(filter_lists) {
  BOOST_TEST(filters("a | f | g(1, 2)") == "<f;><g;(1, 2)>");
  BOOST_TEST(filters("a | to-upper | b.c (1).d ") == "<to-upper;><b.c;(1).d>");
  BOOST_TEST(filters("a | f(1), b") == "<f;(1), b>");
  BOOST_TEST(filters("a | | default |") == "<;><default;><;>");
  BOOST_TEST(filters("a++ / 2 | f(b | c)") == "<f;(b | c)>");
  BOOST_TEST(filters("(a | b) || /|/ + '|' + `${`|`}${c | d}` /* | */") == "");
}

BOOST_AUTO_TEST_CASE(parameter_lists) {
  BOOST_TEST(parameters("a") == "<a>");
  BOOST_TEST(parameters("a, b ,c") == "<a><b><c>");
  BOOST_TEST(parameters("a,b,c,d,") == "<a><b><c><d>");
  BOOST_TEST(parameters("{a, b: [c] = d}, ...e") == "<a><c><e>");
}

BOOST_AUTO_TEST_CASE(with_this) { BOOST_TEST(module_error("with(this){return a}", FunctionBody) == "none"); }

BOOST_AUTO_TEST_CASE(space_with_meaning) {
  BOOST_TEST(significant_space("a +\n 'b' + `c`") == "");
  BOOST_TEST(significant_space("'a b'") == "<'a b'>");
  BOOST_TEST(significant_space("` ${ a }b${ c } ` + / /g") == "<` ${><} `></ /g>");
  BOOST_TEST(significant_space("a // b\n + c") == "<\n>");
  BOOST_TEST(significant_space("a // b\n c") == "< // b\n >");
  BOOST_TEST(significant_space("return \n a") == "< \n >");
  BOOST_TEST(significant_space("a\n++\n\nb") == "<\n>");
}

BOOST_AUTO_TEST_CASE(what_modules_refuse) {
  BOOST_TEST(module_error("010") == "010");
  BOOST_TEST(module_error("f('\\1', 08)") == "'\\1'");
  BOOST_TEST(module_error("with (a) 010") == "with");
  BOOST_TEST(module_error("a <!-- b") == "<!-- b");
  BOOST_TEST(module_error("package", Parameters) == "package");
  BOOST_TEST(module_error("a, a", Parameters) == "a");
  BOOST_TEST(module_error("await => 1") == "await");
  BOOST_TEST(module_error("a => delete a") == "a");
  BOOST_TEST(module_error("f(package, await, {static}, delete a, a.let)") == "none");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace vtc::js
