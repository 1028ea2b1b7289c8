// Writes the tree as JSON in the shape of Vue's AST. JSON has no cycles, so `parent` is left out, and so is
// the `block` of the first of `ifConditions`, which is the element itself.
#pragma once

#include "driver/context.hpp"

namespace vtc::emit {

/// Lets a node be written as a number that stands for it.
class NodeNumbering {
 public:
  virtual uint32_t number_of(const ast::Node& node) = 0;

 protected:
  ~NodeNumbering() = default;
};

struct AstFormat {
  bool has_ranges = false;
  /// If set, other nodes are written as numbers, and `parent` and every `block` are written too.
  NodeNumbering* numbering = nullptr;
  /// If set, the node's object holds just this field, or nothing.
  Text only_field{};
  /// The optimizer has yet to run, so no node has its marks.
  bool is_being_parsed = false;
};

/// Nothing if it succeeds, or else the limit that it met; `out` is then of no use.
std::optional<Problem> write_ast(Context& context, const ast::Node& node, const AstFormat& format,
                                 Buffer& out);

}  // namespace vtc::emit
