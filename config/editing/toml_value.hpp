#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vitrine::config {

/// A value that is to be written into a TOML file.
struct TomlValue {
  enum class Type { text, file_name, literal, list, table };
  using Entries = std::vector<std::pair<std::string, TomlValue>>;

  static TomlValue text(std::string_view utf8) { return {Type::text, std::string(utf8)}; }
  /// Text that is better in single quotes.
  static TomlValue file_name(std::string_view name) { return {Type::file_name, std::string(name)}; }
  /// With the fewest digits that read back as the same number. It must be finite.
  static TomlValue number(double value);
  static TomlValue number(float value);
  static TomlValue rounded(double value, int decimals);
  static TomlValue boolean(bool value) { return {Type::literal, value ? "true" : "false"}; }
  static TomlValue list(std::vector<TomlValue> all) { return {Type::list, {}, std::move(all)}; }
  static TomlValue table(Entries entries = {});

  /// Adds to a table.
  void add(std::string key, TomlValue value);

  Type type = Type::table;
  std::string words;
  std::vector<TomlValue> items;
  std::vector<std::string> keys;  // of a table's items
};

struct TomlSpelling {
  char quote = 0;           // that text had before, and keeps if it can
  bool ascii_only = false;  // for a file that is not in Unicode
};

/// As UTF-8, with "\n" between lines.
std::string spelled(const TomlValue& value, TomlSpelling spelling = {});
std::string spelled_key(std::string_view key, TomlSpelling spelling = {});

}  // namespace vitrine::config
