#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/layout/layout.hpp"

namespace vitrine::exhibits {

/// Where a layout once put an exhibit, or the group that the exhibit speaks for.
struct KeptPlace {
  Placement placement;
  bool cramped = false;
};

/// What a layout once came to, written down so that one piece can change while the rest stays.
struct KeptArrangement {
  std::optional<glm::vec2> floor_size;
  std::map<std::string, KeptPlace, std::less<>> places;  // by id
  std::vector<Furniture> furniture;                      // benches and partitions
  std::optional<TitleBerth> title;
  std::vector<Placement> maps;
};

}  // namespace vitrine::exhibits
