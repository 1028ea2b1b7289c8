#include "js/resolver.hpp"

#include <algorithm>

#include "js/characters.hpp"

namespace vtc::js {
namespace {

bool are_accessor_pair(Declaration a, Declaration b) {
  const auto [low, high] = std::minmax(a, b);
  return (low == Declaration::Getter && high == Declaration::Setter) ||
         (low == Declaration::StaticGetter && high == Declaration::StaticSetter);
}

}  // namespace

void Resolver::forget_declarations() {
  indexed_uses_ = 0;
  scopes_.clear();
  bindings_.clear();
  vars_.clear();
  labels_.clear();
  symbols_.clear();
  table_.clear();
}

void Resolver::release_excess() {
  forget_declarations();
  uses_.release_excess();
  taken_.release_excess();
  scopes_.release_excess();
  bindings_.release_excess();
  vars_.release_excess();
  labels_.release_excess();
  symbols_.release_excess();
  table_.release_excess();
}

std::span<const Resolver::Use> Resolver::take_candidates(Offset since) {
  taken_.clear();
  while (last_candidate_ != kNone && uses_[last_candidate_].range.start >= since) {
    Use& use = uses_[last_candidate_];
    use.is_bound = true;
    taken_.push(use);
    last_candidate_ = use.previous_candidate;
  }
  std::reverse(taken_.begin(), taken_.end());
  return taken_.span();
}

void Resolver::open(ScopeKind kind, Offset start) {
  const uint32_t outer_body = scopes_.empty() ? 0 : scopes_.top().function_body;
  const uint32_t body = kind == ScopeKind::FunctionBody ? scopes_.size() : outer_body;
  scopes_.push({start, bindings_.size(), vars_.size(), body, kind});
}

void Resolver::close() {
  const Scope scope = scopes_.pop();
  while (bindings_.size() > scope.first_binding) {
    index_uses();
    const Binding binding = bindings_.pop();
    symbols_[binding.symbol].binding = binding.shadowed;
    claim_uses(symbols_[binding.symbol], scope.start);
  }
  while (scope.kind == ScopeKind::FunctionBody && vars_.size() > scope.first_var) {
    index_uses();
    const Var var = vars_.pop();
    symbols_[var.symbol].var = var.shadowed;
    claim_uses(symbols_[var.symbol], scope.start);
  }
}

bool Resolver::declare(Range name, Declaration declaration) {
  const uint32_t id = intern(name);
  Symbol& symbol = symbols_[id];
  const uint32_t here = scopes_.size() - 1;
  const Scope& scope = scopes_.top();
  uint32_t var_barrier = kNone;

  if (here == 0 && !outer_parameter_.empty() && same(symbol.name, outer_parameter_)) fail_as_repeated(name);
  if (symbol.binding != kNone) {
    Binding& other = bindings_[symbol.binding];
    var_barrier = other.var_barrier;
    if (other.scope == here) {
      if (declaration == Declaration::Parameter) return false;
      if (declaration == Declaration::BlockFunction && other.declaration == declaration) {
        problems_.sloppy(name, u"strict code cannot declare a function twice in a block");
      } else if (are_accessor_pair(declaration, other.declaration)) {
        other.declaration = Declaration::Lexical;
      } else {
        fail_as_repeated(name);
      }
      return true;
    }
    if (other.scope + 1 == here && scope.kind != ScopeKind::Block) fail_as_repeated(name);
  }
  if (symbol.var != kNone) {
    const Offset declared = vars_[symbol.var].last_declared;
    if (declared != kNowhere && declared >= scope.start) fail_as_repeated(name);
  }

  if (declaration != Declaration::SimpleCatchParameter) var_barrier = here;
  const uint32_t shadowed = std::exchange(symbol.binding, bindings_.size());
  bindings_.push({id, shadowed, here, var_barrier, declaration});
  return true;
}

void Resolver::declare_var(Range name) {
  const uint32_t id = intern(name);
  if (bars_var(symbols_[id])) fail_as_repeated(name);
  var_in_function(id).last_declared = name.start;
}

void Resolver::hoist_block_function(Range name) {
  const uint32_t id = intern(name);
  if (!bars_var(symbols_[id])) var_in_function(id);
}

bool Resolver::bars_var(const Symbol& symbol) const {
  if (symbol.binding == kNone) return false;
  const uint32_t barrier = bindings_[symbol.binding].var_barrier;
  return barrier != kNone && barrier >= scopes_.top().function_body;
}

Resolver::Var& Resolver::var_in_function(uint32_t symbol) {
  uint32_t& newest = symbols_[symbol].var;
  const uint32_t body = scopes_.top().function_body;
  if (newest != kNone && vars_[newest].scope == body) return vars_[newest];
  const uint32_t shadowed = std::exchange(newest, vars_.size());
  return vars_.push({symbol, shadowed, body, kNowhere});
}

void Resolver::fail_as_repeated(Range name) { problems_.fail(name, u"this name is already declared"); }

void Resolver::open_label(Range name, uint32_t function) {
  if (find_label(name, function) != nullptr) problems_.fail(name, u"this label is already in use");
  const uint32_t id = intern(name);
  const uint32_t shadowed = std::exchange(symbols_[id].label, labels_.size());
  labels_.push({id, shadowed, function, {}});
}

Resolver::Label Resolver::close_label() {
  const Label label = labels_.pop();
  symbols_[label.symbol].label = label.shadowed;
  return label;
}

Resolver::Label* Resolver::find_label(Range name, uint32_t function) {
  const uint32_t id = intern(name);
  const uint32_t label = symbols_[id].label;
  return label != kNone && labels_[label].function == function ? &labels_[label] : nullptr;
}

std::span<Name> Resolver::free_names() {
  Name* const names = arena_->allocate<Name>(uses_.size());
  size_t count = 0;
  for (const Use& use : uses_) {
    if (use.is_bound) continue;
    if (text_[use.range.start] == '#')
      problems_.fail(use.range, u"no class around this declares the private name");
    names[count++] = Name::at(use.range, use.kind);
  }
  return {names, count};
}

uint32_t Resolver::intern(Range name) {
  if (symbols_.size() * 2 >= table_.size()) grow_table();
  const Text spelling = unescape(slice(text_, name), *arena_);
  uint32_t& slot = slot_for(spelling);
  if (slot == kNone) {
    slot = symbols_.size();
    symbols_.push({spelling});
  }
  return slot;
}

uint32_t& Resolver::slot_for(Text name) {
  const uint32_t mask = table_.size() - 1;
  const uint32_t code = hash(name);
  // The low bits of the hash depend only on the low bits of each unit.
  uint32_t index = (code ^ (code >> 15)) & mask;
  while (table_[index] != kNone && !same(symbols_[table_[index]].name, name)) index = (index + 1) & mask;
  return table_[index];
}

void Resolver::grow_table() {
  constexpr uint32_t kFirstSize = 16;
  const uint32_t size = std::max(kFirstSize, table_.size() * 2);
  table_.clear();
  for (uint32_t index = 0; index < size; ++index) table_.push(kNone);
  for (uint32_t id = 0; id < symbols_.size(); ++id) slot_for(symbols_[id].name) = id;
}

void Resolver::index_uses() {
  for (; indexed_uses_ < uses_.size(); ++indexed_uses_) {
    Use& use = uses_[indexed_uses_];
    if (use.is_bound) continue;
    const uint32_t id = intern(use.range);
    use.previous_of_name = std::exchange(symbols_[id].unclaimed_use, indexed_uses_);
  }
}

void Resolver::claim_uses(Symbol& symbol, Offset since) {
  while (symbol.unclaimed_use != kNone && uses_[symbol.unclaimed_use].range.start >= since) {
    Use& use = uses_[symbol.unclaimed_use];
    use.is_bound = true;
    if (use.kind == Name::Kind::Deleted)
      problems_.bar_from_modules(use.range, u"strict code cannot delete a variable");
    symbol.unclaimed_use = use.previous_of_name;
  }
}

}  // namespace vtc::js
