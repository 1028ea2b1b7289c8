// What a parse tells about a text. Each function spells one fact as a string.
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "js/parser.hpp"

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

bool has_shape(std::string_view text, Shape shape, Role role = Value) {
  return Parsed(text, role).facts.shape == shape;
}

std::string value(std::string_view text, Role role) {
  const Parsed parsed(text, role);
  return parsed[parsed.facts.value] + (parsed.facts.is_sequence ? " (sequence)" : "");
}

std::string target(std::string_view text, Role role = Value) {
  const Parsed parsed(text, role);
  const Target& found = parsed.facts.target;
  switch (found.kind) {
    case Target::Kind::Variable: return "variable " + parsed[found.key];
    case Target::Kind::Dot: return "<" + parsed[found.object] + "> dot <" + parsed[found.key] + ">";
    case Target::Kind::Index:
      return "<" + parsed[found.object] + (found.key_is_sequence ? "> sequence <" : "> index <") +
             parsed[found.key] + ">";
    default: return "none";
  }
}

std::string free_names(std::string_view text, Role role = Handler) {
  const Parsed parsed(text, role);
  return spell_each(parsed.facts.free_names, [&](const Name& name) {
    BOOST_TEST(name.origin == name.offset);
    return parsed[{name.offset, name.offset + name.length}] + (name.is_shorthand ? ":" : "");
  });
}

std::string filters(std::string_view text) {
  const Parsed parsed(text, FilteredValue);
  return spell_each(parsed.facts.filters, [&](const Filter& filter) {
    return parsed[filter.name] + ";" + parsed[filter.call] + (filter.call_is_sequence ? ";sequence" : "");
  });
}

std::string parameters(std::string_view text) {
  const Parsed parsed(text, Parameters);
  return spell_each(parsed.facts.declared_names, [&](Range name) { return parsed[name]; }) + " " +
         spell_each(parsed.facts.commas, [](Offset comma) { return std::to_string(comma); });
}

std::string with_blocks(std::string_view text) {
  const Parsed parsed(text, FunctionBody);
  return spell_each(parsed.facts.with_blocks, [&](const WithBlock& with) {
    return parsed[with.head] + std::to_string(with.closing_brace);
  });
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

BOOST_AUTO_TEST_CASE(shapes) {
  for (const auto* text : {"", " /* a */ // b"}) BOOST_TEST(has_shape(text, Shape::Empty), text);
  for (const auto* text :
       {"a", "a.b.c", "this.a", "null", "((a.if))", "a?.b", "a[f(1)].b", "a?.[0]", "a [ 'b' ]"}) {
    BOOST_TEST(has_shape(text, Shape::Path), text);
  }
  for (const auto* text : {"a => b", "async () => {}", "(function () {})", "function* f() {}"}) {
    BOOST_TEST(has_shape(text, Shape::Function), text);
  }
  for (const auto* text : {"'a'", "(\"a b\")"}) BOOST_TEST(has_shape(text, Shape::String), text);
  for (const auto* text : {"1", "!a", "f()", "f().a", "(a).b", "a[i++]", "a[b = 1].c", "a[delete b.c]",
                           "a, b", "'a'.b", "`a`", "{a}"}) {
    BOOST_TEST(has_shape(text, Shape::Expression), text);
  }
  BOOST_TEST(has_shape("a.b | f", Shape::Path, FilteredValue));
  BOOST_TEST(has_shape("a", Shape::Statements, Parameters));
  BOOST_TEST(has_shape(" ", Shape::Empty, Parameters));
}

BOOST_AUTO_TEST_CASE(shapes_of_handlers) {
  BOOST_TEST(has_shape(";", Shape::Empty, Handler));
  BOOST_TEST(has_shape("a.b;;", Shape::Path, Handler));
  BOOST_TEST(has_shape("f();", Shape::Expression, Handler));
  for (const auto* text :
       {"function () {};", "function f() {}", "function () {}.bind(a)", "async function () {}", "() => a;"}) {
    BOOST_TEST(has_shape(text, Shape::Function, Handler), text);
  }
  for (const auto* text :
       {"a; b", ";a", "a\nb", "{a}", "if (a) f()", "function f() {} f()", "var a", "a: b"}) {
    BOOST_TEST(has_shape(text, Shape::Statements, Handler), text);
  }
}

BOOST_AUTO_TEST_CASE(extent_of_the_value) {
  BOOST_TEST(value(" a.b\n", Value) == "a.b");
  BOOST_TEST(value("/**/ (a, b) // c", Value) == "(a, b)");
  BOOST_TEST(value("a, b", Value) == "a, b (sequence)");
  BOOST_TEST(value("a | b", Value) == "a | b");
  BOOST_TEST(value("a || b | f(1), 2", FilteredValue) == "a || b");
  BOOST_TEST(value(" a(); b() ; ;", Handler) == "a(); b()");
  BOOST_TEST(Parsed("a // b", Value).facts.ends_in_line_comment);
  BOOST_TEST(Parsed("a | f // b", FilteredValue).facts.ends_in_line_comment);
  BOOST_TEST(!Parsed("a // b\n", Value).facts.ends_in_line_comment);
}

BOOST_AUTO_TEST_CASE(targets) {
  BOOST_TEST(target("a") == "variable a");
  BOOST_TEST(target("( a )") == "variable a");
  BOOST_TEST(target(" a.b.c ") == "<a.b> dot <c>");
  BOOST_TEST(target("((a /**/ . b))") == "<a /**/ > dot <b>");
  BOOST_TEST(target("(a || b).c") == "<(a || b)> dot <c>");
  BOOST_TEST(target("a[ b.c ]") == "<a> index < b.c >");
  BOOST_TEST(target("a[b, c]") == "<a> sequence <b, c>");
  BOOST_TEST(target("a[(b, c)]") == "<a> index <(b, c)>");
  BOOST_TEST(target("a?.b.c") == "<a?.b> dot <c>");
  for (const auto* text : {"a?.b", "a?.[b]", "f()", "this", "!a.b", "a + b.c", "[a]", "a, b.c"})
    BOOST_TEST(target(text) == "none");
  BOOST_TEST(target("a | f", FilteredValue) == "none");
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
  BOOST_TEST(filters("a | f(1), b") == "<f;(1), b;sequence>");
  BOOST_TEST(filters("a | | default |") == "<;><default;><;>");
  BOOST_TEST(filters("a++ / 2 | f(b | c)") == "<f;(b | c)>");
  BOOST_TEST(filters("(a | b) || /|/ + '|' + `${`|`}${c | d}` /* | */") == "");
}

BOOST_AUTO_TEST_CASE(parameter_lists) {
  BOOST_TEST(parameters("a") == "<a> ");
  BOOST_TEST(parameters("a, b ,c") == "<a><b><c> <1><5>");
  BOOST_TEST(parameters("a,b,c,d,") == "<a><b><c><d> <1><3><5><7>");
  BOOST_TEST(parameters("{a, b: [c] = d}, ...e") == "<a><c><e> <15>");
}

BOOST_AUTO_TEST_CASE(with_this) {
  BOOST_TEST(with_blocks("with(this){f(function(){with (this) {}})}") == "<with(this){40><with (this) {37>");
  BOOST_TEST(with_blocks("with(a){} with(this);") == "");
  BOOST_TEST(module_error("with(this){return a}", FunctionBody) == "none");
}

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
