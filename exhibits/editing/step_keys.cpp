#include "exhibits/editing/step_keys.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

namespace vitrine::exhibits {
namespace {

// Nulls are left out of a table. Numbers are not rounded, since one may be the end of its slider.
config::TomlValue toml_of(const nlohmann::json& value) {
  if (value.is_string()) {
    return config::TomlValue::text(value.get<std::string>());
  }
  if (!value.is_structured()) {
    return value.is_boolean() ? config::TomlValue::boolean(value.get<bool>())
                              : config::TomlValue::number(value.get<double>());
  }
  config::TomlValue whole = value.is_array() ? config::TomlValue::list({}) : config::TomlValue();
  for (const auto& item : value.items()) {
    if (value.is_array()) {
      whole.items.push_back(toml_of(item.value()));
    } else if (!item.value().is_null()) {
      whole.add(item.key(), toml_of(item.value()));
    }
  }
  return whole;
}

nlohmann::json part_of(const nlohmann::json& state, const std::string& key) {
  return state.is_object() ? state.value(key, nlohmann::json()) : nlohmann::json();
}

void add_plot_keys(const nlohmann::json& state, const nlohmann::json& inherited,
                   config::TomlValue& step) {
  const auto differs = [&](const char* key) {
    return !part_of(state, key).empty() && state[key] != part_of(inherited, key);
  };
  for (const char* key : {"formula", "params", "camera"}) {
    if (differs(key)) {
      step.add(key, toml_of(state[key]));
    }
  }
  for (const char* key : {"show", "levels"}) {
    if (state[key] != part_of(inherited, key)) {
      step.add(key, toml_of(state[key]));
    }
  }
  const auto point_in = [](const nlohmann::json& each) {
    nlohmann::json point = nlohmann::json::array();
    for (const char* axis : {"point.x", "point.y", "point.z"}) {
      if (const nlohmann::json value = part_of(part_of(each, "dials"), axis); value.is_number()) {
        point.push_back(value);
      }
    }
    return point;
  };
  if (point_in(state).size() > 1 && point_in(state) != point_in(inherited)) {
    step.add("point", toml_of(point_in(state)));
  }
  const auto is_from_the_top = [](const nlohmann::json& each) {
    return part_of(part_of(each, "dials"), "view.top") > 0.5;
  };
  if (is_from_the_top(state) != is_from_the_top(inherited) ||
      (is_from_the_top(state) && differs("camera"))) {
    step.add("view", config::TomlValue::text(is_from_the_top(state) ? "top" : "front"));
  }
  const nlohmann::json hidden = part_of(state, "hidden");
  for (const bool hides : {false, true}) {
    config::TomlValue ids = config::TomlValue::list({});
    for (const auto& object : hidden.items()) {
      if (object.value() == hides &&
          part_of(part_of(inherited, "hidden"), object.key()) == !hides) {
        ids.items.push_back(config::TomlValue::text(object.key()));
      }
    }
    if (!ids.items.empty()) {
      step.add(hides ? "hide" : "reveal", std::move(ids));
    }
  }
}

}  // namespace

void add_state_keys(std::string_view kind, const nlohmann::json& state,
                    const nlohmann::json& inherited, config::TomlValue& step) {
  if (state.contains("show") && state.contains("levels")) {
    add_plot_keys(state, inherited, step);
    return;
  }
  const nlohmann::json params = part_of(state, "params");
  const bool has_note_open = part_of(params, "annotation") > 0;
  if (has_note_open) {
    step.add("annotation", toml_of(params["annotation"]));
  } else if (kind == "picture" && !part_of(state, "zoom").is_null()) {
    step.add("zoom", toml_of(state["zoom"]));
  }
  if (params.contains("page")) {
    step.add("page", toml_of(params["page"]));
  }
  if (params.contains("position")) {
    step.add("position",
             config::TomlValue::number(std::floor(params["position"].get<double>() * 10) / 10));
  }
  // No step inherits these, and the colour is on unless one says otherwise.
  for (const char* key : {"tool", "tape", "slice", "lamp", "color"}) {
    if (!part_of(state, key).is_null() && state[key] != true) {
      step.add(key, toml_of(state[key]));
    }
  }
}

}  // namespace vitrine::exhibits
