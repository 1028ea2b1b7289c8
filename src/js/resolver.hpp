// Matches the uses of variables, private names and labels with their declarations, in linear time.
//
// A use is only noted until some scope with declarations closes. Then each declared name claims its unclaimed
// uses since the scope's start, so a text that declares nothing never hashes a name.
#pragma once

#include "js/phrase.hpp"
#include "js/problems.hpp"
#include "js/stack.hpp"
#include "support/arena.hpp"

namespace vtc::js {

enum class ScopeKind : uint8_t {
  Block,
  CatchBody,     ///< May not declare again what the scope just outside it does.
  FunctionBody,  ///< Likewise, and holds the `var`s.
};

enum class Declaration : uint8_t {
  Lexical,
  Parameter,
  SimpleCatchParameter,  ///< `var` may repeat it.
  BlockFunction,         ///< Another may repeat it in sloppy code.
  // A getter and a setter may share a private name.
  Getter,
  Setter,
  StaticGetter,
  StaticSetter,
};

class Resolver {
 public:
  static constexpr uint32_t kNone = UINT32_MAX;

  struct Use {
    Range range;
    uint32_t previous_candidate;
    uint32_t previous_of_name;
    Word word;
    Name::Kind kind;
    bool is_bound;
  };

  struct Label {
    uint32_t symbol;
    uint32_t shadowed;
    uint32_t function;
    Range continued_at;  ///< Empty until a `continue` names it.
  };

  explicit Resolver(Problems& problems) : problems_(problems) {}

  void reset(Text text, Arena& arena) {
    text_ = text;
    arena_ = &arena;
    outer_parameter_ = {};
    uses_.clear();
    last_candidate_ = kNone;
    if (!scopes_.empty() || !symbols_.empty()) forget_declarations();
  }

  void release_excess();

  /// Every use is also a candidate: a name that its phrase declares, should that phrase be a pattern.
  void use(const Phrase& name, Name::Kind kind) {
    const uint32_t previous = std::exchange(last_candidate_, uses_.size());
    uses_.push({name.range(), previous, kNone, name.word, kind, false});
  }

  void use_this(const Phrase& word) {
    uses_.push({word.range(), kNone, kNone, word.word, Name::Kind::This, false});
  }

  [[nodiscard]] Use& last_use() const { return uses_.top(); }

  void drop_candidates(Offset since) {
    while (last_candidate_ != kNone && uses_[last_candidate_].range.start >= since) {
      last_candidate_ = uses_[last_candidate_].previous_candidate;
    }
  }

  /// The candidates in order, which are uses no longer. The result holds until the next call.
  std::span<const Use> take_candidates(Offset since);

  void open(ScopeKind kind, Offset start);
  void close();
  [[nodiscard]] bool is_at_function_level() const { return scopes_.top().kind == ScopeKind::FunctionBody; }

  /// Returns false if it repeats a parameter, which only some functions allow.
  bool declare(Range name, Declaration declaration);
  /// For a parameter outside the text: its uses stay free, but the outermost scope may only declare it as a
  /// `var`.
  void reserve_parameter(Text name) { outer_parameter_ = name; }
  void declare_var(Range name);
  /// In sloppy code a function in a block is also a `var`, unless that would clash.
  void hoist_block_function(Range name);

  void open_label(Range name, uint32_t function);
  Label close_label();
  Label* find_label(Range name, uint32_t function);

  /// Fails on a private name that no class declares.
  std::span<Name> free_names();

 private:
  struct Scope {
    Offset start;
    uint32_t first_binding;
    uint32_t first_var;
    uint32_t function_body;  ///< The nearest such scope, which may be this one.
    ScopeKind kind;
  };

  /// One spelling, and the newest of each thing that has it.
  struct Symbol {
    Text name;
    uint32_t unclaimed_use = kNone;
    uint32_t binding = kNone;
    uint32_t var = kNone;
    uint32_t label = kNone;
  };

  struct Binding {
    uint32_t symbol;
    uint32_t shadowed;
    uint32_t scope;
    uint32_t var_barrier;  ///< The innermost scope with a binding of this name that no `var` may pass.
    Declaration declaration;
  };

  struct Var {
    uint32_t symbol;
    uint32_t shadowed;
    uint32_t scope;
    Offset last_declared;  ///< kNowhere if only hoisting declared it.
  };

  void forget_declarations();
  uint32_t intern(Range name);
  uint32_t& slot_for(Text name);
  void grow_table();
  void index_uses();
  void claim_uses(Symbol& symbol, Offset since);
  [[nodiscard]] bool bars_var(const Symbol& symbol) const;
  Var& var_in_function(uint32_t symbol);
  void fail_as_repeated(Range name);

  Problems& problems_;
  Text text_;
  Text outer_parameter_;
  Arena* arena_ = nullptr;
  Stack<Use> uses_;
  uint32_t last_candidate_ = kNone;
  uint32_t indexed_uses_ = 0;
  Stack<Use> taken_;
  Stack<Scope> scopes_;
  Stack<Binding> bindings_;
  Stack<Var> vars_;
  Stack<Label> labels_;
  Stack<Symbol> symbols_;
  Stack<uint32_t> table_;  ///< Open addressing into symbols_.
};

}  // namespace vtc::js
