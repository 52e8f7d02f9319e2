#include "exhibits/surface/draw_keys.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/names.hpp"
#include "exhibits/maths/plot/plot.hpp"
#include "exhibits/maths/plot/plot_json.hpp"
#include "exhibits/surface/formula_values.hpp"
#include "exhibits/surface/plot_description.hpp"
#include "exhibits/surface/typed_objects.hpp"
#include "exhibits/text/latex/latex.hpp"

namespace vitrine::exhibits {
namespace {

/// What has no place in JSON, such as a date, becomes null, which the maths layer refuses.
nlohmann::json json_of(const config::Value& value) {
  if (value.is_bool()) {
    return value.boolean().value_or(false);
  }
  if (value.is_number()) {
    return value.number({-largest_quantity, largest_quantity}).value_or(1);
  }
  if (value.is_text()) {
    return value.formula().value_or("1");
  }
  nlohmann::json whole;
  if (value.is_table()) {
    const config::Table table = value.table();
    whole = nlohmann::json::object();
    for (const std::string& key : table.keys()) {
      whole[config::lower_case(key)] = json_of(table[key]);
    }
  } else if (value.is_list()) {
    whole = nlohmann::json::array();
    for (const config::Value& item : value.list()) {
      whole.push_back(json_of(item));
    }
  }
  return whole;
}

bool is_key_of_some_object(std::string_view key) {
  for (std::size_t kind = 0; kind < maths::object_keys.size(); ++kind) {
    if (std::ranges::count(maths::keys_of(static_cast<maths::ObjectKind>(kind)), key) > 0) {
      return true;
    }
  }
  return false;
}

/// A key of no object is left unread, to be reported with the nearest that this one has.
maths::PlotObject read_object(const config::Table& table, std::size_t index) {
  nlohmann::json keys = nlohmann::json::object();
  for (const std::string& written : table.keys()) {
    const std::string key = config::lower_case(written);
    if (key == "label") {
      const std::string label = table[key].prose().value_or("");
      warn_of_latex(table[key], label);
      keys[key] = label;
    } else if (key == "id" || key == "over") {
      keys[key] = config::trimmed(table[key].as_text().value_or(""));
    } else if (is_key_of_some_object(key)) {
      keys[key] = json_of(table[key]);
    }
  }
  maths::PlotObject object = maths::object_from_json(keys, index);
  for (const std::string_view key : maths::keys_of(object.kind)) {
    table[key];
  }
  return object;
}

void report_plot_error(const config::Table& exhibit, const maths::PlotError& error) {
  const maths::PlotPlace& place = error.place();
  const std::vector<config::Value> objects = exhibit["draw"].list();
  config::Value value =
      place.object && *place.object < objects.size() ? objects[*place.object] : exhibit["draw"];
  const std::size_t dot = std::min(place.key.find('.'), place.key.size());
  const std::string key = place.key.substr(0, dot);
  if (!key.empty() && (!place.object || value.is_table())) {
    const config::Value member = place.object ? value.table()[key] : exhibit[key];
    value = member ? member : value;
    if (dot < place.key.size() && value.is_table()) {
      value = value.table()[place.key.substr(dot + 1)];
    }
  }
  // Under these keys a list holds the coordinates of one thing.
  constexpr auto of_coordinates =
      std::to_array<std::string_view>({"formula", "point", "vector", "field", "from"});
  if (value.is_list() && !key.empty() && std::ranges::count(of_coordinates, key) == 0 &&
      place.item < value.list().size()) {
    value = value.list()[place.item];
  }
  if (place.character > 0 && !value.is_table()) {
    report_formula_error(value, {error.what(), place.character}, exhibit.diagnostics());
  } else {
    value.error(error.what());
  }
}

void refuse_keys_of_one_formula(const config::Table& exhibit) {
  if (exhibit["formula"]) {
    exhibit["formula"].error(
        "an exhibit has a `formula` or a `draw` list; move this into the list, as { formula = ... "
        "}");
  }
  for (const char* key : {"show", "domain", "constraint", "levels", "point", "at", "colors"}) {
    if (exhibit[key]) {
      exhibit[key].error(fmt::format("with `draw`, each object has its own `{}`; move this there",
                                     key == std::string_view("colors") ? "color" : key));
    }
  }
}

}  // namespace

std::optional<SurfaceState> read_objects(const config::Table& exhibit, SurfaceSpec& spec) {
  refuse_keys_of_one_formula(exhibit);
  const std::vector<config::Value> items = exhibit["draw"].list();
  if (items.empty() && !spec.editable) {
    exhibit["draw"].error(
        "there is nothing to draw; add an object, such as { formula = 'z = x y' }");
    return std::nullopt;
  }
  bool readable = true;
  const auto attempt = [&](const auto& read) {
    try {
      read();
    } catch (const maths::PlotError& error) {
      report_plot_error(exhibit, error);
      readable = false;
    }
  };
  attempt([&] {
    if (exhibit["range"]) {
      spec.plot_range = maths::description_from_json({{"range", json_of(exhibit["range"])}}).range;
    }
  });
  std::vector<maths::PlotObject> list;
  for (std::size_t index = 0; index < items.size(); ++index) {
    attempt([&] {
      if (items[index].is_table()) {
        list.push_back(read_object(items[index].table(), index));
      } else if (const std::optional<std::string> text = items[index].formula(); text && readable) {
        list = with_typed_object(spec, with_objects(spec, spec.initial, list), *text).objects.list;
      } else {
        readable = false;
      }
    });
  }
  std::optional<SurfaceState> state;
  if (readable) {
    attempt([&] {
      state = with_objects(spec, spec.initial, list);
      for (const maths::PlotError& fault :
           maths::outline_plot(description_of(spec, *state), plot_state_of(spec, *state)).faults) {
        report_plot_error(exhibit, fault);
      }
    });
  }
  return state;
}

}  // namespace vitrine::exhibits
