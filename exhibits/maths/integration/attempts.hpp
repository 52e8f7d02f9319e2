#pragma once

#include <functional>

#include "exhibits/maths/integration/integrals.hpp"
#include "exhibits/maths/integration/sweep.hpp"

namespace vitrine::exhibits::maths::integration {

/// Works an integral under ever finer plans, while the work that it is allowed lasts. That work is
/// shared with the other `summands`. The error is infinite if no plan could be carried through.
Tally best_attempt(const std::function<Tally(Plan&)>& attempt, Effort effort, std::size_t summands);

}  // namespace vitrine::exhibits::maths::integration
