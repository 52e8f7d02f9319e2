#include "config/preferences.hpp"

#include <chrono>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/atomic_write.hpp"
#include "config/names.hpp"
#include "config/platform/folder_lock.hpp"
#include "config/platform/paths.hpp"
#include "config/table.hpp"

namespace vitrine::config {
namespace {

constexpr int preferences_format = 1;

KeyBindings read_bindings(const Table& table) {
  KeyBindings bindings;
  for (const std::string& action : table.keys()) {
    const std::vector<Value> items = table[action].list();
    std::vector<std::string> keys;
    for (const Value& item : items) {
      if (std::optional<std::string> key = item.as_text()) {
        keys.push_back(std::move(*key));
      }
    }
    if (keys.size() == items.size() && !bindings.emplace(lower_case(action), keys).second) {
      table[action].error(fmt::format("\"{}\" is bound twice; remove one", action));
    }
  }
  return bindings;
}

Preferences read_strictly(const std::filesystem::path& file, Diagnostics& diagnostics) {
  std::error_code ignored;
  if (file.empty() || status(file, ignored).type() == std::filesystem::file_type::not_found) {
    return {};
  }
  const std::optional<Table> table = Table::read_file(file, diagnostics);
  if (!table) {
    return {};
  }
  const Value format = (*table)["format"];
  if (format.integer({.least = 1}).value_or(preferences_format) > preferences_format) {
    format.error("a newer version wrote these settings, so they are not used; update Vitrine");
    return {};
  }
  Preferences preferences;
  preferences.settings.read((*table)["settings"].table(), SettingLayer::visitor);
  preferences.keys = read_bindings((*table)["keys"].table());
  table->report_unused();
  return preferences;
}

std::string toml_string(std::string_view text) {
  std::string written = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < 0x20 || code == 0x7f) {
      written += fmt::format("\\u{:04x}", code);
    } else {
      written += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    }
  }
  return written + '"';
}

std::string toml_key(const std::string& name) {
  const std::size_t other = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-");
  return !name.empty() && other == std::string::npos ? name : toml_string(name);
}

std::string toml_value(const SettingInfo& info, double value) {
  if (info.type == SettingType::on_off) {
    return value != 0 ? "true" : "false";
  }
  const std::string text = format_setting_exactly(info.setting, value);
  return info.type == SettingType::choice ? toml_string(text) : text;
}

std::string toml_of(const Preferences& preferences) {
  std::string text = fmt::format("format = {}\n\n[settings]\n", preferences_format);
  for (const SettingInfo& info : all_settings()) {
    if (const auto value = preferences.settings.given(info.setting, SettingLayer::visitor)) {
      text += fmt::format("{} = {}\n", info.name, toml_value(info, *value));
    }
  }
  text += "\n[keys]\n";
  for (const auto& [action, keys] : preferences.keys) {
    std::vector<std::string> names;
    names.reserve(keys.size());
    for (const std::string& key : keys) {
      names.push_back(toml_string(key));
    }
    text += fmt::format("{} = [{}]\n", toml_key(action), fmt::join(names, ", "));
  }
  return text;
}

// Replacing a file needs no right to write to it, so its owner's wish has to be looked up.
bool is_read_only(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code ignored;
  const std::filesystem::file_status found = status(file, ignored);
  return exists(found) && (found.permissions() & perms::owner_write) == perms::none;
}

}  // namespace

std::filesystem::path preferences_file(const std::filesystem::path& folder) {
  return folder.empty() ? folder : folder / "settings.toml";
}

Preferences read_preferences(const std::filesystem::path& file, Diagnostics& diagnostics) {
  Diagnostics problems;
  Preferences preferences = read_strictly(file, problems);
  for (const Diagnostic& problem : problems.all()) {
    diagnostics.warning(problem.place, problem.message);
  }
  return preferences;
}

std::optional<std::string> change_preferences(const std::filesystem::path& file,
                                              const std::function<void(Preferences&)>& change) {
  if (file.empty()) {
    return "not saved, because there is no folder for settings; set XDG_CONFIG_HOME";
  }
  // Two visits that changed the file at once would lose one change. A stuck one is not waited for.
  std::error_code ignored;
  create_directories(file.parent_path(), ignored);
  const FolderLock lock(file.parent_path(), std::chrono::seconds(3));
  Diagnostics problems;
  Preferences preferences = read_strictly(file, problems);
  for (const Diagnostic& problem : problems.all()) {
    if (problem.severity == Severity::error) {
      return "not saved until this is mended: " + to_string(problem);
    }
  }
  if (is_read_only(file)) {
    return fmt::format("not saved, because {} is read-only", utf8(file));
  }
  change(preferences);
  if (const std::error_code error = write_atomically(file, toml_of(preferences), Flush::now)) {
    return fmt::format("not saved in {}: {}", utf8(file), error.message());
  }
  return std::nullopt;
}

std::optional<std::string> prefer(Settings& settings, Setting setting, double value,
                                  const std::filesystem::path& file) {
  std::optional<std::string> refusal = settings.set(setting, value, SettingLayer::visitor);
  if (refusal) {
    return refusal;
  }
  settings.clear(setting, SettingLayer::console);
  return change_preferences(file, [&](Preferences& saved) {
    refusal = saved.settings.set(setting, value, SettingLayer::visitor);
  });
}

}  // namespace vitrine::config
