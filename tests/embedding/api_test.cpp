// The public C++ and C interfaces, through the shared library.
#define BOOST_TEST_MODULE api
#include <boost/test/unit_test.hpp>
#include <thread>

#include "vtc/vtc.h"
#include "vtc/vtc.hpp"

namespace {

using Attributes = std::vector<vtc::tree::Attribute>;

class Outline : public vtc::tree::Visitor {
 public:
  std::string out;

  bool enter(const vtc::tree::Element& element) override {
    out += '<' + element.tag;
    for (const auto& attribute : element.attributes) out += ' ' + attribute.name + '=' + attribute.value;
    out += '>';
    return element.attribute("skip") == nullptr;
  }
  void leave(const vtc::tree::Element&) override { out += "</>"; }
  void text(const vtc::tree::Text& text) override { out += text.text; }
  void interpolation(const vtc::tree::Interpolation& item) override { out += '{' + item.expression + '}'; }
  void comment(const vtc::tree::Comment& comment) override { out += "<!" + comment.text + '>'; }
};

std::string outline(std::string_view source, const vtc::Options& options = {}) {
  Outline visitor;
  vtc::parse_tree(source, options).accept(visitor);
  return visitor.out;
}

std::string spanned(std::string_view source, const vtc::Span& span) {
  return std::string(source.substr(span.start.offset, span.end.offset - span.start.offset));
}

vtc::Options as(vtc::Format format, bool is_component = false) {
  vtc::Options options;
  options.format = format;
  options.component = is_component;
  return options;
}

std::string repeat(std::string_view text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace

BOOST_AUTO_TEST_CASE(text_of_every_width_survives_at_every_block_boundary) {
  for (const size_t padding :
       {0, 1, 12, 13, 14, 15, 16, 17, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012}) {
    const std::string text = std::string(padding, 'a') + repeat("é汉😀", 700);
    BOOST_TEST(vtc::compile("<p>" + text + "</p>", as(vtc::Format::Json)).output ==
               R"({"render":"with(this){return _c('p',[_v(\")" + text + R"x(\")])}","staticRenderFns":[]})x" +
                   '\n');
  }
}

BOOST_AUTO_TEST_CASE(offsets_count_the_bytes_that_were_passed) {
  const std::string source =
      "\xEF\xBB\xBF<template>\r\n  <p>" + repeat("é汉😀\r\n  ", 100) + "😀<b v-else/></p>\r\n</template>";
  const vtc::Result result = vtc::compile(source, as(vtc::Format::Esm, true));
  BOOST_TEST_REQUIRE(result.diagnostics.size() == 1);
  const vtc::Span span = result.diagnostics[0].span;
  BOOST_TEST(spanned(source, span) == "v-else");
  BOOST_TEST(span.start.line == 102);
  BOOST_TEST(span.start.column == 8);
  BOOST_TEST(result.output.empty());
}

BOOST_AUTO_TEST_CASE(bad_input_is_a_diagnostic) {
  const auto code_of = [](std::string_view source, const vtc::Options& options = {}) {
    return vtc::compile(source, options).diagnostics.at(0).code;
  };
  for (const char* bytes : {"\xFF", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE6\xB1"})
    BOOST_TEST(code_of(std::string("<p>") + bytes) == "not-utf8");
  BOOST_TEST(code_of(std::string(vtc::kMaxSourceSize + 1, ' ')) == "input-too-large");
  vtc::Options options;
  options.open_delimiter.clear();
  BOOST_TEST(code_of("<p/>", options) == "invalid-option");
}

BOOST_AUTO_TEST_CASE(the_tree_follows_the_source) {
  BOOST_TEST(outline("<p a='&lt;'>x{{ y | f }}z</p>") == "<p a=<>x{y | f}z</>");
  BOOST_TEST(outline("<a v-if=x /><b v-else-if=y /><i v-else />") ==
             "<a v-if=x></><b v-else-if=y></><i v-else=></>");
  BOOST_TEST(outline("<c>1<template #b>2</template>3<template #a v-if=x>4</template><template #a "
                     "v-else>5</template></c>") ==
             "<c>1<template #b=>2</>3<template #a= v-if=x>4</><template #a= v-else=>5</></>");
  BOOST_TEST(outline("<c v-slot=s>{{s}}</c>") == "<c v-slot=s>{s}</>");
  BOOST_TEST(outline("<p><input v-if=a :type=t v-model=m><b v-else /></p>") ==
             "<p><input v-if=a :type=t v-model=m></><b v-else=></></>");
  BOOST_TEST(outline("<p><b skip><i/></b><u/></p>") == "<p><b skip=></><u></></>");
  BOOST_TEST(outline("").empty());
  vtc::Options options;
  options.comments = true;
  BOOST_TEST(outline("<p><!--c--></p>", options) == "<p><!c></>");
}

BOOST_AUTO_TEST_CASE(nodes_know_their_place_in_a_component) {
  const std::string source = "<template>\r\n  <my-é 名=\"值\">\r\n    <hr>{{ 汉 }}</my-é>\r\n</template>";
  const vtc::tree::Document document = vtc::parse_tree(source, as(vtc::Format::Esm, true));
  const auto& root = std::get<vtc::tree::Element>(document.roots.at(0));
  BOOST_TEST(root.is_component);
  BOOST_TEST(spanned(source, root.span) == "<my-é 名=\"值\">\r\n    <hr>{{ 汉 }}</my-é>");
  BOOST_TEST(spanned(source, root.attribute("名")->span) == "名=\"值\"");
  BOOST_TEST(!root.is_static);
  BOOST_TEST(std::get<vtc::tree::Element>(vtc::parse_tree("<hr>").roots.at(0)).is_static);
  BOOST_TEST(spanned(source, std::get<vtc::tree::Interpolation>(root.children.at(1)).span) == "汉");
}

BOOST_AUTO_TEST_CASE(the_deepest_template_fits_on_a_thread) {
  std::string found;
  std::thread([&] { found = outline(repeat("<b>", 2000) + repeat("</b>", 2000)); }).join();
  BOOST_TEST(found == repeat("<b>", 2000) + repeat("</>", 2000));
}

BOOST_AUTO_TEST_CASE(a_pass_edits_attributes) {
  vtc::Options options;
  options.edit_attributes = [](std::string_view tag, Attributes& attributes) {
    if (tag != "b") return;
    attributes.erase(attributes.begin());
    attributes.back().value = "新";
    attributes.push_back({"v-if", "shown", {}});
  };
  BOOST_TEST(vtc::compile("<p><b a=1 :b=c :d=e /></p>", options).output ==
             vtc::compile("<p><b :b=c :d=新 v-if=shown /></p>").output);
}

BOOST_AUTO_TEST_CASE(what_a_pass_throws_reaches_the_caller) {
  vtc::Compiler compiler;
  vtc::Options options;
  options.edit_attributes = [](std::string_view, Attributes&) { throw std::range_error("mine"); };
  BOOST_CHECK_THROW(compiler.compile("<p/>", options), std::range_error);
  options.edit_attributes = [](std::string_view, Attributes& attributes) {
    attributes.push_back({"a", "\xFF", {}});
  };
  BOOST_CHECK_THROW(compiler.compile("<p/>", options), std::invalid_argument);
  BOOST_TEST(compiler.compile("<p/>").output == vtc::compile("<p/>").output);
}

BOOST_AUTO_TEST_CASE(an_external_template_is_left_to_the_caller) {
  const vtc::Result result = vtc::compile("<template functional src='a.html'/>", as(vtc::Format::Cjs, true));
  BOOST_TEST(!result.ok());
  BOOST_TEST_REQUIRE(result.external.has_value());
  const vtc::ExternalTemplate external = result.external.value_or(vtc::ExternalTemplate());
  BOOST_TEST(external.src == "a.html");
  BOOST_TEST(vtc::compile("<p/>", external.options).output ==
             vtc::compile("<template functional><p/></template>", as(vtc::Format::Cjs, true)).output);
}

BOOST_AUTO_TEST_CASE(each_option_of_the_c_interface_reaches_the_compiler) {
  const std::string source =
      "<div a='&#10;'>\n<!--c--><img src=./a.png>\n<b><i>[[x]]</i></b><style></style></div>";
  const auto expect = [&](vtc_options given, void (*change)(vtc::Options&)) {
    given.flags |= VTC_SIDE_EFFECT_TAGS;
    vtc::Options options;
    options.side_effect_tags = true;
    const vtc::Result unchanged = vtc::compile(source, options);
    change(options);
    const vtc::Result expected = vtc::compile(source, options);
    BOOST_TEST(expected.output + expected.source_map != unchanged.output);
    vtc_result* result = vtc_compile(source.data(), source.size(), &given);
    BOOST_TEST(std::string(result->output, result->output_size) == expected.output);
    BOOST_TEST(result->source_map == expected.source_map);
    vtc_result_free(result);
  };
  const auto flag = [](unsigned flags, int format = VTC_ESM) {
    vtc_options options{};
    options.flags = flags;
    options.format = format;
    return options;
  };
  expect(flag(0, VTC_CJS), [](auto& o) { o.format = vtc::Format::Cjs; });
  expect(flag(0, VTC_JSON), [](auto& o) { o.format = vtc::Format::Json; });
  expect(flag(0, VTC_NONE), [](auto& o) { o.format = vtc::Format::None; });
  expect(flag(VTC_AST_RANGES, VTC_AST), [](auto& o) { o.format = vtc::Format::Ast, o.ast_ranges = true; });
  expect(flag(VTC_COMPONENT), [](auto& o) { o.component = true; });
  expect(flag(VTC_COMMENTS), [](auto& o) { o.comments = true; });
  expect(flag(VTC_NO_OPTIMIZE), [](auto& o) { o.optimize = false; });
  expect(flag(VTC_FUNCTIONAL), [](auto& o) { o.functional = true; });
  expect(flag(VTC_ASSETS), [](auto& o) { o.assets.emplace(); });
  expect(flag(VTC_PRODUCTION), [](auto& o) { o.production = true; });
  expect(flag(VTC_PRETTY), [](auto& o) { o.pretty = true; });
  expect({VTC_ESM, VTC_REMOVE, VTC_SSR | VTC_SOURCE_MAP, "[[", "]]", "data-v-1", "a.html"}, [](auto& o) {
    o.whitespace = vtc::Whitespace::Remove;
    o.ssr = o.source_map = true;
    o.open_delimiter = "[[";
    o.close_delimiter = "]]";
    o.scope_id = "data-v-1";
    o.source_url = "a.html";
  });
}

BOOST_AUTO_TEST_CASE(the_c_interface_takes_null_and_refuses_unknown_values) {
  vtc_result* result = vtc_compile(nullptr, 0, nullptr);
  BOOST_TEST(result->error_count == 0);
  vtc_result_free(result);
  vtc_result_free(nullptr);

  vtc_options options{};
  options.format = 99;
  result = vtc_compile("<p/>", 4, &options);
  BOOST_TEST_REQUIRE(result->diagnostic_count == 1);
  BOOST_TEST(result->diagnostics[0].code == "invalid-option");
  vtc_result_free(result);
}

BOOST_AUTO_TEST_CASE(both_interfaces_compile_for_the_vue_that_is_named) {
  const std::string source = "<p><slot>spare</slot></p>";
  for (const auto& [version, expected] : {std::pair("2.6.10", "\"default\",["),
                                          {"2.7", "\"default\",function"},
                                          {"2.5.22", "unsupported-vue-version"},
                                          {"latest", "invalid-option"}}) {
    vtc::Options options;
    options.vue_version = version;
    const vtc::Result result = vtc::compile(source, options);
    BOOST_TEST((result.ok() ? result.output : result.diagnostics[0].code).find(expected) !=
               std::string::npos);
    vtc_result* from_c = vtc_compile_for_vue(source.data(), source.size(), nullptr, version);
    BOOST_TEST(from_c->output == result.output);
    BOOST_TEST(from_c->error_count == result.error_count);
    vtc_result_free(from_c);
  }
}

BOOST_AUTO_TEST_CASE(memoize_gives_the_same_code_from_cpp_and_c) {
  const std::string source = "<ul><li v-for='a in b' :key='a'>{{ a }}</li></ul>";
  const std::string row = "_vm._M([_vm._K(a),typeof(_$1=a)";
  vtc::Options options;
  BOOST_TEST(vtc::compile(source, options).output.find("_vm._M(") == std::string::npos);
  options.memoize = true;
  const std::string memoized = vtc::compile(source, options).output;
  BOOST_TEST(memoized.find(row) != std::string::npos, memoized);

  vtc_options c_options{};
  c_options.flags = VTC_MEMOIZE;
  vtc_result* from_c = vtc_compile(source.data(), source.size(), &c_options);
  BOOST_TEST(from_c->output == memoized);
  vtc_result_free(from_c);
}

BOOST_AUTO_TEST_CASE(a_template_in_another_file_inherits_from_its_component) {
  for (const auto& [script, flag] : {std::pair<std::string, unsigned>("<script></script>", 0),
                                     {"<script lang=ts></script>", VTC_TYPESCRIPT},
                                     {"<script setup lang=tsx></script><script></script>", VTC_TYPESCRIPT}}) {
    const std::string source = "<template functional src=a.html></template>" + script;
    vtc_options options{};
    options.format = VTC_NONE;
    options.flags = VTC_COMPONENT | VTC_MEMOIZE;
    vtc_result* result = vtc_compile(source.data(), source.size(), &options);
    BOOST_TEST(result->template_flags == (VTC_FUNCTIONAL | VTC_MEMOIZE | flag));
    vtc_result_free(result);
  }
}

BOOST_AUTO_TEST_CASE(many_threads_get_what_one_thread_gets) {
  const auto work = [](int seed) {
    std::string all;
    vtc::Compiler compiler;
    for (int i = 0; i < 100; ++i) {
      const std::string source =
          "<ul>" +
          repeat("<li v-for='a in b' @click='go(a)'>{{ 汉 + " + std::to_string(seed) + " }}</li>", i % 7) +
          "</ul>";
      vtc_result* result = vtc_compile(source.data(), source.size(), nullptr);
      all.append(result->output)
          .append(compiler.compile(source, as(vtc::Format::Json)).output)
          .append(outline(source));
      vtc_result_free(result);
    }
    return all;
  };
  std::vector<std::string> results(8);
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (int seed = 0; seed < 8; ++seed) threads.emplace_back([&, seed] { results[seed] = work(seed); });
  for (std::thread& thread : threads) thread.join();
  for (int seed = 0; seed < 8; ++seed) BOOST_TEST(results[seed] == work(seed));
}
