// Which syntax is too new for Vue 2.6's toolchain, and which of that is lowered.
#pragma once

#include "driver/context.hpp"

namespace vtc::lower {

/// Modules go to browsers as they are. The `with` form goes through a transpiler that parses ES2018.
enum class Edition : uint8_t { Es5, Es2018 };

inline Edition target_edition(const Settings& settings) {
  return settings.is_module ? Edition::Es5 : Edition::Es2018;
}

inline bool is_pattern(const js::Term& target) {
  return target.is(js::Syntax::Array) || target.is(js::Syntax::Object);
}

/// Whether parameters are only names.
bool are_plain(const js::Term& parameters);

/// Of a Call, New or Parameters.
bool ends_with_comma(const js::Term& list, Text text);

/// Whether the node itself, whatever it holds, has to be written in another way.
bool needs_lowering(const js::Term& node, Text text, Edition edition);

/// If the node is too new and stays as written, what to call it; otherwise nothing.
Text unlowered_construct(const js::Term& node, Text text, Edition edition);

/// Notes whether valid code needs lowering, and gives a tip if some of it cannot be lowered.
void note_newer_syntax(Context& context, Text text, const js::Term& root);

}  // namespace vtc::lower
