#pragma once

#include "exhibits/maths/integration/integrals.hpp"
#include "exhibits/maths/integration/site_set.hpp"

namespace vitrine::exhibits::maths::integration {

struct Clipped {
  SiteSet set;
  bool cut_off = false;
};

/// The sites of a domain of at most one equation, with a condition for each side of the box that
/// cuts some of it off.
Clipped clip_to_box(const Domain& domain);

}  // namespace vitrine::exhibits::maths::integration
