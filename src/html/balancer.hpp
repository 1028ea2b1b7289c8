// Stands between the lexer and the grammar. It keeps the stack of open elements and supplies implied and
// missing end tags, so that every `open` it sends has a `close`.
#pragma once

#include <optional>

#include "html/lexer.hpp"

namespace vtc::html {

enum class TextKind : uint8_t {
  Blank,    ///< Only white space.
  Content,  ///< May hold references and interpolations.
  Raw,      ///< The content of <script>, <style> or <textarea>.
  Cdata,
};

class TokenSink {
 public:
  virtual void open(const StartTag& tag) = 0;
  virtual void close(Range end_tag) = 0;
  /// A void or self-closed element.
  virtual void leaf(const StartTag& tag) = 0;
  virtual void text(Range range, TextKind kind) = 0;
  virtual void comment(Range range) = 0;

 protected:
  ~TokenSink() = default;
};

/// Markup means nothing inside an interpolation, and only a JavaScript parser can tell where one ends.
class InterpolationBounds {
 public:
  struct Found {
    bool is_valid;
    /// After the closing delimiter: if none completes an expression, after the first. kNowhere with none.
    Offset end;
  };

  /// `opener` covers the opening delimiter. `is_final` is false when the result only serves to look ahead.
  virtual Found find(Range opener, Offset limit, bool is_final) = 0;

 protected:
  ~InterpolationBounds() = default;
};

struct OpenElement {
  Text name;
  Range range;
  TagKind kind;
  bool is_foreign;   ///< Its content is SVG or MathML.
  bool is_verbatim;  ///< It has v-pre, or an ancestor has.
};

/// Memory that is kept between compiles.
struct BalancerScratch {
  std::vector<Attribute> attributes;
  std::vector<OpenElement> stack;
};

class Balancer {
 public:
  struct Setup {
    Text source;
    Text open_delimiter;
    InterpolationBounds& interpolations;
    TagClassifier* classifier;
    Arena& arena;
  };

  Balancer(const Setup& setup, Report& report, BalancerScratch& scratch, TokenSink& sink);

  /// Reads from `start` to the end of the source, and closes what is still open there.
  void read_all(Offset start);
  /// Reads the one element that starts at `start`. Returns its end tag, or nothing if it has none.
  std::optional<Range> read_element(Offset start);
  /// Whether elements nest deeper than DeepStack::kShallowDepth.
  [[nodiscard]] bool is_deep() const { return is_deep_; }

 private:
  /// Counts nodes. Past a limit, it reports that at `where`, stops the reading and fails.
  bool admit(uint32_t nodes, Range where);
  bool admit_interpolation(Range opener);
  [[gnu::cold]] void refuse(Range where, Text reason);
  [[nodiscard]] Opener opener_at(Offset at) const;
  void step();
  void text();
  bool skip_interpolation(Offset& at, Offset limit, Offset& muted_until);
  void markup(Opener opener);
  void start_tag(Range opening);
  void push(const StartTag& tag);
  void raw_text(Text name);
  void skip_first_line_end(bool has_content);
  void end_tag(Range opening);
  void stray_end_tag(Text name, Range range);
  void delimited(Opener opener);
  void close_implied(const StartTag& next);
  void close_unended(size_t depth, Range at);
  void pop(Range end_tag);
  [[nodiscard]] TagKind classify(Text name) const;
  bool has_end_tag(const OpenElement& element);

  Setup setup_;
  Text source_;
  Report& report_;
  TokenSink& sink_;
  TagLexer lexer_;
  std::vector<OpenElement>& stack_;
  Offset start_ = 0;
  Offset at_ = 0;
  uint32_t nodes_ = 0;
  /// The count of nodes before the text that is being read.
  uint32_t nodes_before_text_ = 0;
  bool is_deep_ = false;
  bool reads_one_element_ = false;
  bool is_looking_ahead_ = false;
  bool has_stopped_ = false;
  std::optional<Range> outermost_end_tag_;
  /// Where the elements start whose optional end tag is written out. Looking ahead fills it, when first
  /// needed.
  std::optional<std::vector<Offset>> ended_explicitly_;
  /// While looking ahead: those that a start tag ended, whose own end tag may still come as a stray one.
  std::vector<OpenElement> ended_early_;
};

/// The end tag of the raw-text element `name` at or after `from`, or nothing.
std::optional<Range> find_raw_end_tag(Text source, Offset from, Text name);

/// Takes tokens and does nothing with them.
class DiscardingSink final : public TokenSink {
  void open(const StartTag& /*tag*/) override {}
  void close(Range /*end_tag*/) override {}
  void leaf(const StartTag& /*tag*/) override {}
  void text(Range /*range*/, TextKind /*kind*/) override {}
  void comment(Range /*range*/) override {}
};

}  // namespace vtc::html
