#pragma once

#include <nlohmann/json.hpp>

#include "shell/web/wasm/camera/walker.hpp"

// Reads what src/walker.ts sends.
namespace vitrine::web {

using Json = nlohmann::json;

glm::dvec2 pair_of(const Json& numbers);
glm::dvec3 triple_of(const Json& numbers);
/// Of a manifest's scene.
Ground ground_of(const Json& scene);
exhibits::GlideRequest glide_of(const Json& request);
shell::Input input_of(const Json& frame);
void choose_setting(config::Settings& settings, const std::string& name, double value,
                    config::SettingLayer layer);

}  // namespace vitrine::web
