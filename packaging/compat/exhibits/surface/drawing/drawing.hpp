#pragma once

#include "exhibits/surface/drawing/drawing.hpp"
#include "packaging/compat/exhibits/maths/meshing/thread_pool.hpp"

namespace vitrine::exhibits {

struct Studio {
  std::shared_ptr<const SurfaceSpec> spec;
  const Typesetter& typesetter;
  Theme theme = Theme::dark;
  std::shared_ptr<maths::ThreadPool> pool;

  operator PlotContext() const { return {spec, typesetter, theme, pool}; }
};

}  // namespace vitrine::exhibits
