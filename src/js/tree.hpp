// The tree of a piece of JavaScript. It is one array in which each node follows all that it holds, so a query
// on a subtree is a loop, however deep the code nests.
#pragma once

#include <span>

#include "js/stack.hpp"

namespace vtc::js {

/// Patterns and an arrow's parameters keep the form of the expressions that they look like. The comments list
/// the children, and name the token that the pivot is.
enum class Syntax : uint8_t {
  Variable,
  This,
  Constant,  ///< `true`, `false` or `null`.
  Number,
  String,
  Regex,
  Key,  ///< A word that is no use of a variable: a member, a key, or a function's or class's own name.
  PrivateName,
  TemplateText,  ///< With its delimiters.
  Absent,        ///< A hole in an array, or a missing part of a `for` head.

  Template,        ///< Texts and expressions in turn.
  TaggedTemplate,  ///< The tag and a Template.
  Array,
  Object,
  Property,     ///< Key and value; `:`.
  Shorthand,    ///< A Variable, or an Assignment to one.
  ComputedKey,  ///< With its brackets.
  Spread,
  Parentheses,  ///< Its items; several are a sequence.
  Dot,          ///< The object, and a Key or PrivateName; `.` or `?.`.
  Index,        ///< The object and the key; `[` or `?.`.
  Call,         ///< The callee and the arguments; `(` or `?.`.
  New,          ///< The callee and the arguments; `(`, if it has one.
  Special,      ///< `new.target`, `import(…)` or a use of `super`, with the expressions in it.
  Unary,
  Delete,
  Suspension,  ///< `await` or `yield`.
  Update,      ///< `++` or `--`, before or after.
  // Two operands; the operator.
  Binary,
  Power,
  And,
  Or,
  Coalescing,
  Assignment,
  CompoundAssignment,
  Sequence,     ///< Leans left.
  Conditional,  ///< Three operands; `?`.

  Function,  ///< Perhaps a Key, then Parameters and Body.
  Arrow,     ///< A Variable, Parentheses or a Call of `async`, then an expression or Body; `=>`.
  Method,    ///< The key, Parameters and Body.
  Class,     ///< Perhaps a Key, perhaps what it extends, then the members.
  Field,     ///< The key, and perhaps a value.
  StaticBlock,
  Parameters,  ///< With its parentheses, if the text has them.
  Body,        ///< The statements of a function, or of the whole text.

  ExpressionStatement,
  EmptyStatement,
  Block,
  Declarations,  ///< Declarators.
  Declarator,    ///< The binding, and perhaps a value.
  FunctionDeclaration,
  ClassDeclaration,
  Labelled,
  If,
  Loop,  ///< One of the next four heads, and the body.
  WhileHead,
  ForHead,    ///< Three parts.
  ForInHead,  ///< The target or Declarations, and the collection.
  ForOfHead,
  DoWhile,
  Switch,  ///< The value, then the tests and statements of all cases.
  With,
  Try,
  Catch,  ///< Perhaps the binding, then a Block.
  Jump,   ///< `break`, `continue` or `debugger`.
  Return,
  Throw,

  Value,      ///< The root of a value: perhaps an expression, then a Call for each filter that has one.
  Iteration,  ///< The root of `v-for`: Parameters and the list.
};

/// Flags of nodes.
namespace marked {
inline constexpr uint8_t kAsync = 1 << 0;
inline constexpr uint8_t kGenerator = 1 << 1;
inline constexpr uint8_t kAccessor = 1 << 2;
inline constexpr uint8_t kOptional = 1 << 3;  ///< An access or call with `?.`.
inline constexpr uint8_t kLexical = 1 << 4;   ///< `let` or `const`.
inline constexpr uint8_t kErased = 1 << 5;    ///< Parentheses that go with the assertion in them.
}  // namespace marked

struct Term {
  Offset start;
  Offset end;
  Offset pivot;   ///< Where its operator or bracket starts; otherwise `start`.
  uint32_t size;  ///< How many nodes it holds, at any depth.
  uint32_t step;  ///< How far ahead its next sibling stands; 0 for the last.
  Syntax syntax;
  uint8_t flags;

  class Children {
   public:
    explicit Children(const Term* at) : at_(at) {}
    [[nodiscard]] Children begin() const { return *this; }
    [[nodiscard]] static Children end() { return Children(nullptr); }
    const Term& operator*() const { return *at_; }
    void operator++() { at_ = at_->next(); }
    bool operator==(const Children&) const = default;

   private:
    const Term* at_;
  };

  [[nodiscard]] bool is(Syntax wanted) const { return syntax == wanted; }
  [[nodiscard]] bool has(uint8_t any_flag) const { return (flags & any_flag) != 0; }
  [[nodiscard]] Range range() const { return {start, end}; }
  [[nodiscard]] std::span<const Term> descendants() const { return {this - size, size}; }
  [[nodiscard]] std::span<const Term> subtree() const { return {this - size, size + 1}; }
  [[nodiscard]] const Term* next() const { return step == 0 ? nullptr : this + step; }
  [[nodiscard]] Children children() const { return Children(size == 0 ? nullptr : &first()); }
  [[nodiscard]] bool has_one_child() const { return size != 0 && last().size + 1 == size; }

  // These two need a node that has children.
  [[nodiscard]] const Term& last() const { return this[-1]; }
  [[nodiscard]] const Term& first() const {
    const Term* child = &last();
    while (child - child->size != this - size) child -= child->size + 1;
    return *child;
  }
};

/// Builds a tree from the bottom up, in memory that the next parse reuses.
class TreeBuilder {
 public:
  void clear() { nodes_.clear(); }
  void release_excess() { nodes_.release_excess(); }
  [[nodiscard]] const Term& last() const { return nodes_.top(); }

  void add_leaf(Syntax syntax, Range range) {
    nodes_.push({range.start, range.end, range.start, 0, 0, syntax, 0});
  }

  /// Its children are the nodes in its range that have no parent yet.
  void add(Syntax syntax, Range range, Offset pivot, uint8_t flags = 0) {
    Term* first = nodes_.end();
    for (Term* later = nullptr; first != nodes_.begin() && first[-1].start >= range.start;) {
      Term* const child = first - 1;
      if (later != nullptr) child->step = static_cast<uint32_t>(later - child);
      later = child;
      first = child - child->size;
    }
    nodes_.push(
        {range.start, range.end, pivot, static_cast<uint32_t>(nodes_.end() - first), 0, syntax, flags});
  }

 private:
  Stack<Term> nodes_;
};

}  // namespace vtc::js
