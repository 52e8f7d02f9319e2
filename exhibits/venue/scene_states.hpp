#pragma once

#include <map>
#include <string>
#include <vector>

#include "exhibits/base/state_merging.hpp"
#include "exhibits/venue/built_scene.hpp"

// The states of a scene's exhibits, for the Venue.
namespace vitrine::exhibits {

/// Every change from outside an exhibit comes through here. Throws CommandError.
void apply_to(BuiltScene& scene, BuiltExhibit& built, const ExhibitChange& change);

nlohmann::json states_of(BuiltScene& scene);
std::vector<std::string> restore_states(BuiltScene& scene, const nlohmann::json& states);

// Before and after a reload.
void note_carried(BuiltScene& scene, std::map<std::string, CarriedState>& carried);
void put_back_carried(BuiltScene& scene, const std::map<std::string, CarriedState>& carried);

}  // namespace vitrine::exhibits
