#include <boost/test/unit_test.hpp>

#include "compiled.hpp"

using namespace vtc;

BOOST_AUTO_TEST_SUITE(parser)

BOOST_AUTO_TEST_CASE(a_loop_knows_its_variables) {
  const Compiled compiled(u"<p><i v-for='({a, b: [c]}, d) of e.f'/></p>");
  const ast::Loop& loop = *compiled.child(0).flow->loop;
  BOOST_TEST(ascii(loop.alias.text) == "{a, b: [c]}");
  BOOST_TEST(ascii(loop.iterators[0].text) == "d");
  BOOST_TEST(ascii(loop.source.text) == "e.f");
  BOOST_REQUIRE(loop.variables.size() == 3);
  BOOST_TEST(ascii(loop.variables[1]) == "c");
}

BOOST_AUTO_TEST_CASE(branches_and_scoped_slots_are_not_children) {
  const Compiled compiled(u"<x><i v-if='a'/> <b v-else-if='b'/> <u v-else/> <template #s/></x>");
  BOOST_TEST(compiled.root()->children.size() == 1U);
  BOOST_TEST(compiled.root()->slots->passed.size() == 1U);
  BOOST_REQUIRE(compiled.child(0).flow->branches.size() == 3);
  BOOST_TEST(compiled.child(0).flow->branches[2].condition == nullptr);
}

BOOST_AUTO_TEST_CASE(handlers_are_told_apart_by_their_syntax) {
  using enum ast::Listener::Kind;
  const Compiled compiled(u"<i @a='b?.c' @d='e[$event]' @f='async g => h' @i='j(k)' @l='m(n())'/>");
  const std::array expected{Path, EventPath, Function, Call, Statements};
  for (uint32_t i = 0; i < expected.size(); ++i)
    BOOST_TEST((compiled.root()->data->listeners[i].kind == expected[i]));
}

BOOST_AUTO_TEST_CASE(text_is_not_copied) {
  const Text source = u"<p title='a'>b</p>";
  const Compiled compiled(source);
  BOOST_TEST((compiled.root()->attrs[0].value.text.data() == &source[10]));
  BOOST_TEST((static_cast<ast::TextNode*>(compiled.root()->children[0])->text.data() == &source[13]));
}

BOOST_AUTO_TEST_CASE(namespaces_are_inherited) {
  const Compiled compiled(u"<p><svg><a/></svg><math/></p>");
  BOOST_TEST((as_element(compiled.child(0).children[0])->name_space == ast::Namespace::Svg));
  BOOST_TEST((compiled.child(1).name_space == ast::Namespace::Math));
}

BOOST_AUTO_TEST_CASE(white_space) {
  const Text source = u"<p> <x/> <x/>\n<x/> a \n b </p>";
  BOOST_TEST(render(source) == R"js(_c('p',[_c('x'),_v(" "),_c('x'),_v(" "),_c('x'),_v(" a \n b ")],1))js");
  BOOST_TEST(render(source, {.spacing = Spacing::Condense}) ==
             R"js(_c('p',[_c('x'),_v(" "),_c('x'),_c('x'),_v(" a b ")],1))js");
  BOOST_TEST(render(source, {.spacing = Spacing::Remove}) ==
             R"js(_c('p',[_c('x'),_c('x'),_c('x'),_v(" a \n b ")],1))js");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(blocks)

BOOST_AUTO_TEST_CASE(findings_point_into_the_file) {
  const Text file = u"<script>a</script>\n<template>\n    <p>\n      {{ b c }}</p>\n</template>";
  Pipeline splitter;
  const List<sfc::Block> all = splitter.split(file, {});
  BOOST_REQUIRE(all.size() == 2);
  BOOST_TEST(ascii(all[1].content) == "\n<p>\n  {{ b c }}</p>\n");

  Pipeline compiler;
  const Placement placement{file, all[1].shifts.span()};
  compiler.compile(all[1].content, {}, nullptr, &placement);
  BOOST_REQUIRE(compiler.findings().size() == 1);
  BOOST_TEST(ascii(slice(file, compiler.findings()[0].range)) == "c");
}

BOOST_AUTO_TEST_CASE(padding) {
  Pipeline splitter;
  const Text file = u"<a/>\n<script>b</script>";
  BOOST_TEST(ascii(splitter.split(file, {.padding = sfc::Options::Padding::Lines})[1].content) == "//\nb");
  BOOST_TEST(ascii(splitter.split(file, {.padding = sfc::Options::Padding::Spaces})[1].content) ==
             "    \n        b");
}

BOOST_AUTO_TEST_SUITE_END()
