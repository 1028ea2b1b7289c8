#include "vtc/vtc.hpp"

namespace vtc::tree {
namespace {

void walk(const std::vector<Node>& nodes, Visitor& visitor) {
  for (const Node& node : nodes) {
    if (const auto* element = std::get_if<Element>(&node)) {
      if (visitor.enter(*element)) walk(element->children, visitor);
      visitor.leave(*element);
    } else if (const auto* text = std::get_if<Text>(&node)) {
      visitor.text(*text);
    } else if (const auto* interpolation = std::get_if<Interpolation>(&node)) {
      visitor.interpolation(*interpolation);
    } else {
      visitor.comment(std::get<Comment>(node));
    }
  }
}

}  // namespace

const Attribute* Element::attribute(std::string_view name) const {
  for (auto candidate = attributes.rbegin(); candidate != attributes.rend(); ++candidate) {
    if (candidate->name == name) return &*candidate;
  }
  return nullptr;
}

Visitor::~Visitor() = default;
bool Visitor::enter(const Element&) { return true; }
void Visitor::leave(const Element&) {}
void Visitor::text(const Text&) {}
void Visitor::interpolation(const Interpolation&) {}
void Visitor::comment(const Comment&) {}

void Document::accept(Visitor& visitor) const { walk(roots, visitor); }

}  // namespace vtc::tree
