#include <boost/test/unit_test.hpp>

#include "compiled.hpp"

using namespace vtc;

namespace {

std::string module_of(Text source, Settings settings = {}) {
  settings.is_module = settings.is_production = true;
  return ascii(Compiled(source, settings).module().view());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(emitter)

BOOST_AUTO_TEST_CASE(structure) {
  BOOST_TEST(render(u"<p v-if='a'/><i v-else-if='b'/>") == "(a)?_c('p'):(b)?_c('i'):_e()");
  BOOST_TEST(render(u"<p><template v-for='(a, b) in c'>{{a|d(1)}}!</template></p>") ==
             R"js(_c('p',[_l((c),function(a,b){return [_v(_s(_f("d")(a,1))+"!")]})],2))js");
  BOOST_TEST(render(u"<p><i v-for='a in b' :key='a'><b v-once/></i></p>") ==
             "_c('p',_l((b),function(a){return _c('i',{key:a},[_o(_c('b'),0,a)])}),0)");
  BOOST_TEST(render(u"<x inline-template><p><br></p></x>") ==
             "_c('x',{inlineTemplate:{render:function(){with(this){return "
             "_m(0)}},staticRenderFns:[function(){with(this){return _c('p',[_c('br')])}}]}})");
}

BOOST_AUTO_TEST_CASE(data) {
  BOOST_TEST(render(u"<p is='a' ref='b' class=' c  d' :style='e' :f-g.prop='h'/>") ==
             R"js(_c("a",{ref:"b",tag:"p",staticClass:"c d",style:(e),domProps:{"fG":h}}))js");
  BOOST_TEST(render(u"<p v-on='a' v-bind.sync='b' :[c]='d'/>") ==
             R"js(_c('p',_g(_b(_b({},"p",_d({},[c,d])),'p',b,false,true),a)))js");
  BOOST_TEST(
      render(u"<p v-a:[b].c='d'/>") ==
      R"js(_c('p',{directives:[{name:"a",rawName:"v-a:[b].c",value:(d),expression:"d",arg:b,modifiers:{"c":true}}]}))js");
}

BOOST_AUTO_TEST_CASE(listeners) {
  BOOST_TEST(render(u"<p @a='b' @1='c++' v-on:a='d()'/>") ==
             R"js(_c('p',{on:{"1":function($event){c++},"a":[b,function($event){return d()}]}}))js");
  BOOST_TEST(render(u"<x @click.right.once.native='a'/>") ==
             R"js(_c('x',{nativeOn:{"~contextmenu":function($event){return a.apply(null, arguments)}}}))js");
  BOOST_TEST(
      render(u"<p @a.13.stop=''/>") ==
      R"js(_c('p',{on:{"a":function($event){if(!$event.type.indexOf('key')&&$event.keyCode!==13)return null;$event.stopPropagation();}}}))js");
  BOOST_TEST(
      render(u"<x v-model.number='a[b]'/>") ==
      R"js(_c('x',{model:{value:(a[b]),callback:function ($$v) {$set(a, b, _n($$v))},expression:"a[b]"}}))js");
}

BOOST_AUTO_TEST_CASE(slots) {
  BOOST_TEST(render(u"<p><slot name='a' :b-c='d'>e</slot></p>") ==
             R"js(_c('p',[_t("a",function(){return [_v("e")]},{"bC":d})],2))js");
  BOOST_TEST(render(u"<x #a/>") ==
             R"js(_c('x',{scopedSlots:_u([{key:"a",fn:function(){return undefined},proxy:true}])}))js");
  BOOST_TEST(render(u"<x #[a]='b'>c</x>") ==
             R"js(_c('x',{scopedSlots:_u([{key:a,fn:function(b){return [_v("c")]}}],null,true)}))js");
}

BOOST_AUTO_TEST_CASE(server) {
  BOOST_TEST(
      render(u"<div><p a='<' :b='c'>{{d}}</p><x/></div>", {.is_for_server = true, .scope_id = u"s"}) ==
      R"js(_c('div',[_ssrNode("<p a=\"&lt;\""+(_ssrAttr("b",c))+" s>"+_ssrEscape(_s(d))+"</p>"),_c('x')],2))js");
}

BOOST_AUTO_TEST_CASE(modules) {
  BOOST_TEST(module_of(u"<x #a='{b = c}'>{{ f({b, d}, Math) }}</x>", {.is_functional = true}) ==
             "var render = function render(_c,_vm){return "
             "_c('x',{scopedSlots:_vm._u([{key:\"a\",fn:function({b = _vm.c})"
             "{return [_vm._v(_vm._s(_vm.f({b, d: _vm.d}, Math)))]}}])})\n}\nvar staticRenderFns = []\n");
  BOOST_TEST(
      module_of(u"<p><x/>a</p>", {.is_pretty = true}) ==
      "var render = function render(){\n  var _vm=this,_c=_vm._self._c;\n  return _c('p',[\n    _c('x'),\n"
      "    _vm._v(\"a\")\n  ],1)\n}\nvar staticRenderFns = []\n");
}

BOOST_AUTO_TEST_CASE(mappings) {
  Buffer out;
  const emit::Mapping all[] = {{1, 3}, {19, 0}, {22, 2}};
  emit::write_mappings(out, all, u"01234567890123456789\n\nx", u"a\nbc");
  BOOST_TEST(ascii(out.view()) == "CACC,kBADD;;AACA");
}

BOOST_AUTO_TEST_CASE(tree) {
  Compiled compiled(u" <p>{{a}}</p>");
  Buffer out;
  emit::write_ast(compiled.context(), *compiled.root()->children[0], {.has_ranges = true}, out);
  BOOST_TEST(
      ascii(out.view()) ==
      R"js({"type":2,"expression":"_s(a)","tokens":[{"@binding":"a"}],"text":"{{a}}","start":3,"end":8,"static":false})js");
}

BOOST_AUTO_TEST_SUITE_END()
