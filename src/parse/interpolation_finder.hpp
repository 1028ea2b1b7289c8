// Finds where interpolations end, for the balancer, and keeps their code for the builder.
#pragma once

#include "driver/context.hpp"
#include "html/balancer.hpp"

namespace vtc::parse {

struct Interpolation {
  Range range;  ///< With its delimiters.
  ast::TextPart part;
};

class InterpolationFinder final : public html::InterpolationBounds {
 public:
  /// Appends what it finds to `found`, if that is given.
  InterpolationFinder(Context& context, std::vector<Interpolation>* found);

  Found find(Range opener, Offset limit, bool is_final) override;

 private:
  Offset first_closer(Offset from);
  bool accept(Range opener, Offset closer, bool is_final);
  Offset search(Offset from, Offset limit);
  void spend(size_t units);

  Context& context_;
  std::vector<Interpolation>* found_;
  Range known_gap_ = kNoRange;  ///< A closer stands at its end, and none inside it.
  /// How much may still be read in vain. It keeps time linear when many openers start a long, unfinished
  /// expression.
  size_t budget_;
  bool has_reported_budget_ = false;
};

}  // namespace vtc::parse
