#pragma once

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "exhibits/maths/plot/description.hpp"

namespace vitrine::exhibits::maths {

/// One value of a description, which knows its place. Each getter throws PlotError.
class JsonValue {
 public:
  JsonValue(const nlohmann::json& value, PlotPlace place)
      : value_(value), place_(std::move(place)) {}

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
    for (const nlohmann::json& item : value_) {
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

  const nlohmann::json& value_;
  PlotPlace place_;
};

}  // namespace vitrine::exhibits::maths
