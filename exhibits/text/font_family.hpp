#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fontconfig/fontconfig.h>

#include "exhibits/text/house_font.hpp"

namespace vitrine::exhibits {

struct FamilyFace {
  std::string file;
  int index = 0;
  int weight = FC_WEIGHT_REGULAR;
  int width = FC_WIDTH_NORMAL;
  bool italic = false;
  bool named = false;  // it is in the very file that the author named
};

/// Of a house typeface: see house_font.hpp. `config` may be null for a file.
std::vector<FamilyFace> faces_of_family(const std::string& font, FcConfig* config);

/// Nothing if the family has no true italic or bold, where one is asked for.
std::optional<FamilyFace> nearest_face(std::vector<FamilyFace> faces, bool bold, bool italic);

}  // namespace vitrine::exhibits
