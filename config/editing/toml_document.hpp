#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "config/editing/toml_outline.hpp"
#include "config/editing/toml_value.hpp"

namespace vitrine::config {

/// The file is not TOML, or has no place for what was asked.
class TomlEditError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A TOML file that is changed a value at a time. Every other byte stays: comments, order,
/// spelling, encoding and line endings. Paths are followed as `Table` follows them, so in any
/// letter case, and with a lone table as a list of one.
class TomlDocument {
 public:
  /// `file` is for messages.
  TomlDocument(std::string bytes, const std::filesystem::path& file);

  const std::string& bytes() const { return text_.bytes(); }

  bool has(const TomlPath& path) const;
  bool is_table(const TomlPath& path) const;
  bool is_list(const TomlPath& path) const;
  /// As `Value::list` counts.
  std::size_t count(const TomlPath& path) const;
  /// A text's words, or any other value as it is written. Nothing for a table that is not inline.
  std::optional<std::string> words(const TomlPath& path) const;

  /// Makes the tables on the way.
  void set(const TomlPath& path, const TomlValue& value);
  /// With all that is under it. Comments stay, unless they are inside the value.
  void remove(const TomlPath& path);
  /// To a list, which it makes if need be. A new list of tables gets [[headers]] if it `may_head`.
  void append(const TomlPath& path, const TomlValue& item, bool may_head = true);
  /// Writes a table that is not there yet under a header, where the style of the file allows.
  void add_section(const TomlPath& path, const TomlValue& table, std::string_view comment = {});

 private:
  using Host = std::optional<std::size_t>;  // an item that holds others, or else the root

  // toml_document.cpp
  TomlPath resolved(const TomlPath& path) const;
  const TomlItem* item_at(const TomlPath& path) const;
  const TomlItem* last_under(const TomlPath& path) const;
  const TomlItem* last_in(Host host) const;
  Host host_of(const TomlPath& path) const;
  bool is_inline(Host host) const;
  void insert(const TomlPath& path, const TomlValue& value);
  void make_list_of(const TomlPath& path);
  TomlSpelling spelling() const { return {.ascii_only = !text_.is_unicode()}; }
  std::string dotted(const TomlPath& path, std::size_t first = 0) const;

  // toml_splicing.cpp
  void write_pair(Host host, const std::string& pair);
  void write_inside(std::size_t host, const std::string& entry);
  void write_section(const TomlPath& kin, const std::string& header, const TomlValue& table);
  void erase_line_item(const TomlItem& item);
  void erase_inline_item(const TomlItem& item);

  EncodedText text_;
  std::vector<TomlItem> items_;
};

}  // namespace vitrine::config
