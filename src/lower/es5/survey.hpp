// What lowering has to know about a function's tree before it writes anything.
#pragma once

#include "lower/es5/names.hpp"
#include "lower/newer_syntax.hpp"

namespace vtc::lower::es5 {

using js::Syntax;
using js::Term;

/// A variable that gets another name, because its scope becomes part of a wider one.
struct Renamed {
  const Term* scope;
  Text name;
  /// It is declared in a loop and a function uses it, so each round needs its own.
  bool is_captured = false;
  /// If it is captured and a loop's head declares it, its name in that head.
  Text name_in_head{};
};

class Survey {
 public:
  enum Trait : uint8_t {
    kChanges = 1,  ///< It, or something in it, is rewritten.
    /// An access or call that ends a chain with `?.`, spread arguments, or a call of `(a?.b)`.
    kChain = 2,
    kVerbatim = 4,  ///< It cannot become ES5, so all in it is lowered only to ES2018.
  };

  Survey(Text text, const Term& root, Edition edition, Names& names, Arena& arena);

  [[nodiscard]] bool has(const Term& node, Trait trait) const { return (traits_[index(node)] & trait) != 0; }
  /// For a Variable or a function's name; null if it keeps its name.
  [[nodiscard]] const Renamed* renamed(const Term& name) const {
    return links_.empty() || links_[index(name)] == kNowhere ? nullptr : &renamed_[links_[index(name)]];
  }
  /// For a Block, Switch, Loop or Catch.
  [[nodiscard]] std::span<const Renamed> renamed_in(const Term& scope) const;

 private:
  class Resolver;

  [[nodiscard]] size_t index(const Term& node) const { return static_cast<size_t>(&node - nodes_.data()); }
  [[nodiscard]] bool ends_chain(const Term& link, Edition edition) const;
  /// Says whether anything is declared but parameters.
  bool find_traits(Text text, Edition edition);
  void rename_variables(Text text, Names& names, Arena& arena);

  std::span<const Term> nodes_;
  std::vector<uint8_t> traits_;
  /// From a name to its entry in `renamed_`, and from a scope to its first.
  std::vector<uint32_t> links_;
  std::vector<Renamed> renamed_;
};

inline bool is_member(const Term& node) { return node.is(Syntax::Dot) || node.is(Syntax::Index); }
inline bool is_link(const Term& node) { return is_member(node) || node.is(Syntax::Call); }

inline bool is_any_function(const Term& node) {
  return node.is(Syntax::Function) || node.is(Syntax::FunctionDeclaration) || node.is(Syntax::Arrow) ||
         node.is(Syntax::Method);
}

inline const Term& parameters_of(const Term& function) {
  return *(&function.last() - function.last().size - 1);
}

inline const Term& key_of(const Term& property) {
  return property.is(Syntax::Shorthand) ? property.descendants().front() : property.first();
}

inline bool has_spread(const Term& list) {
  for (const Term& item : list.children()) {
    if (item.is(Syntax::Spread)) return true;
  }
  return false;
}

}  // namespace vtc::lower::es5
