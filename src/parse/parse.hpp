// Parses `context.source` into `context.root`. The definition is at the end of grammar/template.y.
#pragma once

#include "parse/interpolation_finder.hpp"

namespace vtc::parse {

/// Memory that is kept between compiles.
struct Scratch {
  html::BalancerScratch balancer;
  std::vector<Interpolation> interpolations;

  void reset() {
    reset_scratch(balancer.attributes);
    reset_scratch(interpolations);
  }
};

void parse_template(Context& context, Scratch& scratch);

}  // namespace vtc::parse
