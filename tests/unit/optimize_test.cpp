#include <boost/test/unit_test.hpp>

#include "compiled.hpp"

using namespace vtc;

BOOST_AUTO_TEST_SUITE(optimizer)

BOOST_AUTO_TEST_CASE(the_largest_static_trees_are_hoisted) {
  BOOST_TEST(render(u"<p :a='b'><i><b/></i><i>c</i></p>") ==
             R"js(_c('p',{attrs:{"a":b}},[_m(0),_c('i',[_v("c")])]) | _c('i',[_c('b')]))js");
  BOOST_TEST(render(u"<p><i v-for='a in b'><b><br></b></i></p>") ==
             "_c('p',_l((b),function(a){return _c('i',[_m(0,true)])}),0) | _c('b',[_c('br')])");
  BOOST_TEST(render(u"<p><br></p>", {.optimizes = false}) == "_c('p',[_c('br')])");
}

BOOST_AUTO_TEST_CASE(what_may_change_is_not_static) {
  for (const Text inner :
       {u"{{a}}", u"<x/>", u"<slot/>", u"<svg/>", u"<i key='a'/>", u"<i ref='a'/>", u"<i :class='a'/>",
        u"<i v-if='a'/>", u"<i v-once/>", u"<i v-a/>", u"<template/>", u"<video muted/>"}) {
    const std::u16string source = u"<p>" + std::u16string(inner) + u"</p>";
    BOOST_TEST(!Compiled(source).root()->is_static, ascii(source));
  }
  BOOST_TEST(Compiled(u"<p><i class='a' style='b:c' d/></p>").root()->is_static);
  BOOST_TEST(!Compiled(u"<x><p><br></p></x>").child(0).is_static_root);
}

BOOST_AUTO_TEST_CASE(server_forms) {
  using enum ast::ServerForm;
  const Compiled compiled(
      u"<div><p :a='b'>{{c}}</p><p><x/></p><p v-a>b</p><p v-bind='a'><x/></p><select v-model='a'/></div>",
      {.is_for_server = true});
  const std::array expected{String, StringAroundMixed, VnodeAroundString, VnodeAroundMixed, Vnodes};
  for (uint32_t i = 0; i < expected.size(); ++i)
    BOOST_TEST((compiled.child(i).server_form == expected[i]), "child " << i);
}

BOOST_AUTO_TEST_SUITE_END()
