#include "exhibits/maths/plot/plot_json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace vitrine::exhibits::maths {
namespace {

using nlohmann::json;

/// One value of a description, which knows its place.
class JsonValue {
 public:
  JsonValue(const json& value, PlotPlace place) : value_(value), place_(std::move(place)) {}

  void expect(bool holds, std::string_view what) const {
    if (!holds) {
      throw PlotError(fmt::format("this is not what {} takes; give {}", place_.key, what), place_);
    }
  }

  /// Something that is no list is a list of one.
  std::vector<JsonValue> list() const {
    if (!value_.is_array()) {
      return {*this};
    }
    std::vector<JsonValue> items;
    for (const json& item : value_) {
      items.emplace_back(item, PlotPlace{place_.object, place_.key, items.size()});
    }
    return items;
  }

  template <class Item>
  std::vector<Item> each(Item (JsonValue::*read)() const) const {
    std::vector<Item> items;
    for (const JsonValue& item : list()) {
      items.push_back((item.*read)());
    }
    return items;
  }

  std::string words() const {
    expect(value_.is_string(), "text in quotes");
    return value_.get<std::string>();
  }

  bool flag() const {
    expect(value_.is_boolean(), "true or false");
    return value_.get<bool>();
  }

  std::string formula() const {
    expect(value_.is_string() || value_.is_number(), "a number, or a formula in quotes");
    return value_.is_number() ? fmt::format("{}", value_.get<double>()) : words();
  }

  std::string coordinates() const {
    return fmt::format("{}", fmt::join(each(&JsonValue::formula), ", "));
  }

  /// A list of coordinates needs no brackets to be a vector.
  std::vector<std::string> points() const {
    const bool is_one = value_.is_array() && !value_.empty() && value_[0].is_number();
    return is_one ? std::vector{coordinates()} : each(&JsonValue::coordinates);
  }

  double number() const {
    try {
      return read_constant(formula());
    } catch (const FormulaError& error) {
      throw PlotError(error.what(), {place_.object, place_.key, place_.item, error.position()});
    }
  }

  std::uint32_t color() const {
    const std::string text = value_.is_string() ? words() : "";
    std::uint32_t rgb = 0;
    expect(text.size() == 7 && text[0] == '#' &&
               std::from_chars(text.data() + 1, text.data() + 7, rgb, 16).ptr == text.data() + 7,
           R"(a colour such as "#2F8FE0")");
    return rgb;
  }

  RangeTexts ranges() const {
    if (!value_.is_object()) {
      return {{"", ends()}};
    }
    RangeTexts texts;
    for (const auto& entry : value_.items()) {
      texts[entry.key()] = JsonValue(entry.value(), {place_.object, "range." + entry.key()}).ends();
    }
    return texts;
  }

 private:
  std::array<std::string, 2> ends() const {
    expect(value_.is_array() && value_.size() == 2, "two ends, as in [-2, 2] or [0, '2pi']");
    return {list()[0].formula(), list()[1].formula()};
  }

  const json& value_;
  PlotPlace place_;
};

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

json report_objects(const PlotResult& plot) {
  json objects = json::object();
  for (const ObjectResult& object : plot.objects) {
    json& report = objects[object.id] = {{"kind", key_of(object.kind)}, {"hidden", object.hidden}};
    for (const auto& [name, fact] : object.facts) {
      if (const auto* vector = std::get_if<glm::dvec3>(&fact)) {
        report[name] = std::isfinite(glm::length(*vector))
                           ? json::array({vector->x + 0.0, vector->y + 0.0, vector->z + 0.0})
                           : json();
      } else if (const auto* number = std::get_if<double>(&fact)) {
        report[name] = std::isfinite(*number) ? json(*number + 0.0) : json();
      } else if (const auto* flag = std::get_if<bool>(&fact)) {
        report[name] = *flag;
      } else {
        report[name] = std::get<std::string>(fact);
      }
    }
  }
  return objects;
}

}  // namespace vitrine::exhibits::maths
