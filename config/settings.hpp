#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "config/setting_registry.hpp"

namespace vitrine::config {

class Table;
class Value;

/// Who chose a value. Later wins, and all win over the profile.
enum class SettingLayer : std::size_t { exhibition, visitor, console };

/// The value of every setting, always within its bounds. Reading one costs an array look-up.
class Settings {
 public:
  explicit Settings(Profile profile = Profile::museum);

  /// In the unit that the registry states, so angles are in degrees.
  double operator[](Setting setting) const { return values_[static_cast<std::size_t>(setting)]; }
  double radians(Setting setting) const;
  bool on(Setting setting) const { return (*this)[setting] != 0; }
  int integer(Setting setting) const { return static_cast<int>((*this)[setting]); }
  /// For a choice: `is(Setting::vr_turn, VrTurn::smooth)`.
  template <typename Word>
  bool is(Setting setting, Word word) const {
    return integer(setting) == static_cast<int>(word);
  }
  /// What one layer says, if anything.
  std::optional<double> given(Setting setting, SettingLayer layer) const;

  Profile profile() const { return profile_; }
  void set_profile(Profile profile);

  /// These return why the name or value was refused, or nothing if it was taken.
  [[nodiscard]] std::optional<std::string> set(std::string_view name, std::string_view value,
                                               SettingLayer layer = SettingLayer::console);
  [[nodiscard]] std::optional<std::string> set(Setting setting, double value,
                                               SettingLayer layer = SettingLayer::console);
  /// Lets the layers beneath show through again.
  void clear(Setting setting, SettingLayer layer);

  /// Reads a `[settings]` table into a layer, and reports what is wrong in it.
  void read(const Table& table, SettingLayer layer = SettingLayer::exhibition);
  /// Takes the profile and the exhibition's layer of a scene's settings, and keeps the others.
  void adopt_exhibition(const Settings& scene);
  /// Takes the visitor's layer of `own`, and keeps the others.
  void adopt_visitor(const Settings& own);

 private:
  void resolve();

  Profile profile_;
  std::array<std::array<std::optional<double>, setting_count>, 3> layers_{};
  std::array<double, setting_count> values_{};
};

/// The value of a `profile` key; nothing if it is absent or wrong.
std::optional<Profile> read_profile(const Value& value);

}  // namespace vitrine::config
