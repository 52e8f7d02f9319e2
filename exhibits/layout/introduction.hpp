#pragma once

#include "exhibits/layout/layout.hpp"

namespace vitrine::exhibits {

/// Has the visit open facing `introduction`, on foot and in orbit, from where all of it is seen. An
/// author's own position for the visitor is kept, and with a yaw nothing changes.
void open_facing(const Berth& introduction, const Brief& brief, Layout& layout);

}  // namespace vitrine::exhibits
