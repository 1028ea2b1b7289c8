#include "sfc/blocks.hpp"

#include "sfc/content.hpp"
#include "sfc/foreign_template.hpp"
#include "support/limits.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::sfc {
namespace {

/// Reading a template is the only way to find its end, but compiling it will say most of what is wrong with
/// it.
std::optional<Range> find_template_end(Context& context, parse::Scratch& scratch,
                                       parse::InterpolationFinder& finder, Offset start) {
  Report report;
  html::DiscardingSink sink;
  const html::Balancer::Setup setup{context.source, context.settings.open_delimiter, finder, nullptr,
                                    context.arena};
  const std::optional<Range> end_tag =
      html::Balancer(setup, report, scratch.balancer, sink).read_element(start);
  if (report.is_refused()) {
    const Finding& refusal = report.findings().back();
    context.report.refuse(refusal.problem, refusal.range, refusal.first_detail);
  }
  for (const Finding& finding : report.findings()) {
    const bool explains_end = end_tag ? finding.problem == Problem::MissingEndTag
                                      : finding.is_error() && finding.range.start != start;
    if (explains_end)
      context.report.add(finding.problem, finding.range, finding.first_detail, finding.second_detail);
  }
  return end_tag;
}

bool is_deindented(const Block& block, Options::Deindent rule) {
  if (rule != Options::Deindent::AllButScripts) return rule == Options::Deindent::All;
  const Text language = block.language();
  return !block.is_script() ||
         !(language.empty() || language == u"js" || language == u"jsx" || block.is_typescript());
}

Block::Kind kind_of(const Block& block) {
  using enum Block::Kind;
  if (block.tag == u"script") return block.attribute(u"setup") != nullptr ? ScriptSetup : Script;
  return block.tag == u"template" ? Template : block.tag == u"style" ? Style : Custom;
}

class Splitter {
 public:
  Splitter(Context& context, parse::Scratch& scratch, Options options)
      : context_(context),
        scratch_(scratch),
        options_(options),
        source_(context.source),
        finder_(context, nullptr),
        lexer_(context.source, u'&', context.arena, context.report, scratch.balancer.attributes) {}

  List<Block> run() {
    for (Offset at = 0; (at = find(source_, at, u"<")) != kNowhere;) {
      const html::Opener opener = html::lex_opener(source_, at);
      if (opener.kind == html::Opener::Kind::StartTag) {
        const Range opening{at, opener.end};
        at = block(opening);
        if (!is_within_limits(opening)) return {};
      } else if (opener.kind != html::Opener::Kind::Comment) {
        ++at;
      } else if (const Offset end = find(source_, opener.end - 2, u"-->"); end != kNowhere) {
        at = end;
      } else {
        context_.report.add(Problem::UnclosedComment, {at, opener.end}, u"<!--", u"-->");
        break;
      }
    }
    return blocks_;
  }

 private:
  /// After a block has been read.
  bool is_within_limits(Range opening) {
    const Block& last = blocks_.back();
    parts_ += 1 + last.attributes.size();
    if (last.content.data() != source_.data() + last.range.start) copied_ += last.content.size();
    Report& report = context_.report;
    if (parts_ > kMaxParts)
      report.refuse(Problem::TemplateTooLarge, opening,
                    u"the file has more than 250,000 blocks and attributes of blocks");
    if (context_.arena.is_full()) report.refuse_for_memory(opening);
    if (padded_ > kMaxPadded || copied_ > context_.output_room())
      report.refuse(Problem::OutputTooLarge, opening);
    return !report.is_refused();
  }

  /// Returns the block's end.
  Offset block(Range opening) {
    const html::StartTag tag = lexer_.start_tag(opening);
    for (html::Attribute& attribute : tag.attributes)
      attribute.value = context_.decoder.decode(attribute.value, html::Decoding::Directive);
    Block& block =
        blocks_.push(context_.arena, {tag.name, tag.attributes, tag.range, {tag.range.end, 0}, {}});
    block.kind = kind_of(block);
    if (tag.is_self_closed || html::classify_tag(tag.name).has(html::kVoid)) return tag.range.end;

    const bool is_template = block.kind == Block::Kind::Template;
    const std::optional<Range> end_tag =
        block.is_html() ? find_template_end(context_, scratch_, finder_, opening.start)
        : is_template   ? foreign_templates_.find_end(tag.range.end)
                        : html::find_raw_end_tag(source_, tag.range.end, tag.name);
    if (!end_tag) context_.report.add(Problem::UnclosedBlock, tag.range, tag.name);
    block.range.end = end_tag ? end_tag->start : length(source_);
    block.content = slice(source_, block.range);
    block.shifts.push(context_.arena, {0, block.range.start});
    if (is_deindented(block, options_.deindent)) deindent(block, context_.arena);
    if (!is_template && options_.padding != Options::Padding::None) pad(block);
    return end_tag ? end_tag->end : length(source_);
  }

  void pad(Block& block) {
    padded_ += block.range.start;
    if (padded_ <= kMaxPadded && !context_.arena.is_full())
      add_padding(block, source_, options_.padding, context_.arena);
  }

  /// Each block's padding stands for all before it, so the work grows with the square of their number.
  static constexpr uint64_t kMaxPadded = kMaxOutputLength;

  Context& context_;
  parse::Scratch& scratch_;
  Options options_;
  Text source_;
  parse::InterpolationFinder finder_;
  html::TagLexer lexer_;
  ForeignTemplates foreign_templates_{source_};
  List<Block> blocks_;
  uint32_t parts_ = 0;
  uint64_t copied_ = 0;
  uint64_t padded_ = 0;
};

}  // namespace

const html::Attribute* Block::attribute(Text name) const {
  const html::Attribute* found = nullptr;
  for (const html::Attribute& candidate : attributes) {
    if (candidate.name == name) found = &candidate;
  }
  return found;
}

Text Block::language() const {
  const html::Attribute* language = attribute(u"lang");
  return language == nullptr ? Text() : language->value;
}

bool Block::is_html() const {
  return kind == Kind::Template && (language().empty() || same_ignoring_case(language(), u"html"));
}

bool Block::is_typescript() const { return is_script() && (language() == u"ts" || language() == u"tsx"); }

List<Block> split(Context& context, parse::Scratch& scratch, Options options) {
  return Splitter(context, scratch, options).run();
}

}  // namespace vtc::sfc
