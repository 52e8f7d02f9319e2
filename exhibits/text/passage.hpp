#pragma once

#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {

/// A paragraph in a column of text. Lengths are in ems of the column's smallest text.
struct Passage {
  RichText text;
  float gap_above = 0;
  float line_spacing = 1.42F;
  float indent = 0;
  std::string marker;  // of an item, which hangs in its indent
  bool is_title = false;
};

/// What these give takes its ink and its typeface from `style`. No passage is too long for the
/// typesetter.
std::vector<Passage> passages_of_markdown(std::string_view text, const CardStyle& style,
                                          std::size_t wrapped_from = 0);

/// The lines of a caption in the order in which a museum sets them.
struct CaptionPassages {
  std::vector<Passage> head;  // maker, title, date, medium and dimensions
  std::vector<Passage> text;
  std::vector<Passage> foot;  // credit, number and rights
};

CaptionPassages caption_passages(const Caption& caption, const CardStyle& style);

/// Sets passages in a column `style.width` wide, with no margins.
class PassageSetter {
 public:
  PassageSetter(const Typesetter& typesetter, CardStyle style)
      : typesetter_(typesetter), style_(std::move(style)) {}

  /// Without its gap.
  float height_of(const Passage& passage) const;
  /// Down and to the right from the origin. A `max_height` of 0 is no limit.
  TextBlock set(const Passage& passage, float max_height = 0) const;
  /// A title gives up its size, down to that of the smallest text, rather than break a word.
  Passage with_words_whole(Passage passage) const;

 private:
  TextLayout layout_of(const Passage& passage) const;

  const Typesetter& typesetter_;
  CardStyle style_;
};

std::string plain_text(const Passage& passage);

}  // namespace vitrine::exhibits
