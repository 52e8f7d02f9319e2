#include "exhibits/maths/plot/plot_json.hpp"

#include <algorithm>

#include "exhibits/maths/plot/json_value.hpp"

namespace vitrine::exhibits::maths {
namespace {

using nlohmann::json;

template <class Member>
using MemberKey = std::pair<std::string_view, Member PlotObject::*>;

// clang-format off
constexpr auto flag_keys = std::to_array<MemberKey<bool>>({
    {"hidden", &PlotObject::hidden}, {"reverse", &PlotObject::reverse}, {"drag", &PlotObject::drag}});
constexpr auto word_keys = std::to_array<MemberKey<std::string>>({
    {"id", &PlotObject::id}, {"label", &PlotObject::label}, {"over", &PlotObject::over},
    {"sample", &PlotObject::sample}});
constexpr auto formula_keys = std::to_array<MemberKey<std::string>>({
    {"point", &PlotObject::point}, {"from", &PlotObject::from}, {"arrows", &PlotObject::arrows},
    {"boxes", &PlotObject::boxes}});
constexpr auto list_keys = std::to_array<MemberKey<std::vector<std::string>>>({
    {"show", &PlotObject::show}, {"domain", &PlotObject::domain},
    {"constraint", &PlotObject::constraint}, {"at", &PlotObject::at}, {"flow", &PlotObject::flow}});
// clang-format on

template <class Table, class Read>
void read_member(const Table& members, std::string_view key, PlotObject& object, Read read) {
  for (const auto& [name, member] : members) {
    if (name == key) {
      object.*member = read();
    }
  }
}

void read_key(std::string_view key, const JsonValue& value, PlotObject& object) {
  read_member(flag_keys, key, object, [&] { return value.flag(); });
  read_member(word_keys, key, object, [&] { return value.words(); });
  read_member(formula_keys, key, object, [&] { return value.coordinates(); });
  read_member(list_keys, key, object,
              [&] { return key == "flow" ? value.points() : value.each(&JsonValue::formula); });
  if (key == "color") {
    object.color = value.color();
  } else if (key == "opacity") {
    const double opacity = value.number();
    value.expect(opacity >= 0 && opacity <= 1, "a number from 0 to 1");
    object.opacity = opacity;
  } else if (key == "range") {
    object.range = value.ranges();
  } else if (key == "levels") {
    object.levels = value.each(&JsonValue::number);
  }
}

std::vector<std::string> read_items(ObjectKind kind, const JsonValue& value) {
  switch (kind) {
    case ObjectKind::segment:
    case ObjectKind::polygon:
      return value.points();
    case ObjectKind::intersect:
    case ObjectKind::region:
    case ObjectKind::solid:
      return value.each(&JsonValue::words);
    default:
      return {value.coordinates()};
  }
}

/// `point` is a key of other kinds too, so it makes a point only on its own.
ObjectKind kind_of_table(const json& table, std::size_t index) {
  std::optional<ObjectKind> found;
  for (std::size_t i = 0; table.is_object() && i < object_keys.size(); ++i) {
    const auto kind = static_cast<ObjectKind>(i);
    if (!table.contains(object_keys[i]) || (found && kind == ObjectKind::point)) {
      continue;
    }
    if (found && found != ObjectKind::point) {
      throw PlotError(fmt::format("an object cannot be both {} and {}; make two objects of it",
                                  key_of(*found), key_of(kind)),
                      {index, std::string(key_of(kind))});
    }
    found = kind;
  }
  if (!found) {
    throw PlotError(fmt::format("this does not say what to draw; give it one of the keys {}",
                                fmt::join(object_keys, ", ")),
                    {index});
  }
  return *found;
}

}  // namespace

std::vector<std::string_view> keys_of(ObjectKind kind) {
  const std::array<std::vector<std::string_view>, object_keys.size()> own{
      {{"reverse", "show", "domain", "point", "levels", "constraint", "at"},
       {"drag"},
       {"reverse", "from"},
       {"reverse"},
       {"reverse"},
       {"reverse"},
       {"show", "point", "flow", "arrows"},
       {"reverse"},
       {"reverse", "show", "at", "point"},
       {"boxes", "sample"},
       {"over"},
       {"reverse", "over"},
       {"reverse", "over"}}};
  std::vector<std::string_view> keys{key_of(kind), "id",     "color", "opacity",
                                     "label",      "hidden", "range"};
  std::ranges::copy(own.at(static_cast<std::size_t>(kind)), std::back_inserter(keys));
  return keys;
}

PlotObject object_from_json(const json& table, std::size_t index) {
  PlotObject object{.kind = kind_of_table(table, index)};
  const std::vector<std::string_view> known = keys_of(object.kind);
  for (const auto& entry : table.items()) {
    const JsonValue value(entry.value(), {index, entry.key()});
    if (entry.key() == known[0]) {
      object.items = read_items(object.kind, value);
    } else if (std::ranges::count(known, entry.key()) > 0) {
      read_key(entry.key(), value, object);
    } else {
      throw PlotError(
          fmt::format(R"("{}" does not go with {}; remove it, or use one of {})", entry.key(),
                      known[0], fmt::join(known.begin() + 1, known.end(), ", ")),
          {index, entry.key()});
    }
  }
  return object;
}

json object_to_json(const PlotObject& object) {
  json table = json::object();
  const PlotObject plain;
  const auto write = [&](const auto& members) {
    for (const auto& [key, member] : members) {
      if (object.*member != plain.*member) {
        table[std::string(key)] = object.*member;
      }
    }
  };
  write(flag_keys);
  write(word_keys);
  write(formula_keys);
  write(list_keys);
  table[std::string(key_of(object.kind))] =
      object.items.size() == 1 ? json(object.items[0]) : json(object.items);
  if (object.color) {
    table["color"] = fmt::format("#{:06X}", *object.color);
  }
  if (object.opacity) {
    table["opacity"] = *object.opacity;
  }
  if (!object.levels.empty()) {
    table["levels"] = object.levels;
  }
  for (const auto& [variable, ends] : object.range) {
    (object.range.size() == 1 && variable.empty() ? table["range"] : table["range"][variable]) =
        json::array({ends[0], ends[1]});
  }
  return table;
}

PlotDescription description_from_json(const json& exhibit) {
  PlotDescription description;
  const auto value_of = [&](const char* key) {
    return JsonValue(exhibit[key], {std::nullopt, key});
  };
  if (exhibit.contains("draw")) {
    value_of("draw").expect(exhibit["draw"].is_array() && !exhibit.contains("formula"),
                            "a list of objects, with any formula among them");
    for (const json& table : exhibit["draw"]) {
      description.objects.push_back(object_from_json(table, description.objects.size()));
    }
  } else if (exhibit.contains("formula")) {
    json table = json::object();
    for (const std::string_view key : keys_of(ObjectKind::formula)) {
      if (key != "id" && exhibit.contains(key)) {
        table[std::string(key)] = exhibit[std::string(key)];
      }
    }
    description.objects = {object_from_json(table, 0)};
    description.lone_formula = true;
  }
  if (exhibit.contains("range") && !description.lone_formula) {
    description.range = value_of("range").ranges();
  }
  if (exhibit.contains("resolution")) {
    description.resolution =
        static_cast<int>(std::clamp(value_of("resolution").number(), -1e6, 1e6));
  }
  if (exhibit.contains("params")) {
    value_of("params").expect(exhibit["params"].is_object(), "a value for each name");
    for (const auto& entry : exhibit["params"].items()) {
      const json& slider = entry.value();
      const JsonValue value(slider.contains("value") ? slider["value"] : slider,
                            {std::nullopt, "params." + entry.key()});
      description.params[entry.key()] =
          slider.is_object() && !slider.contains("value") ? 1 : value.number();
    }
  }
  return description;
}

}  // namespace vitrine::exhibits::maths
