#pragma once

#include <array>
#include <vector>

#include "exhibits/plan/props.hpp"
#include "exhibits/scene/node.hpp"
#include "exhibits/stage/light/light_field.hpp"

namespace vitrine::exhibits {

/// One model of each kind of prop, which all its instances share.
class PropModels {
 public:
  PropModels();

  Node node_of(const Prop& prop) const;

 private:
  std::array<std::vector<render::Part>, 4> parts_;  // by kind
};

/// How far a prop lights or shades what is round it.
inline constexpr float prop_light_reach = 2.6F;

/// Adds what a prop does to the baked light.
void add_prop_light(const Prop& prop, std::vector<Lamp>& lamps, std::vector<Occluder>& occluders);

}  // namespace vitrine::exhibits
