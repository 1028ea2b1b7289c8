#include "api/component.hpp"

namespace vtc {
namespace {

struct Blocks {
  const sfc::Block* markup = nullptr;
  const sfc::Block* script = nullptr;
  const sfc::Block* script_setup = nullptr;
  const sfc::Block* scoped_style = nullptr;
  bool is_typescript = false;
};

Blocks sort_out(const List<sfc::Block>& all, Reporter& reporter) {
  Blocks blocks;
  for (const sfc::Block& block : all) {
    if (block.kind == sfc::Block::Kind::Template) {
      if (blocks.markup != nullptr) reporter.add(Problem::ReplacedTemplate, blocks.markup->start_tag);
      blocks.markup = &block;
    } else if (block.is_script()) {
      blocks.script = &block;
      if (block.is_typescript()) blocks.is_typescript = true;
      if (block.kind == sfc::Block::Kind::ScriptSetup) blocks.script_setup = &block;
    } else if (block.kind == sfc::Block::Kind::Style && block.attribute(u"scoped") != nullptr) {
      blocks.scoped_style = &block;
    }
  }
  return blocks;
}

}  // namespace

ComponentTemplate find_template(Pipeline& splitter, Text file, const Options& options,
                                const Settings& settings, Reporter& reporter) {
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
    reporter.add(Problem::NoTemplate, {0, 0});
  if (markup == nullptr || is_unclosed) return {};

  if (!markup->is_html()) {
    reporter.add(Problem::TemplateLanguage, markup->attribute(u"lang")->range);
    return {};
  }
  if (writes_code && blocks.script_setup != nullptr && !options.bindings)
    reporter.add(Problem::ScriptSetup, blocks.script_setup->start_tag);
  if (writes_code && blocks.scoped_style != nullptr && options.ssr && options.scope_id.empty())
    reporter.add(Problem::MissingScopeId, blocks.scoped_style->start_tag);

  const html::Attribute* const src = markup->attribute(u"src");
  if (src != nullptr && !trim(markup->content).empty())
    reporter.add(Problem::ContentBesideSrc, markup->start_tag);
  return {markup, src, markup->attribute(u"functional") != nullptr, blocks.is_typescript};
}

}  // namespace vtc
