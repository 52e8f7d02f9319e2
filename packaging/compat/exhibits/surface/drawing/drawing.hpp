#pragma once

#include "exhibits/surface/drawing/drawing.hpp"

namespace vitrine::exhibits {

using Studio = PlotContext;

}  // namespace vitrine::exhibits
