#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/base/state.hpp"

namespace vitrine::exhibits {

/// One part of a change does not fit. The rest may, without it.
class StateError : public CommandError {
 public:
  StateError(const std::string& message, std::vector<std::string> keys);

  /// From the top of the change's values down to that part.
  const std::vector<std::string>& keys() const { return *keys_; }

 private:
  std::shared_ptr<const std::vector<std::string>> keys_;  // shared, so that a copy cannot throw
};

/// A view of one value in a change, which may have come from anywhere. A getter throws StateError
/// if the value is absent or is not what it asks for. The JSON must outlive the reader.
class StateReader {
 public:
  explicit StateReader(const ExhibitChange& change);
  explicit StateReader(const nlohmann::json& values) : value_(&values) {}

  /// Whether the value is there, even as null.
  explicit operator bool() const { return value_ != nullptr; }
  bool is_null() const;

  // For an object. An absent one counts as empty.
  StateReader operator[](std::string_view key) const;
  std::vector<std::string> keys() const;
  void allow_only(std::initializer_list<std::string_view> known) const;

  std::vector<StateReader> list(std::size_t fewest, std::size_t most) const;
  std::string text() const;
  bool boolean() const;
  double number() const;
  /// In a change that asks for the nearest, it is clamped.
  double number(double min, double max) const;
  // These give `absent` if the value is not there.
  bool boolean_or(bool absent) const { return *this ? boolean() : absent; }
  double number_or(double absent, double min, double max) const {
    return *this ? number(min, max) : absent;
  }

  /// `message` says what is wrong and what to do.
  [[noreturn]] void refuse(const std::string& message) const;

 private:
  void expect(bool holds, std::string_view what) const;

  const nlohmann::json* value_ = nullptr;
  std::vector<std::string> keys_;  // an item of a list has those of the list
  bool nearest_ = false;
};

/// For an exhibit that is asked to move a slider, and has none.
inline constexpr const char* has_no_parameters = "this exhibit has no parameters; name a surface";

}  // namespace vitrine::exhibits
