#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "camera/pose.hpp"

namespace vitrine::shell {

/// Without the noise that radians leave in the last digits, and without a negative zero.
double tidy(double value);
/// `x`, `y` and `z`, and `yaw` and `pitch` in degrees.
nlohmann::json eye_json(const camera::Pose& eye);

inline nlohmann::json or_null(const std::optional<std::string>& text) {
  return text ? nlohmann::json(*text) : nlohmann::json(nullptr);
}

/// Throws CommandError, with the line and the column.
nlohmann::json parse_json(std::string_view text);

/// A value in a document, which must outlive it. Asking for what it is not throws a CommandError
/// that names it.
class JsonField {
 public:
  explicit JsonField(const nlohmann::json& document) : value_(&document) {}

  /// Whether it is there, and is not null.
  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  JsonField operator[](const std::string& key) const;
  JsonField at(std::size_t index) const;

  const nlohmann::json& object() const;
  std::string text() const;
  bool boolean() const;
  double number(double least, double greatest) const;
  /// A whole number from 1.
  std::size_t count() const;
  std::size_t choice(std::span<const std::string_view> names) const;
  void refuse_other_keys(const std::vector<std::string>& known) const;

 private:
  JsonField(const nlohmann::json* value, std::string name)
      : value_(value), name_(std::move(name)) {}
  void require(bool holds, std::string_view wanted) const;

  const nlohmann::json* value_;
  std::string name_;  // empty for the document
};

}  // namespace vitrine::shell
