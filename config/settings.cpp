#include "config/settings.hpp"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/table.hpp"

namespace vitrine::config {
namespace {

std::string unknown_setting(std::string_view name) {
  std::vector<std::string> known;
  for (const SettingInfo& info : all_settings()) {
    known.emplace_back(info.name);
  }
  return fmt::format("unknown setting \"{}\"; {}", name, suggest_name(name, known));
}

std::string refused_value(Setting setting, std::string_view value) {
  const SettingInfo& info = describe(setting);
  return fmt::format("{} cannot be {}; it must be {}{}{}", info.name, value,
                     allowed_values(setting), info.unit.empty() ? "" : " ", info.unit);
}

}  // namespace

Settings::Settings(Profile profile) : profile_(profile) {
  resolve();
}

double Settings::radians(Setting setting) const {
  return glm::radians((*this)[setting]);
}

void Settings::set_profile(Profile profile) {
  profile_ = profile;
  resolve();
}

std::optional<std::string> Settings::set(std::string_view name, std::string_view value,
                                         SettingLayer layer) {
  const std::optional<Setting> setting = find_setting(name);
  if (!setting) {
    return unknown_setting(name);
  }
  if (const std::optional<double> number = parse_number_with_comma(value)) {
    return set(*setting, *number, layer);
  }
  const std::optional<bool> flag = parse_bool(value);
  if (flag && describe(*setting).type == SettingType::on_off) {
    return set(*setting, *flag ? 1 : 0, layer);
  }
  return refused_value(*setting, fmt::format("\"{}\"", value));
}

std::optional<std::string> Settings::set(Setting setting, double value, SettingLayer layer) {
  const SettingInfo& info = describe(setting);
  if (!info.bounds.contains(value) ||
      (info.type != SettingType::number && value != std::floor(value))) {
    return refused_value(setting, fmt::format("{}", value));
  }
  layers_[static_cast<std::size_t>(layer)][static_cast<std::size_t>(setting)] = value;
  resolve();
  return std::nullopt;
}

void Settings::read(const Table& table) {
  // Upper layers' keys come first, and must win over another spelling of the name beneath them.
  std::array<std::optional<std::string>, setting_count> given_in_file;
  for (const std::string& key : table.keys()) {
    const Value value = table[key];
    const std::optional<Setting> setting = find_setting(key);
    if (!setting) {
      table.diagnostics().error(value.key_place(), unknown_setting(key));
      continue;
    }
    std::optional<std::string>& file = given_in_file[static_cast<std::size_t>(*setting)];
    if (file == value.place().file) {
      value.error(fmt::format("{} is set twice; remove one", describe(*setting).name));
    }
    if (std::exchange(file, value.place().file)) {
      continue;
    }
    std::optional<double> number;
    if (describe(*setting).type != SettingType::on_off) {
      number = value.number();
    } else if (const std::optional<bool> flag = value.boolean()) {
      number = *flag ? 1 : 0;
    }
    if (auto refusal = number ? set(*setting, *number, SettingLayer::exhibition) : std::nullopt) {
      value.error(std::move(*refusal));
    }
  }
}

void Settings::adopt_exhibition(const Settings& scene) {
  constexpr auto exhibition = static_cast<std::size_t>(SettingLayer::exhibition);
  layers_[exhibition] = scene.layers_[exhibition];
  set_profile(scene.profile_);
}

void Settings::resolve() {
  for (const SettingInfo& info : all_settings()) {
    const auto index = static_cast<std::size_t>(info.setting);
    values_[index] = profile_ == Profile::classic ? info.classic : info.museum;
    for (const auto& layer : layers_) {
      values_[index] = layer[index].value_or(values_[index]);
    }
  }
}

std::optional<Profile> read_profile(const Value& value) {
  if (value.is_text() && equal_ignoring_case(trimmed(*value.text()), "arena")) {
    value.error(R"(this version has no "arena" profile; use "museum" or "classic")");
    return std::nullopt;
  }
  const std::optional<std::string> name = value.choice({"museum", "classic"});
  if (!name) {
    return std::nullopt;
  }
  return *name == "classic" ? Profile::classic : Profile::museum;
}

}  // namespace vitrine::config
