// Shows each start tag to the user's pass before the core reads its attributes.
#pragma once

#include <exception>
#include <unordered_map>

#include "api/source_text.hpp"
#include "driver/context.hpp"

namespace vtc {

/// The attributes of each element that the source has. The core makes up others, and rewrites some lists.
using WrittenElements = std::unordered_map<const ast::Element*, std::vector<tree::Attribute>>;

class AttributePass final : public Hooks {
 public:
  /// Fills `written`, unless it is null.
  AttributePass(Context& context, SourceText& source, const Options& options, WrittenElements* written);

  /// Throws what the user's pass threw, which could not unwind through the core.
  void rethrow() const;

  void transform(Point point, ast::Element& element) override;

  // `points` asks for none of these.
  Text data(const ast::Element&) override { return {}; }
  std::optional<Text> code(const ast::Element&, Text) override { return {}; }
  bool handles_directive(Text) override { return false; }
  bool directive(ast::Element&, uint32_t) override { return true; }
  ast::Namespace name_space(Text) override { return {}; }
  bool must_use_property(const ast::Element&, Text) override { return false; }
  bool permits_side_effect_tags() override { return false; }
  void reclassify(Text, html::TagKind&) override {}

 private:
  void edit(ast::Element& element, std::vector<tree::Attribute>& attributes);
  Text keep(std::string_view text);

  Context& context_;
  SourceText& source_;
  const Options& options_;
  WrittenElements* written_;
  Buffer scratch_;
  std::exception_ptr thrown_;
};

}  // namespace vtc
