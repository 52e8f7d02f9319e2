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

std::optional<double> place_of_word(Setting setting, std::string_view word) {
  const std::span<const std::string_view> words = describe(setting).choices;
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (equal_ignoring_case(words[place], trimmed(word))) {
      return static_cast<double>(place);
    }
  }
  return std::nullopt;
}

std::optional<double> read_value(Setting setting, const Value& value) {
  const SettingInfo& info = describe(setting);
  if (info.type == SettingType::choice) {
    const std::optional<std::string> word =
        value.choice(std::vector<std::string>(info.choices.begin(), info.choices.end()));
    return word ? place_of_word(setting, *word) : std::nullopt;
  }
  if (info.type == SettingType::on_off) {
    const std::optional<bool> flag = value.boolean();
    return flag ? std::optional(*flag ? 1.0 : 0.0) : std::nullopt;
  }
  return value.number();
}

}  // namespace

Settings::Settings(Profile profile) : profile_(profile) {
  resolve();
}

double Settings::radians(Setting setting) const {
  return glm::radians((*this)[setting]);
}

std::optional<double> Settings::given(Setting setting, SettingLayer layer) const {
  return layers_[static_cast<std::size_t>(layer)][static_cast<std::size_t>(setting)];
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
  if (const std::optional<double> place = place_of_word(*setting, value)) {
    return set(*setting, *place, layer);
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

void Settings::clear(Setting setting, SettingLayer layer) {
  layers_[static_cast<std::size_t>(layer)][static_cast<std::size_t>(setting)].reset();
  resolve();
}

void Settings::read(const Table& table, SettingLayer layer) {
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
    const std::optional<double> number = read_value(*setting, value);
    if (auto refusal = number ? set(*setting, *number, layer) : std::nullopt) {
      value.error(std::move(*refusal));
    }
  }
}

void Settings::adopt_exhibition(const Settings& scene) {
  constexpr auto exhibition = static_cast<std::size_t>(SettingLayer::exhibition);
  layers_[exhibition] = scene.layers_[exhibition];
  set_profile(scene.profile_);
}

void Settings::adopt_visitor(const Settings& own) {
  constexpr auto visitor = static_cast<std::size_t>(SettingLayer::visitor);
  layers_[visitor] = own.layers_[visitor];
  resolve();
}

void Settings::resolve() {
  for (const SettingInfo& info : all_settings()) {
    const auto index = static_cast<std::size_t>(info.setting);
    values_[index] =
        std::array{info.museum, info.classic, info.arena}[static_cast<std::size_t>(profile_)];
    for (const auto& layer : layers_) {
      values_[index] = layer[index].value_or(values_[index]);
    }
  }
}

std::optional<Profile> read_profile(const Value& value) {
  const std::optional<std::string> name = value.choice({"museum", "classic", "arena"});
  if (!name) {
    return std::nullopt;
  }
  return *name == "classic" ? Profile::classic
         : *name == "arena" ? Profile::arena
                            : Profile::museum;
}

}  // namespace vitrine::config
