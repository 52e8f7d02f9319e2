#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/text/rich_text.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Text in the XY plane, facing +Z, with +Y up.
struct TextBlock {
  std::vector<render::Part> parts;  // none where there is nothing to see
  TextExtent extent;
};

/// Shapes, wraps and draws text in any script that an installed font covers. It keeps the fonts and
/// the glyphs it has drawn, so make one and share it: any thread may call it. What it returns
/// does not depend on its staying alive.
class Typesetter {
 public:
  /// The most bytes of text that one block shows. The rest becomes an ellipsis.
  static constexpr std::size_t max_bytes = 20'000;

  /// Throws std::runtime_error, saying what to install, where the system has no font at all.
  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  TextBlock set(const RichText& text, const TextLayout& layout) const;
  TextBlock set(std::string_view text, const TextLayout& layout, const TextStyle& style = {}) const;

  /// The extent that set() would give, without drawing.
  TextExtent measure(const RichText& text, const TextLayout& layout) const;
  TextExtent measure(std::string_view text, const TextLayout& layout,
                     const TextStyle& style = {}) const;

  /// The visible characters that no installed font has, each once, in order of appearance.
  std::u32string missing_characters(std::string_view text) const;

 private:
  struct Workshop;
  std::unique_ptr<Workshop> workshop_;
};

/// The farthest distance from which text of `size` is 14 pixels high in a picture of 720 lines that
/// spans `vertical_fov` radians.
float reading_distance(float size, float vertical_fov);

}  // namespace vitrine::exhibits
