#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

enum class Theme {
  light,  // dark ink on warm white, for the gallery
  dark,   // pale ink on slate, for dusk
};

/// Linear colours. Both inks have a contrast of at least 4.5:1 with the ground.
struct Palette {
  glm::vec4 ground;
  glm::vec4 ink;
  glm::vec4 quiet_ink;
  glm::vec4 rule;
};

Palette palette_of(Theme theme);

/// Lengths are in metres.
struct CardStyle {
  float width = 0.6F;
  float text_size = 0.03F;  // of the smallest text; titles and margins grow with it
  float max_height = 0;     // the text is cut short with an ellipsis to keep to it; 0 is no limit
  Theme theme = Theme::light;
  bool backed = true;  // without its card, the text is lettering for a wall
  FontName font;

  bool operator==(const CardStyle&) const = default;
};

/// Text on an unlit card, centred on the origin and facing +Z. Its back is at z = 0.
struct Card {
  std::vector<render::Part> parts;  // the card itself comes first, if it is backed
  glm::vec2 size{0};
  float thickness = 0;
  float smallest_text = 0;  // for reading_distance()
  bool shortened = false;
};

/// Whatever is empty is left out.
struct Caption {
  std::string title;
  std::string maker;
  std::string date;
  std::string text;
  std::string credit;
  std::string medium;
  std::string dimensions;
  std::string number;  // in the collection
  std::string rights;

  bool operator==(const Caption&) const = default;
};

/// How much of its caption the label of a piece shows.
enum class LabelLength {
  none,
  brief,  // all but the text
  full,
};

/// A notice: a title over a few words. An empty caption gives a card with no parts and no size.
Card placard(const Typesetter& typesetter, const Caption& caption, const CardStyle& style);

/// A panel of Markdown under a title, which may be empty.
Card text_panel(const Typesetter& typesetter, std::string_view title, std::string_view text,
                const CardStyle& style);

}  // namespace vitrine::exhibits
