#include "lower/es5/survey.hpp"

#include "js/queries.hpp"

namespace vtc::lower::es5 {

Survey::Survey(Text text, const Term& root, Edition edition, Names& names, Arena& arena)
    : nodes_(root.subtree()), traits_(nodes_.size()) {
  if (find_traits(text, edition)) rename_variables(text, names, arena);
  size_t after_last_change = 0;
  for (size_t i = 0; i < nodes_.size(); ++i) {
    if ((traits_[i] & kChanges) != 0) after_last_change = i + 1;
    if (after_last_change > i - nodes_[i].size) traits_[i] |= kChanges;
  }
}

bool Survey::ends_chain(const Term& link, Edition edition) const {
  const Term& object = link.first();
  if (link.has(js::marked::kOptional) || has(object, kChain)) return true;
  if (!link.is(Syntax::Call)) return false;
  return has(js::unwrapped(object), kChain) || (edition == Edition::Es5 && has_spread(link));
}

bool Survey::find_traits(Text text, Edition edition) {
  bool declares = false;
  const Term* last_super = nullptr;
  // The uses of `this` and `arguments` that no arrow has been found around.
  std::vector<size_t> uses;
  for (const Term& node : nodes_) {
    uint8_t& traits = traits_[index(node)];
    if (needs_lowering(node, text, edition)) traits |= kChanges;
    if (is_link(node) && ends_chain(node, edition)) traits |= kChain;
    if (edition != Edition::Es5) continue;
    switch (node.syntax) {
      case Syntax::Variable:
        if (same(slice(text, node.range()), u"arguments")) uses.push_back(index(node));
        break;
      case Syntax::This: uses.push_back(index(node)); break;
      case Syntax::Special:
        if (text[node.start] != 'i') last_super = &node;
        break;
      case Syntax::Arrow:
        for (; !uses.empty() && uses.back() >= index(node) - node.size; uses.pop_back())
          traits_[uses.back()] |= kChanges;
        [[fallthrough]];
      case Syntax::Object:
        // `super` and `new.target` depend on the object and the arrows around them.
        if (last_super != nullptr && last_super >= &node - node.size) traits |= kVerbatim;
        break;
      case Syntax::Declarations:
      case Syntax::FunctionDeclaration:
      case Syntax::Catch: declares = true; break;
      default: break;
    }
    const bool is_region = node.syntax >= Syntax::Function;
    if (is_region && !unlowered_construct(node, text, edition).empty()) traits |= kVerbatim;
  }
  return declares;
}

std::span<const Renamed> Survey::renamed_in(const Term& scope) const {
  const Renamed* const first = renamed(scope);
  if (first == nullptr) return {};
  return {first, std::find_if(first, renamed_.data() + renamed_.size(),
                              [&](const Renamed& variable) { return variable.scope != &scope; })};
}

}  // namespace vtc::lower::es5
