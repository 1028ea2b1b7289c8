// The structure of a template. The balancer (src/html/balancer.hpp) supplies implied and missing end tags,
// so every input is a sentence of this grammar and it needs no error rules.

%name TemplateParser
%token_prefix TEMPLATE_
%token_type { vtc::parse::Token }
%extra_context { vtc::parse::Builder* builder }
// Each open element takes two entries, and the balancer refuses to nest more than kMaxElementDepth.
%stack_size 4016

%include {
#include "parse/builder.hpp"
#include "parse/parse.hpp"
#include "support/limits.hpp"

#define TemplateParser_ENGINEALWAYSONSTACK
#define YYNOERRORRECOVERY
}

document ::= .
document ::= nodes.

// Never empty: for a state that can only reduce an empty rule, Lemon 3.40 reads past the end of a table.
// A rule for a single node would cost one more reduction for each.
nodes ::= element(E).        { builder->append_element(E); }
nodes ::= nodes element(E).  { builder->append_element(E); }
nodes ::= TEXT(T).           { builder->append_text(T.range, T.text_kind); }
nodes ::= nodes TEXT(T).     { builder->append_text(T.range, T.text_kind); }
nodes ::= COMMENT(C).        { builder->append_comment(C.range); }
nodes ::= nodes COMMENT(C).  { builder->append_comment(C.range); }

%type element { vtc::ast::Element* }
element(E) ::= open(O) nodes END_TAG(C).  { E = builder->close_element(O, C.range); }
element(E) ::= open(O) END_TAG(C).        { E = builder->close_element(O, C.range); }
element(E) ::= LEAF_TAG(T).               { E = builder->whole_element(*T.tag); }

// Reducing the start tag on its own makes the element the parent of what follows.
%type open { vtc::ast::Element* }
open(O) ::= START_TAG(T).  { O = builder->open_element(*T.tag); }

%code {
namespace vtc::parse {
namespace {

static_assert(YYSTACKDEPTH > 2 * kMaxElementDepth + 8);

/// Hands the balancer's tokens to the parser.
class TokenFeed final : public html::TokenSink {
 public:
  TokenFeed(Context& context, Builder& builder)
      : parser_(context.arena.allocate<yyParser>(1)), keeps_comments_(context.settings.keeps_comments) {
    TemplateParserInit(parser_, &builder);
  }

  [[gnu::flatten]] void open(const html::StartTag& tag) override { send_tag(TEMPLATE_START_TAG, tag); }
  [[gnu::flatten]] void leaf(const html::StartTag& tag) override { send_tag(TEMPLATE_LEAF_TAG, tag); }
  [[gnu::flatten]] void close(Range end_tag) override { send(TEMPLATE_END_TAG, {{}, end_tag}); }
  [[gnu::flatten]] void text(Range range, html::TextKind kind) override { send(TEMPLATE_TEXT, {{.text_kind = kind}, range}); }
  void comment(Range range) override {
    if (keeps_comments_) send(TEMPLATE_COMMENT, {{}, range});
  }
  void finish() { send(0, {}); }

 private:
  // With the parser inlined into each caller, the kind is a constant and its branches are predicted apart.
  [[gnu::always_inline]] void send(int kind, Token token) { TemplateParser(parser_, kind, token); }

  // A tag is reduced when the next token arrives, so two of them are alive at most.
  void send_tag(int kind, const html::StartTag& tag) {
    turn_ = 1 - turn_;
    tags_[turn_] = tag;
    send(kind, {{&tags_[turn_]}, tag.range});
  }

  yyParser* parser_;
  bool keeps_comments_;
  html::StartTag tags_[2];
  size_t turn_ = 0;
};

}  // namespace

void parse_template(Context& context, Scratch& scratch) {
  InterpolationFinder finder(context, &scratch.interpolations);
  Builder builder(context, scratch.interpolations);
  TokenFeed feed(context, builder);
  const html::Balancer::Setup setup{
      .source = context.source,
      .open_delimiter = context.settings.open_delimiter,
      .interpolations = finder,
      .classifier = context.has_hook(Hooks::kTags) ? context.hooks : nullptr,
      .arena = context.arena,
  };
  html::Balancer balancer(setup, context.report, scratch.balancer, feed);
  balancer.read_all(context.start);
  context.stack.is_needed |= balancer.is_deep();
  feed.finish();
}

}  // namespace vtc::parse
}
