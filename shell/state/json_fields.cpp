#include "shell/state/json_fields.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"
#include "exhibits/scene/exhibit.hpp"

namespace vitrine::shell {

using exhibits::CommandError;

double tidy(double value) {
  return std::round(value * 1e9) / 1e9 + 0.0;
}

nlohmann::json eye_json(const camera::Pose& eye) {
  const double yaw = tidy(glm::degrees(camera::wrap_angle(eye.yaw)));
  return {{"x", tidy(eye.position.x)},
          {"y", tidy(eye.position.y)},
          {"z", tidy(eye.position.z)},
          {"yaw", yaw == -180 ? 180 : yaw},
          {"pitch", tidy(glm::degrees(eye.pitch))}};
}

nlohmann::json parse_json(std::string_view text) {
  // Copying and comparing recurse, so depth must be refused before there is a document.
  const auto refuse_depth = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    constexpr int deepest = 32;
    if (depth > deepest) {
      throw CommandError(fmt::format("it nests more than {} deep", deepest));
    }
    return true;
  };
  try {
    return nlohmann::json::parse(text, refuse_depth);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view message = error.what();
    throw CommandError(fmt::format("it is not JSON: {}", message.substr(message.find("] ") + 2)));
  }
}

void JsonField::require(bool holds, std::string_view wanted) const {
  if (!holds) {
    throw CommandError(fmt::format("{} {} {}", name_.empty() ? "the file" : '`' + name_ + '`',
                                   value_ == nullptr ? "is missing, and must be" : "must be",
                                   wanted));
  }
}

const nlohmann::json& JsonField::object() const {
  require(*this && value_->is_object(), "an object");
  return *value_;
}

JsonField JsonField::operator[](const std::string& key) const {
  const auto found = object().find(key);
  return {found == value_->end() ? nullptr : &*found, name_.empty() ? key : name_ + '.' + key};
}

JsonField JsonField::at(std::size_t index) const {
  require(*this && value_->is_array(), "a list");
  return {index < value_->size() ? &(*value_)[index] : nullptr,
          fmt::format("{}[{}]", name_, index)};
}

std::string JsonField::text() const {
  require(*this && value_->is_string(), "text");
  return value_->get<std::string>();
}

bool JsonField::boolean() const {
  require(*this && value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

double JsonField::number(double least, double greatest) const {
  require(*this && value_->is_number() && *value_ >= least && *value_ <= greatest,
          fmt::format("a number from {} to {}", least, greatest));
  return value_->get<double>();
}

std::size_t JsonField::count() const {
  require(*this && value_->is_number_unsigned() && *value_ != 0, "a whole number from 1");
  return value_->get<std::size_t>();
}

std::size_t JsonField::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text());
  require(found != names.end(), fmt::format("one of {}", fmt::join(names, ", ")));
  return found - names.begin();
}

void JsonField::refuse_other_keys(const std::vector<std::string>& known) const {
  for (const auto& item : object().items()) {
    if (std::ranges::count(known, item.key()) == 0) {
      throw CommandError(fmt::format("unknown key \"{}\"; {}", item.key(),
                                     config::suggest_name(item.key(), known)));
    }
  }
}

}  // namespace vitrine::shell
