#include "exhibits/base/state_reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "exhibits/base/change.hpp"

namespace vitrine::exhibits {

StateError::StateError(const std::string& message, std::vector<std::string> keys)
    : CommandError(message),
      keys_(std::make_shared<const std::vector<std::string>>(std::move(keys))) {}

StateReader::StateReader(const ExhibitChange& change)
    : value_(&change.values), nearest_(change.nearest) {}

bool StateReader::is_null() const {
  return value_ != nullptr && value_->is_null();
}

StateReader StateReader::operator[](std::string_view key) const {
  StateReader member = *this;
  member.keys_.emplace_back(key);
  if (value_ != nullptr) {
    expect(value_->is_object(), "an object, in { }");
    const auto found = value_->find(member.keys_.back());
    member.value_ = found == value_->end() ? nullptr : &*found;
  }
  return member;
}

std::vector<std::string> StateReader::keys() const {
  std::vector<std::string> names;
  if (value_ != nullptr) {
    expect(value_->is_object(), "an object, in { }");
    for (const auto& member : value_->items()) {
      names.push_back(member.key());
    }
  }
  return names;
}

void StateReader::allow_only(std::initializer_list<std::string_view> known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::find(known, key) != known.end()) {
      continue;
    }
    (*this)[key].refuse(key == "params" ? has_no_parameters
                                        : fmt::format(R"(there is no key "{}"; use "{}")", key,
                                                      fmt::join(known, R"(", ")")));
  }
}

std::vector<StateReader> StateReader::list(std::size_t fewest, std::size_t most) const {
  expect(
      value_ != nullptr && value_->is_array() && value_->size() >= fewest && value_->size() <= most,
      fmt::format("a list of {}{} items", fewest == most ? "" : "at most ", most));
  std::vector<StateReader> items(value_->size(), *this);
  for (std::size_t index = 0; index < items.size(); ++index) {
    items[index].value_ = &(*value_)[index];
  }
  return items;
}

std::string StateReader::text() const {
  expect(value_ != nullptr && value_->is_string(), "text");
  return value_->get<std::string>();
}

bool StateReader::boolean() const {
  expect(value_ != nullptr && value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

double StateReader::number() const {
  expect(value_ != nullptr && value_->is_number(), "a number");
  return value_->get<double>();
}

double StateReader::number(double min, double max) const {
  const double value = nearest_ ? std::min(std::max(number(), min), max) : number();
  if (std::isnan(value) || value < min || value > max) {
    expect(false, fmt::format("a number from {} to {}", min, max));
  }
  return value;
}

void StateReader::refuse(const std::string& message) const {
  throw StateError(message, keys_);
}

void StateReader::expect(bool holds, std::string_view what) const {
  if (!holds) {
    refuse(keys_.empty() ? fmt::format("expected {}", what)
                         : fmt::format("expected {} for `{}`", what, fmt::join(keys_, ".")));
  }
}

}  // namespace vitrine::exhibits
