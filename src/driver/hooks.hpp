// Users' code that runs in the middle of a compile. It may change the element that it is given.
#pragma once

#include <optional>

#include "ast/nodes.hpp"

namespace vtc {

class Hooks : public html::TagClassifier {
 public:
  enum Point : uint32_t {
    kBeforeAttributes = 1 << 0,  ///< `preTransformNode`
    kAmidAttributes = 1 << 1,    ///< `transformNode`
    kAfterElement = 1 << 2,      ///< `postTransformNode`
    kData = 1 << 3,              ///< `genData`
    kCode = 1 << 4,              ///< `transformCode`
    kDirective = 1 << 5,
    kTags = 1 << 6,  ///< The predicates on tag names.
    kNamespace = 1 << 7,
    kProperty = 1 << 8,  ///< `mustUseProp`
    kPermission = 1 << 9,
    kParsed = 1 << 10,
    kEmitted = 1 << 11,
  };

  /// The points at which there is something to call.
  uint32_t points = 0;

  /// At kParsed and kEmitted, the element is the root.
  virtual void transform(Point point, ast::Element& element) = 0;
  /// More entries for the vnode's data, each with a comma after it.
  virtual Text data(const ast::Element& element) = 0;
  /// Other code for the element, or nothing to keep `code`.
  virtual std::optional<Text> code(const ast::Element& element, Text code) = 0;
  [[nodiscard]] virtual bool handles_directive(Text name) = 0;
  /// Compiles the directive at `index`, and says whether it is also needed at run time.
  virtual bool directive(ast::Element& element, uint32_t index) = 0;
  virtual ast::Namespace name_space(Text tag) = 0;
  virtual bool must_use_property(const ast::Element& element, Text name) = 0;
  /// Asked only when a template has <script> or <style>, since the answer may be slow to get.
  virtual bool permits_side_effect_tags() = 0;

 protected:
  ~Hooks() = default;
};

}  // namespace vtc
