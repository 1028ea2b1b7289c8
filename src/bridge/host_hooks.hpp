// Passes the compiler's hook points on to JavaScript. Nodes cross as numbers, and a hook that looks into one
// calls back for just the fields that it reads.
#pragma once

#include "driver/context.hpp"
#include "emit/ast_json.hpp"

namespace vtc::bridge {

/// The JavaScript side.
class Host {
 public:
  /// `point` is a `Hooks::Point`. Returns whether there is a reply, which is then in `reply`.
  virtual bool call(uint32_t point, uint32_t number, Text text, Buffer& reply) = 0;

 protected:
  ~Host() = default;
};

class HostHooks final : public Hooks, public emit::NodeNumbering {
 public:
  HostHooks(Host& host, Context& context, uint32_t hooked_points, std::span<const Text> directives)
      : host_(host), context_(context), directives_(directives) {
    points = hooked_points | kPermission;
  }

  void transform(Point point, ast::Element& element) override;
  Text data(const ast::Element& element) override;
  std::optional<Text> code(const ast::Element& element, Text code) override;
  bool handles_directive(Text name) override;
  bool directive(ast::Element& element, uint32_t index) override;
  ast::Namespace name_space(Text tag) override;
  bool must_use_property(const ast::Element& element, Text name) override;
  bool permits_side_effect_tags() override;
  void reclassify(Text name, html::TagKind& kind) override;

  uint32_t number_of(const ast::Node& node) override;
  /// Null for a number that was never given out.
  [[nodiscard]] ast::Node* node(uint32_t number) const {
    return number - 1 < nodes_.size() ? nodes_[number - 1] : nullptr;
  }
  [[nodiscard]] bool is_parsing() const { return is_parsing_; }
  [[nodiscard]] Context& context() const { return context_; }

 private:
  bool call(Point point, uint32_t number, Text text);

  Host& host_;
  Context& context_;
  std::span<const Text> directives_;
  std::vector<ast::Node*> nodes_;
  Buffer request_;
  Buffer reply_;
  bool is_parsing_ = true;
};

}  // namespace vtc::bridge
