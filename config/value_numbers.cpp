// The getters of a Value that yield numbers.

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "config/lengths.hpp"
#include "config/names.hpp"
#include "config/node.hpp"
#include "config/table.hpp"

namespace vitrine::config {
namespace {

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    std::string_view part = trimmed(text.substr(0, end));
    part.remove_suffix(part.ends_with(',') ? 1 : 0);
    if (!part.empty()) {
      parts.push_back(part);
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

// "1,5; 2", "1,5 2", "[1.5, 2]" and "1.5,2" are all the same pair.
std::vector<std::shared_ptr<Node>> numbers_in_cell(const Node& cell, std::size_t count) {
  std::vector<std::string_view> parts = split_at(cell.text, "[](); \t");
  if (parts.size() != count) {
    parts = split_at(cell.text, "[](); \t,");
  }
  std::vector<std::shared_ptr<Node>> items;
  items.reserve(parts.size());
  for (const std::string_view part : parts) {
    items.push_back(std::make_shared<Node>(
        Node{.type = Node::Type::cell, .place = cell.place, .text = std::string(part)}));
  }
  return items;
}

}  // namespace

std::optional<double> Value::number(Bounds bounds) const {
  if (!is_number()) {
    const std::string written = is_text() ? layers_[0]->text : "";
    if (parse_number(written)) {
      return expected("the number without quotes");
    }
    return expected(written.find(',') == std::string::npos
                        ? "a number"
                        : "a number with a decimal point and no commas, as in 1250 or 1.25");
  }
  const Node& node = *layers_[0];
  const double value =
      node.type == Node::Type::cell ? parse_number_with_comma(node.text).value_or(0) : node.number;
  if (!std::isfinite(value)) {
    return expected("a finite number");
  }
  if (!bounds.contains(value)) {
    return expected("a number that is " + to_string(bounds));
  }
  return value;
}

std::optional<int> Value::integer(Bounds bounds) const {
  const std::optional<double> value =
      number({std::max<double>(bounds.least, std::numeric_limits<int>::min()),
              std::min<double>(bounds.greatest, std::numeric_limits<int>::max())});
  if (!value) {
    return std::nullopt;
  }
  if (*value != std::floor(*value)) {
    return expected("a whole number");
  }
  return static_cast<int>(*value);
}

std::optional<double> Value::length(Bounds bounds, double most_without_unit) const {
  note_use(KeyUse::length);
  const bool in_cell = *this && layers_[0]->type == Node::Type::cell;
  if (!is_text() || (!in_cell && parse_number(layers_[0]->text))) {
    return number(bounds);
  }
  const std::string& written = layers_[0]->text;
  const std::optional<double> plain = in_cell ? parse_number_with_comma(written) : std::nullopt;
  const std::optional<double> metres = plain ? plain : parse_length(written);
  if (!metres) {
    return expected(fmt::format(
        R"(one length{}, as in 0.445 (metres), "44.5 cm" or "17 1/2 in")",
        written.find(',') == std::string::npos ? "" : " with no commas between thousands"));
  }
  const std::string with_unit = fmt::format("add its unit, as in \"{} cm\"", written);
  if (!bounds.contains(*metres)) {
    return expected(fmt::format("a length that is {} m{}", to_string(bounds),
                                plain && *plain > bounds.greatest ? ", or " + with_unit : ""));
  }
  if (plain && *plain > most_without_unit) {
    warning(fmt::format("\"{}\" is taken as {} metres; {} or \"{} m\"", key_, written, with_unit,
                        written));
  }
  return metres;
}

std::optional<std::vector<double>> Value::numbers(std::size_t count, Bounds bounds,
                                                  KeyUse use) const {
  if (!*this) {
    return std::nullopt;
  }
  const Node& node = *layers_[0];
  const Layers items = node.type == Node::Type::cell ? numbers_in_cell(node, count) : node.children;
  if (is_table() || items.size() != count) {
    return expected(fmt::format("{} numbers{}, as in {}", count,
                                items.size() > count ? " with decimal points, not commas" : "",
                                count == 2 ? "[1.5, 2]" : "[1.5, 2, 0]"));
  }
  std::vector<double> values;
  for (const std::shared_ptr<Node>& item : items) {
    const Value part({item}, key_, node.place, *diagnostics_);
    if (const auto value = use == KeyUse::length ? part.length(bounds) : part.number(bounds)) {
      values.push_back(*value);
    }
  }
  return values.size() == count ? std::optional(values) : std::nullopt;
}

std::optional<glm::dvec2> Value::pair(Bounds bounds) const {
  const auto values = numbers(2, bounds);
  return values ? std::optional(glm::dvec2((*values)[0], (*values)[1])) : std::nullopt;
}

std::optional<glm::dvec2> Value::length_pair(Bounds bounds) const {
  const auto values = numbers(2, bounds, KeyUse::length);
  return values ? std::optional(glm::dvec2((*values)[0], (*values)[1])) : std::nullopt;
}

std::optional<glm::dvec3> Value::triple(Bounds bounds) const {
  const auto values = numbers(3, bounds);
  return values ? std::optional(glm::dvec3((*values)[0], (*values)[1], (*values)[2]))
                : std::nullopt;
}

}  // namespace vitrine::config
