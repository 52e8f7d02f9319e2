#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/language/language.hpp"
#include "exhibits/language/prompts.hpp"
#include "exhibits/scene/description.hpp"
#include "exhibits/text/card.hpp"

// What a handout says, before it is written as a page.
namespace vitrine::exhibits {

struct Still {
  std::string address;  // from the page
  glm::ivec2 size{0};
  std::string alt;
};

/// An exhibit, or a step of a tour.
struct HandoutEntry {
  std::string anchor;
  std::string kicker;  // a line above the title
  Caption caption;
  bool is_wall_text = false;
  Still still;
  Description description;
  std::string transcript;
  bool is_lettering = false;       // which is not in the contents, and needs no title and no still
  bool notes_are_in_still = true;  // unlike a film's length
};

/// A scene, one of its rooms, or a tour.
struct HandoutSection {
  std::string anchor;
  bool is_tour = false;
  std::string title;
  std::string text;
  std::optional<Still> overview;
  std::vector<HandoutEntry> entries;
  std::string kicker;  // a line above the title
};

struct HandoutLogo {
  Still picture;
  bool needs_dark_ground = false;
};

struct Handout {
  std::string title;
  std::string text;
  Still cover;
  Language language;
  Prompts prompts;
  std::vector<HandoutSection> sections;
  std::optional<HandoutLogo> logo;
  std::optional<std::uint32_t> accent;  // 0xRRGGBB
};

}  // namespace vitrine::exhibits
