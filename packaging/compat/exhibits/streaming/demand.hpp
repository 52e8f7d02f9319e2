#pragma once

#include "exhibits/streaming/lod_settings.hpp"

namespace vitrine::exhibits {

using Demand = LodSettings;

}  // namespace vitrine::exhibits
