#include "api/component.hpp"

namespace vtc {
namespace {

constexpr FileProblem kNoTemplate{
    Severity::Tip, "no-template", "this component has no <template> block, so there is nothing to compile",
    "put its markup inside <template>, unless its script has a render function"};
constexpr FileProblem kReplacedTemplate{Severity::Tip, "replaced-template",
                                        "a later <template> block replaces this one", "keep one of the two"};
constexpr FileProblem kLanguage{
    Severity::Error, "template-language", "this template is not HTML, and needs a preprocessor",
    "turn it into HTML first, or use compileTemplate with preprocessLang in Node, as vue-loader and Vite do"};
constexpr FileProblem kScriptSetup{
    Severity::Error, "script-setup", "the template's code depends on the names that <script setup> declares",
    "build this file with vue-loader or Vite, or pass the bindings from compileScript (--bindings)"};
constexpr FileProblem kUnscoped{Severity::Tip, "missing-scope-id",
                                "the server code lacks the attribute that these scoped styles select",
                                "pass the component's scope ID (--scope-id)"};
constexpr FileProblem kContentBesideSrc{Severity::Tip, "content-beside-src",
                                        "src replaces the content of this block", "remove one of the two"};

struct Blocks {
  const sfc::Block* markup = nullptr;
  const sfc::Block* script = nullptr;
  const sfc::Block* script_setup = nullptr;
  const sfc::Block* scoped_style = nullptr;
};

Blocks sort_out(const List<sfc::Block>& all, Reporter& reporter) {
  Blocks blocks;
  for (const sfc::Block& block : all) {
    if (block.tag == u"template") {
      if (blocks.markup != nullptr) reporter.add(kReplacedTemplate, blocks.markup->start_tag);
      blocks.markup = &block;
    } else if (block.tag == u"script") {
      blocks.script = &block;
      if (block.attribute(u"setup") != nullptr) blocks.script_setup = &block;
    } else if (block.tag == u"style" && block.attribute(u"scoped") != nullptr) {
      blocks.scoped_style = &block;
    }
  }
  return blocks;
}

}  // namespace

ComponentTemplate find_template(Pipeline& splitter, Text file, const Options& options,
                                const ast::Settings& settings, Reporter& reporter) {
  using Deindent = sfc::Options::Deindent;
  const bool is_checking = options.format == Format::None;
  const bool writes_code = !is_checking && options.format != Format::Ast;
  const Blocks blocks =
      sort_out(splitter.split(file, {.deindent = is_checking ? Deindent::None : Deindent::AllButScripts,
                                     .open_delimiter = settings.open_delimiter,
                                     .close_delimiter = settings.close_delimiter}),
               reporter);
  const sfc::Block* const markup = blocks.markup;

  const bool is_unclosed = markup != nullptr && markup->range.end == file.size();
  bool has_errors = false;
  for (const Finding& finding : splitter.findings()) {
    // Compiling the template finds these again.
    if (finding.problem == Problem::MissingEndTag && !is_unclosed) continue;
    reporter.add(finding);
    has_errors = has_errors || finding.is_error();
  }
  if (markup == nullptr && !has_errors && (!is_checking || blocks.script == nullptr))
    reporter.add(kNoTemplate, {0, 0});
  if (markup == nullptr || is_unclosed) return {};

  if (!markup->language().empty() && markup->language() != u"html") {
    reporter.add(kLanguage, markup->attribute(u"lang")->range);
    return {};
  }
  if (writes_code && blocks.script_setup != nullptr && !options.bindings)
    reporter.add(kScriptSetup, blocks.script_setup->start_tag);
  if (writes_code && blocks.scoped_style != nullptr && options.ssr && options.scope_id.empty())
    reporter.add(kUnscoped, blocks.scoped_style->start_tag);

  const html::Attribute* const src = markup->attribute(u"src");
  if (src != nullptr && !trim(markup->content).empty()) reporter.add(kContentBesideSrc, markup->start_tag);
  return {markup, src, markup->attribute(u"functional") != nullptr};
}

}  // namespace vtc
