#include "exhibits/base/change.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "exhibits/base/state_reader.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int deepest_state = 16;

bool is_deeper_than(const nlohmann::json& value, int depth) {
  return value.is_structured() &&
         (depth == 0 ||
          std::any_of(value.begin(), value.end(), [depth](const nlohmann::json& item) {
            return is_deeper_than(item, depth - 1);
          }));
}

}  // namespace

ExhibitChange param_change(std::string exhibit, std::string_view name, double value) {
  ExhibitChange change{std::move(exhibit)};
  change.values["params"][std::string(name)] = value;
  return change;
}

void check_shape(const ExhibitState& values) {
  if (!values.is_object()) {
    throw CommandError("an exhibit's state must be an object, in { }");
  }
  if (is_deeper_than(values, deepest_state)) {
    throw CommandError(
        fmt::format("an exhibit's state may be nested {} deep at most", deepest_state));
  }
}

void to_json(nlohmann::json& json, const ExhibitChange& change) {
  json = {{"exhibit", change.exhibit},
          {"values", change.values},
          {"from_start", change.from_start},
          {"seconds", change.seconds},
          {"nearest", change.nearest}};
}

void from_json(const nlohmann::json& json, ExhibitChange& change) {
  const StateReader keys(json);
  keys.allow_only({"exhibit", "values", "from_start", "seconds", "nearest"});
  ExhibitChange read{.exhibit = keys["exhibit"].text(),
                     .from_start = keys["from_start"].boolean_or(false),
                     .seconds = keys["seconds"].number_or(0, 0, std::numeric_limits<double>::max()),
                     .nearest = keys["nearest"].boolean_or(false)};
  if (keys["values"]) {
    check_shape(json["values"]);
    read.values = json["values"];
  }
  change = std::move(read);
}

}  // namespace vitrine::exhibits
