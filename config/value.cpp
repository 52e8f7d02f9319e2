#include <algorithm>

#include <fmt/core.h>

#include "config/enclosure.hpp"
#include "config/names.hpp"
#include "config/node.hpp"
#include "config/platform/paths.hpp"
#include "config/string_places.hpp"
#include "config/table.hpp"

namespace vitrine::config {
namespace {

using NodeType = Node::Type;

std::string what_it_is(const Node& node) {
  constexpr std::size_t longest_quoted = 60;
  switch (node.type) {
    case NodeType::list:
      return fmt::format("a list of {}", node.children.size());
    case NodeType::table:
      return "a table";
    case NodeType::text:
    case NodeType::cell:
      return node.text.size() > longest_quoted ? "a long text" : '"' + node.text + '"';
    default:
      return node.text;
  }
}

// Reports the first of these escapes in a double-quoted string, and says whether there was one.
bool report_escape(const Node& node, std::string_view letters, Severity severity,
                   Diagnostics& diagnostics) {
  if (node.text.find_first_of("\b\f\t\n\r") == std::string::npos) {
    return false;
  }
  for (const BytePlace& place : string_places(node)) {
    if (letters.find(place.escape) != std::string_view::npos) {
      diagnostics.add(
          {severity,
           {node.place.file, place.line, place.column},
           fmt::format("in double quotes, \\{} turns into a control character; put this "
                       "in single quotes, which keep backslashes as they are",
                       place.escape)});
      return true;
    }
  }
  return false;
}

}  // namespace

Value::Value(Layers layers, std::string key, SourcePlace table_place, Diagnostics& diagnostics)
    : layers_(std::move(layers)),
      key_(std::move(key)),
      table_place_(std::move(table_place)),
      diagnostics_(&diagnostics) {}

bool Value::is_number() const {
  return *this &&
         (layers_[0]->type == NodeType::number ||
          (layers_[0]->type == NodeType::cell && parse_number_with_comma(layers_[0]->text)));
}

bool Value::is_bool() const {
  return *this && layers_[0]->type == NodeType::boolean;
}

bool Value::is_text() const {
  return *this && (layers_[0]->type == NodeType::text || layers_[0]->type == NodeType::cell);
}

bool Value::is_table() const {
  return *this && layers_[0]->type == NodeType::table;
}

bool Value::is_list() const {
  return *this && layers_[0]->type == NodeType::list;
}

std::nullopt_t Value::expected(std::string_view what) const {
  if (*this) {
    error(fmt::format("\"{}\" cannot be {}; write {}", key_, what_it_is(*layers_[0]), what));
  }
  return std::nullopt;
}

void Value::note_use(KeyUse use) const {
  if (owner_) {
    KeyUse& noted = owner_->key_uses[key_];
    noted = std::max(noted, use);
  }
}

void Value::tell_of_file() const {
  if (is_text() && layers_[0]->file_listener && !trimmed(layers_[0]->text).empty()) {
    (*layers_[0]->file_listener)(path_of(layers_[0]->place.file).parent_path(), layers_[0]->text);
  }
}

std::optional<bool> Value::boolean() const {
  const bool readable = is_bool() || is_text() || is_number();
  const std::optional<bool> value = readable ? parse_bool(layers_[0]->text) : std::nullopt;
  return value ? value : expected("true or false");
}

std::optional<std::string> Value::text() const {
  if (!is_translated_) {
    return translated().text();
  }
  if (!is_text()) {
    return expected("text in quotes");
  }
  report_escape(*layers_[0], "bf", Severity::warning, *diagnostics_);
  return layers_[0]->text;
}

std::optional<std::string> Value::as_text() const {
  if (!is_translated_) {
    return translated().as_text();
  }
  if (*this && (layers_[0]->type == NodeType::number || layers_[0]->type == NodeType::date)) {
    return layers_[0]->text;
  }
  return text();
}

std::optional<std::string> Value::prose() const {
  return translated_as(KeyUse::prose).as_text();
}

std::optional<std::string> Value::formula() const {
  if (is_text()) {
    const bool mangled = report_escape(*layers_[0], "bftnr", Severity::error, *diagnostics_);
    return mangled ? std::nullopt : std::optional(layers_[0]->text);
  }
  if (!is_number()) {
    return expected("a formula in single quotes");
  }
  const std::optional<double> value = number();
  return value ? std::optional(fmt::format("{}", *value)) : std::nullopt;
}

std::optional<std::filesystem::path> Value::path() const {
  if (!is_translated_) {
    for (const Value& form : translations()) {
      form.tell_of_file();
    }
    return translated().path();
  }
  tell_of_file();
  if (!is_text() || trimmed(layers_[0]->text).empty()) {
    return expected("a file's name in single quotes");
  }
  const Node& node = *layers_[0];
  if (report_escape(node, "bftnr", Severity::error, *diagnostics_)) {
    return std::nullopt;
  }
  if (std::ranges::any_of(node.text, [](unsigned char byte) { return byte < ' '; })) {
    return expected("a file's name on one line, without control characters");
  }
  std::string name = node.text;
  std::ranges::replace(name, '\\', '/');
  const std::filesystem::path folder = path_of(node.place.file).parent_path();
  const std::filesystem::path named = path_of(name).lexically_normal();
  if (const auto file = resolve_name(folder, named)) {
    return file;
  }
  return enclosure_of(folder) / "(outside the zip)" / named.filename();
}

std::optional<std::string> Value::choice(const std::vector<std::string>& choices) const {
  const std::optional<std::string> written = in_one_language(layers_).text();
  if (!written) {
    return std::nullopt;
  }
  for (const std::string& candidate : choices) {
    if (equal_ignoring_case(candidate, trimmed(*written))) {
      return candidate;
    }
  }
  error(fmt::format("\"{}\" cannot be {}; {}", key_, what_it_is(*layers_[0]),
                    suggest_name(*written, choices)));
  return std::nullopt;
}

std::vector<Value> Value::list() const {
  if (!is_list()) {
    return *this ? std::vector{*this} : std::vector<Value>{};
  }
  layers_[0]->opened = true;
  std::vector<Value> items;
  items.reserve(layers_[0]->children.size());
  for (const std::shared_ptr<Node>& item : layers_[0]->children) {
    items.push_back(Value({item}, key_, place(), *diagnostics_));
  }
  return items;
}

Table Value::table() const {
  note_use(KeyUse::tables);
  if (!is_table()) {
    expected(fmt::format("a table, as in {} = {{ key = value }}, or one [{}] heading", key_, key_));
    return Table(*diagnostics_, place());
  }
  Layers tables;
  for (const std::shared_ptr<Node>& layer : layers_) {
    if (layer->type == NodeType::table) {
      layer->opened = true;
      tables.push_back(layer);
    }
  }
  return {std::move(tables), *diagnostics_};
}

std::vector<Table> Value::tables() const {
  note_use(KeyUse::tables);
  std::vector<Table> found;
  for (const Value& item : list()) {
    if (item.is_table()) {
      found.push_back(item.table());
    } else {
      item.expected(fmt::format("a [[{}]] heading above each one's keys", key_));
    }
  }
  return found;
}

SourcePlace Value::place() const {
  return *this ? layers_[0]->place : table_place_;
}

SourcePlace Value::key_place() const {
  return *this ? layers_[0]->key_place : table_place_;
}

SourcePlace Value::place_in_text(std::size_t offset) const {
  if (!is_text()) {
    return place();
  }
  const std::vector<BytePlace> places = string_places(*layers_[0]);
  const BytePlace& found = places[std::min(offset, places.size() - 1)];
  return place().sheet.empty() ? SourcePlace{place().file, found.line, found.column} : place();
}

void Value::error(std::string message) const {
  if (!*this || layers_[0]->type != NodeType::faulty) {
    diagnostics_->error(place(), std::move(message));
  }
}

void Value::warning(std::string message) const {
  diagnostics_->warning(place(), std::move(message));
}

}  // namespace vitrine::config
