#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "config/key_use.hpp"
#include "config/source_place.hpp"

namespace vitrine::config {

struct Languages;

/// What `Table` and `Value` are handles to. Only this folder sees it.
struct Node {
  /// A `faulty` value stands where a syntax error has already been reported.
  enum class Type { number, boolean, text, date, cell, list, table, faulty };

  Type type = Type::table;
  std::string key;
  SourcePlace key_place;
  SourcePlace place;

  double number = 0;
  std::string text;  // for a number, boolean or date, as written
  std::vector<std::shared_ptr<Node>> children;

  std::shared_ptr<const std::string> source;  // the whole TOML file, and the value's start in it
  std::size_t source_offset = 0;

  std::shared_ptr<const Languages> languages;  // null where text cannot be given by language

  bool used = false;
  bool opened = false;
  bool unused_ignored = false;
  std::set<std::string, std::less<>> known_keys;
  KeyUses key_uses;  // of those that are more than a plain value
  std::shared_ptr<const FileListener> file_listener;
};

}  // namespace vitrine::config
