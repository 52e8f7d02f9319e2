#pragma once

#include <memory>
#include <new>

#include <spng.h>

namespace vitrine::exhibits {

using PngContext = std::unique_ptr<spng_ctx, void (*)(spng_ctx*)>;

inline PngContext make_png_context(int flags) {
  PngContext context(spng_ctx_new(flags), spng_ctx_free);
  if (!context) {
    throw std::bad_alloc();
  }
  return context;
}

}  // namespace vitrine::exhibits
