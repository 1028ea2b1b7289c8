// Matches names with their declarations, to rename those that `var` would let out of their scope.
#include "lower/es5/survey.hpp"

namespace vtc::lower::es5 {

/// Walks the tree backwards, which meets each scope before all that is in it.
class Survey::Resolver {
 public:
  Resolver(Survey& survey, Text text, Names& names, Arena& arena)
      : survey_(survey), text_(text), names_(names), arena_(arena) {}

  void run() {
    scopes_.push_back({.first = survey_.nodes_.data()});
    for (size_t i = survey_.nodes_.size(); i-- > 0;) {
      const Term& node = survey_.nodes_[i];
      for (; scopes_.back().first > &node; scopes_.pop_back()) {
        visible_.truncate(scopes_.back().outer_count);
        variables_.resize(visible_.size());
      }
      node.is(Syntax::Variable) ? use(node) : enter(node);
    }
  }

 private:
  struct Scope {
    const Term* first;
    const Term* node = nullptr;
    uint32_t outer_count = 0;
    uint32_t functions = 0;
    bool is_in_loop = false;
    bool is_verbatim = false;
  };
  struct Variable {
    uint32_t renamed;
    uint32_t functions;
    bool is_in_loop;
  };

  Scope& open(const Term& node) {
    Scope scope = scopes_.back();
    scope.first = &node - node.size;
    scope.node = &node;
    scope.outer_count = visible_.size();
    scope.is_verbatim |= survey_.has(node, kVerbatim);
    return scopes_.emplace_back(scope);
  }

  void enter(const Term& node) {
    if (is_any_function(node)) return enter_function(node);
    switch (node.syntax) {
      case Syntax::Body:
      case Syntax::StaticBlock: return enter_body(node);
      case Syntax::Switch: open(node).first = &node.first() + 1; return declare_items(node, true);
      case Syntax::Block: open(node); return declare_items(node, true);
      case Syntax::DoWhile: open(node).is_in_loop = true; return;
      case Syntax::Loop:
        open(node).is_in_loop = true;
        return declare_items(node.first(), !survey_.has(node.first(), kVerbatim));
      case Syntax::Catch:
        open(node);
        if (!node.has_one_child()) declare_pattern(node.first(), is_pattern(node.first()));
        return;
      case Syntax::Class:
      case Syntax::ClassDeclaration:
        ++open(node).functions;
        if (node.size != 0 && node.first().is(Syntax::Key)) declare(node.first(), false);
        return;
      default:
        if (survey_.has(node, kVerbatim)) open(node);
    }
  }

  void enter_function(const Term& function) {
    const Term& parameters = parameters_of(function);
    if (function.is(Syntax::FunctionDeclaration)) use(function.first());
    Scope& scope = open(function);
    scope.first = &parameters - parameters.size;
    ++scope.functions;
    scope.is_in_loop = false;
    if (function.is(Syntax::Function) && function.first().is(Syntax::Key)) declare(function.first(), false);
    first_parameter_ = visible_.size();
    declare_pattern(parameters, false);
  }

  void enter_body(const Term& body) {
    // Defaults move into the body, where its declarations must not hide what they read.
    const Term* const owner = scopes_.back().node;
    const bool is_function = body.is(Syntax::Body) && owner != nullptr;
    const bool renames = is_function && !are_plain(parameters_of(*owner));
    if (!is_function) first_parameter_ = visible_.size();
    open(body);
    for (size_t i = body.size; i-- > 0;) {
      const Term& node = body.descendants()[i];
      if (is_any_function(node) || node.is(Syntax::StaticBlock)) {
        i -= node.size;
      } else if (node.is(Syntax::Declarations) && !node.has(js::marked::kLexical)) {
        declare_pattern(node, renames, first_parameter_);
      }
    }
    declare_items(body, renames);
  }

  void declare_items(const Term& list, bool renames) {
    for (const Term& item : list.children()) {
      if (item.is(Syntax::Declarations) && item.has(js::marked::kLexical)) declare_pattern(item, renames);
      if (item.is(Syntax::FunctionDeclaration)) declare(item.first(), renames && list.is(Syntax::Body));
      if (item.is(Syntax::ClassDeclaration)) declare(item.first(), false);
    }
  }

  /// Skips names that the variables from `shared` on have, as `var` does.
  void declare_pattern(const Term& pattern, bool renames, uint32_t shared = kNowhere) {
    for (patterns_.push_back(&pattern); !patterns_.empty();) {
      const Term& node = *patterns_.back();
      patterns_.pop_back();
      if (node.is(Syntax::Variable)) {
        const uint32_t earlier = visible_.find(spelling(node));
        if (earlier == kNowhere || earlier < shared) declare(node, renames);
      } else if (node.is(Syntax::Assignment) || node.is(Syntax::Declarator)) {
        patterns_.push_back(&node.first());
      } else if (node.is(Syntax::Property)) {
        patterns_.push_back(&node.last());
      } else {
        for (const Term& child : node.children()) patterns_.push_back(&child);
      }
    }
  }

  void declare(const Term& name, bool renames) {
    const Scope& scope = scopes_.back();
    uint32_t renamed = kNowhere;
    if (renames && !scope.is_verbatim) {
      renamed = static_cast<uint32_t>(survey_.renamed_.size());
      survey_.renamed_.push_back({scope.node, names_.fresh(spelling(name))});
      uint32_t& first = survey_.links_[survey_.index(*scope.node)];
      first = std::min(first, renamed);
    }
    visible_.declare(spelling(name));
    variables_.push_back({renamed, scope.functions, scope.is_in_loop});
  }

  void use(const Term& name) {
    const uint32_t at = survey_.renamed_.empty() ? kNowhere : visible_.find(spelling(name));
    if (at == kNowhere || variables_[at].renamed == kNowhere) return;
    const Variable& variable = variables_[at];
    survey_.links_[survey_.index(name)] = variable.renamed;
    survey_.traits_[survey_.index(name)] |= kChanges;
    Renamed& renamed = survey_.renamed_[variable.renamed];
    if (!variable.is_in_loop || variable.functions == scopes_.back().functions) return;
    if (!std::exchange(renamed.is_captured, true) && renamed.scope->is(Syntax::Loop))
      renamed.name_in_head = names_.fresh(spelling(name));
  }

  [[nodiscard]] Text spelling(const Term& name) const {
    return js::unescape(slice(text_, name.range()), arena_);
  }

  Survey& survey_;
  Text text_;
  Names& names_;
  Arena& arena_;
  std::vector<Scope> scopes_;
  NameStack visible_;
  std::vector<Variable> variables_;  ///< One for each of `visible_`.
  std::vector<const Term*> patterns_;
  uint32_t first_parameter_ = 0;
};

void Survey::rename_variables(Text text, Names& names, Arena& arena) {
  links_.assign(nodes_.size(), kNowhere);
  Resolver(*this, text, names, arena).run();
}

}  // namespace vtc::lower::es5
