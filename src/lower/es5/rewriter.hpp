// Rewrites one render function as a list of pieces: parts of its text, and new text between them.
//
// Rewriting a node only lists the steps that make up its new form, and those are taken from a stack. So code
// of any depth needs no recursion.
#pragma once

#include "lower/es5/routines.hpp"
#include "lower/es5/survey.hpp"

namespace vtc::lower::es5 {

struct Piece {
  Text text;
  /// Where a part of the old text started. Without text, the place whose origin the next piece takes.
  Offset from = kNowhere;
};

class Rewriter {
 public:
  Rewriter(Context& context, Text text, const js::Facts& facts);

  std::vector<Piece> run() &&;

 private:
  struct Step {
    enum class Kind : uint8_t {
      Write,       ///< `text`, which stood at `from` if that is somewhere.
      Rewrite,     ///< `node`.
      Callee,      ///< The member `node`, leaving its object in the variable `text`.
      Bind,        ///< Assignments of the value `text` to the target `node`, parted by commas.
      Function,    ///< The function `node`, from its parameters on.
      Verbatim,    ///< The value of a field or a static block, which has its own `this`.
      OpenBody,    ///< The place for the variables of the innermost function.
      CloseFrame,  ///< With `text`, the body is an arrow's expression and has no braces yet.
      Release,     ///< The temporary `text` is free again.
    };
    Kind kind;
    Offset from = kNowhere;
    const Term* node = nullptr;
    Text text{};
  };
  using Kind = Step::Kind;

  /// A function, or another region in which the edition or `this` changes.
  struct Frame {
    bool is_es5 = false;
    bool lost_this = false;      ///< An arrow between here and `owner` has become a function.
    uint32_t owner = 0;          ///< The frame that `this` and `arguments` belong to.
    uint32_t host = 0;           ///< The frame that declares the temporaries.
    uint32_t render = kNowhere;  ///< The frame of the innermost `with(this)`.
    size_t declarations = 0;     ///< The piece that will hold them.
    List<Text> variables{};
    List<Text> idle{};
    Text self{};
    Text arguments{};
  };

  // rewriter.cpp: the steps, and what all nodes share.
  void take(const Step& step);
  void rewrite(const Term& node);
  bool rewrite_for_es5(const Term& node);
  void rewrite_children(const Term& node) {
    rewrite_span(node.range(), node.size == 0 ? nullptr : &node.first());
  }
  /// The range, with the siblings from `first` on that lie in it.
  void rewrite_span(Range range, const Term* first);
  /// The siblings from `first` to `last`, with what stands between them.
  void rewrite_run(const Term& first, const Term& last) { rewrite_span({first.start, last.end}, &first); }
  void rewrite_operand(const Term& node);
  void add(Kind kind, const Term* node = nullptr, Text text = {}) {
    steps_.push_back({kind, kNowhere, node, text});
  }
  Rewriter& operator<<(Text text) { return add(Kind::Write, nullptr, text), *this; }
  Rewriter& operator<<(Range range);
  Rewriter& operator<<(const Term& node);
  Rewriter& operator<<(Routine routine) { return *this << name_of(routine); }
  Text name_of(Routine routine);
  void write_routines();
  /// It is this node's until all that the node holds is written.
  Text temporary();
  [[nodiscard]] Text source(const Term& node) const { return slice(text_, node.range()); }
  [[nodiscard]] bool changes(const Term& node) const { return survey_.has(node, Survey::kChanges); }
  [[nodiscard]] bool is_es5() const { return frames_.back().is_es5; }

  // chains.cpp
  struct Chain;
  void chain(const Term& top, Text receiver = {}, bool is_deleted = false);
  void chain_segment(Chain& chain, size_t first, size_t end);
  void call(const Term& link, Text receiver);
  [[nodiscard]] bool needs_receiver(const Term& link) const;
  Text implicit_receiver(const Term& callee);
  void tagged_template(const Term& node);
  void coalescing(const Term& node);
  void compound_assignment(const Term& node);
  void construction(const Term& node);

  // literals.cpp
  Text quoted(Text value);
  /// The new text of a String or a Number.
  Text literal(const Term& node);
  /// An expression for a key that is not computed.
  Text key_value(const Term& key);
  void template_literal(const Term& node);
  /// An array of the siblings from `first` on, of which some are spread.
  void spread_items(const Term& first);
  [[nodiscard]] bool needs_defining(const Term& property) const;
  void object(const Term& node);
  void define(Text object, const Term& property);
  void method_value(const Term& method);

  // patterns.cpp
  void bind(const Term& element, Text value);
  void bind_items(const Term& pattern, Text items);
  void bind_properties(const Term& pattern, Text object);
  /// Returns the temporary that holds the value.
  Text destructure(const Term& pattern, const Term& value);
  void declarations(const Term& node, bool resets);

  // statements.cpp: also functions and their frames.
  Frame& open_frame(bool is_es5, bool has_own_this);
  void open_body();
  void close_frame(bool is_expression);
  Text alias(uint32_t frame, Text Frame::*name, Text value);
  void variable(const Term& node);
  void function_head(const Term& node);
  void function(const Term& node);
  List<Step> lower_parameters(const Term& parameters);
  void body(const Term& node, std::span<const Step> bindings);
  void statements(Range range, const Term* first);
  void open_rounds(const Term& scope);
  void close_rounds(const Term& scope);
  void catch_clause(const Term& node);

  Context& context_;
  Arena& arena_;
  Text text_;
  const js::Facts& facts_;
  Names names_;
  Survey survey_;
  std::vector<Step> steps_;
  std::vector<Piece> pieces_;
  std::vector<Frame> frames_;
  std::vector<Text> held_;  ///< The temporaries of the step under way.
  std::vector<const Term*> spine_;
  Buffer scratch_;
  std::array<Text, kRoutines.size()> routines_{};
};

}  // namespace vtc::lower::es5
