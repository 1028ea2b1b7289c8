// Takes the values out of the code of a memoized part. Each becomes an input, and its place in the code reads
// that.
#pragma once

#include "ast/visitor.hpp"
#include "lower/composer.hpp"

namespace vtc::optimize {

/// Whether the code has the same value on each render, so that it is no input.
bool is_constant(const ast::Code& code);

/// Adds a variable of about that name to those that a function declares, and returns its name.
Text declare(Context& context, List<Text>& declared, Text name);

class InputTaker {
 public:
  explicit InputTaker(Context& context) : context_(context) {}

  /// Adds an input to `part`, and returns the code that reads it.
  const ast::Code& add(ast::Memo& part, ast::Input input);
  /// Adds the inputs of a piece of an element's code, and returns what is left of it.
  ast::Code take(ast::Memo& part, const ast::Code& code, ast::Use use, bool is_component);
  /// For a variable that a function reads when it runs.
  void capture(ast::Memo& part, const ast::Code& variable);
  /// Lets variables be captured again by a part that has them already.
  void forget_captures() { ++round_; }

 private:
  /// A piece of a literal that is an input, or else a place where an object or array in it opens or closes.
  struct Hole {
    enum Role : uint8_t { kInput, kShorthand, kOpening, kClosing };

    Range range;
    ast::Input::Kind kind = ast::Input::Kind::Value;
    Role role = kInput;
  };

  const ast::Code& push(ast::Memo& part, const ast::Input& input);
  ast::Code alone(const ast::Code& code, Range range);
  void capture_all(ast::Memo& part, const ast::Code& code);
  /// Says whether the variable is new to the part.
  bool note_variable(const ast::Memo& part, uint32_t variable);
  ast::Code take_from_literal(ast::Memo& part, const ast::Code& code, bool is_styling);
  void find_holes(const js::Term& term, bool is_styling);
  void find_holes_in_members(const js::Term& literal, bool is_styling);
  bool find_holes_in_choice(const js::Term& term);

  Context& context_;
  List<const ast::Code*> placeholders_;
  struct Owner {
    const ast::Memo* part;
    uint32_t round;
    bool operator==(const Owner&) const = default;
  };
  /// For each variable, the last part that has it as an input.
  List<Owner> owners_;
  uint32_t round_ = 0;
  List<Hole> holes_;
};

}  // namespace vtc::optimize
