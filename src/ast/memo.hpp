// The plan for memoized rendering. docs/memoize.md explains the code that it becomes.
#pragma once

#include "ast/code.hpp"
#include "support/list.hpp"

namespace vtc::ast {

struct Element;

/// Says whether a branch is taken. The variable is true for the branch whose condition it keeps, false for
/// those after it, and 0 if the condition was not reached.
struct BranchTest {
  Text variable{};
  bool is_else = false;
};

/// Something that each render evaluates, and compares with last time's.
struct Input {
  enum class Kind : uint8_t {
    Value,
    Text,     ///< As an interpolation shows it.
    Shown,    ///< What an interpolation shows; only an object is made text.
    Content,  ///< An object that may be changed in place.
    Truth,    ///< A condition.
    Nodes,    ///< `element`, with its loop and its branches.
  };

  Kind kind;
  Code code{};
  const Element* element = nullptr;
  /// If it has a variable: the input is 0 unless this holds.
  BranchTest only_if{};
  /// The variable that keeps this condition.
  Text kept_in{};
  /// The variable that holds a shown value while its type is tested.
  Text shown_in{};
};

/// What a chain gives when no condition holds.
enum class NoBranch : uint8_t {
  Comment,
  Zero,  ///< The part around it makes the comment.
  KeptComment,
};

/// What a hook wrote for an element, kept so that no hook runs twice.
struct HookOutput {
  Text data;
  std::optional<Text> code;
};

struct Memo {
  /// About how many vnodes it makes.
  uint32_t weight = 0;
  /// It is or holds something that is built apart, or on each render.
  bool is_busy = false;
  bool has_loop = false;
  bool has_values = false;
  bool has_custom_directive = false;
  bool has_one_in_slot = false;  ///< A custom directive, in a scoped slot that it passes.

  bool is_planned_loop = false;    ///< Its loop keeps a scope for each item.
  bool is_planned_outlet = false;  ///< What fills this <slot> may be reused.
  /// Its vnodes are built only when `inputs` change, from code that names them by their position.
  /// Of a <slot>, that is its fallback.
  bool is_part = false;
  /// The parts among its inputs go to a component, which may write to their vnodes.
  bool hands_over = false;
  /// The content of this scoped slot, or of this root, has parts.
  bool has_scope = false;
  NoBranch no_branch = NoBranch::Comment;
  /// In a part: how many of its directives do nothing in a patch while their values stay the same.
  uint32_t inert_directives = 0;
  List<Input> inputs{};
  /// While the part is planned: the branch that its next input stands in, and the number of its cells and
  /// literals.
  BranchTest branch{};
  uint32_t cell_count = 0;
  /// What its loop, and its scope, declare for inputs to keep values in.
  List<Text> loop_variables{};
  List<Text> scope_variables{};
  /// Of a <slot> with a loop: the one among those that holds what the slot gave.
  Text outlet_variable{};
  /// If not kNoRange, it is a cell: the part around it keeps its vnode for as long as these inputs stay the
  /// same.
  Range own_inputs = kNoRange;
  uint32_t cell_number = 0;
  /// What stands for it in the code of the part around it, if it is an input of that.
  const Code* placeholder = nullptr;

  // What a first run of the emitter left.
  const HookOutput* hook_output = nullptr;
  uint32_t static_index = kNowhere;
  uint32_t once_id = kNowhere;
};

}  // namespace vtc::ast
