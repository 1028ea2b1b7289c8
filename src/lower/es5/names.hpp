// Names for the variables that lowering adds to a render function.
#pragma once

#include "js/characters.hpp"
#include "js/tree.hpp"
#include "support/buffer.hpp"
#include "support/name_stack.hpp"
#include "support/spelling.hpp"

namespace vtc::lower::es5 {

/// All start with `_$`. Vue's instance has no such member, and its development proxy lets them through.
class Names {
 public:
  Names(Text text, const js::Term& root, Arena& arena) : arena_(arena) {
    for (const js::Term& node : root.descendants()) {
      if (!node.is(js::Syntax::Variable) && !node.is(js::Syntax::Key)) continue;
      if (text[node.start] != '_' && text[node.start] != '\\') continue;
      const Text name = js::unescape(slice(text, node.range()), arena);
      if (name.starts_with(u"_$") && taken_.find(name) == kNowhere) taken_.declare(name);
    }
  }

  /// Another one on each call: `_$0`, `_$1item`.
  Text fresh(Text stem = {}) { return unused(join(u"_$", count_++, stem)); }
  Text fixed(Text stem) { return unused(join(u"_$", stem)); }

  template <class... Parts>
  Text join(const Parts&... parts) {
    scratch_.clear();
    (scratch_ << ... << parts);
    return arena_.copy(scratch_.view());
  }

 private:
  Text unused(Text name) {
    while (taken_.find(name) != kNowhere) name = concatenate(name, u"$", arena_);
    return name;
  }

  Arena& arena_;
  NameStack taken_;
  Buffer scratch_;
  uint32_t count_ = 0;
};

}  // namespace vtc::lower::es5
