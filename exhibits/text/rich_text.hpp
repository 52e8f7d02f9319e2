#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

enum class Typeface {
  sans,   // labels and the interface
  serif,  // titles
  mono,   // the console and formula fields, where `$` is only itself
  math,   // formulas
};

enum class Baseline { normal, raised, lowered };

/// A house typeface: an installed family, or the path of a font file.
class FontName {
 public:
  FontName() = default;
  FontName(const std::string& name) : letters_(name.begin(), name.end()) {}
  FontName(const char* name) : FontName(std::string(name)) {}

  std::string_view text() const { return {letters_.data(), letters_.size()}; }
  bool operator==(const FontName&) const = default;

 private:
  // A std::string would keep the styles that hold this from being constexpr.
  std::vector<char> letters_;
};

struct TextStyle {
  Typeface face = Typeface::sans;
  bool bold = false;
  bool italic = false;
  Baseline baseline = Baseline::normal;  // raised and lowered text is also smaller
  float scale = 1;                       // of the layout's size
  std::optional<glm::vec4> color;        // linear; without it, the layout's
  float rise = 0;                        // in the layout's ems, on top of what `baseline` gives
  bool tabular_figures = false;          // so that a changing number does not shake
  FontName font;                         // comes before `face`
};

/// UTF-8 in one style. A line feed ends a paragraph, and a bad byte shows as U+FFFD. LaTeX
/// between dollar signs is set as a formula: see `split_at_formulas`.
struct TextRun {
  std::string text;
  TextStyle style;
};

using RichText = std::vector<TextRun>;

/// `start` and `end` follow each paragraph's direction: Arabic starts on the right.
enum class Align { start, centre, end };

/// How text is set. Lengths are in any one unit: metres in the world, pixels in the overlay.
struct TextLayout {
  float size = 1;  // of the em
  glm::vec4 color{1};
  float width = 0;  // lines wrap at this, and the block is this wide; 0 fits the longest line
  float max_height =
      0;  // what does not fit ends in an ellipsis, after one line at least; 0 is none
  Align align = Align::start;
  /// The point of the block that lies at the origin: (0, 0) is its top left, (1, 1) its bottom
  /// right.
  glm::vec2 anchor{0};
  float line_spacing = 1.35F;  // in ems; capitals are centred in their line
};

struct TextExtent {
  glm::vec2 size{0};
  float longest_line = 0;
  int lines = 0;
  bool shortened = false;  // by `max_height`
};

}  // namespace vitrine::exhibits
