#include "config/table.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/node.hpp"

namespace vitrine::config {
namespace {

std::shared_ptr<Node> find_child(const Node& table, std::string_view key) {
  std::shared_ptr<Node> found;
  for (const std::shared_ptr<Node>& child : table.children) {
    if (child->key == key) {
      return child;
    }
    if (!found && equal_ignoring_case(child->key, key)) {
      found = child;
    }
  }
  return found;
}

std::string unused_key_message(const Node& table, const Node& entry) {
  const std::vector<std::string> known(table.known_keys.begin(), table.known_keys.end());
  if (std::ranges::any_of(known, [&](auto& key) { return equal_ignoring_case(key, entry.key); })) {
    return fmt::format("the key \"{}\" is given twice; remove one", entry.key);
  }
  std::string advice = known.empty() ? "remove it" : suggest_name(entry.key, known);
  constexpr std::size_t most_listed = 60;
  if (advice.starts_with("the nearest") && known.size() <= most_listed) {
    advice += fmt::format(", of {}", fmt::join(known, ", "));
  }
  return fmt::format("unknown key \"{}\"; {}", entry.key, advice);
}

void report_unused_in(const Node& node, Severity severity, Diagnostics& diagnostics) {
  if (node.unused_ignored) {
    return;
  }
  for (const std::shared_ptr<Node>& child : node.children) {
    if (node.type == Node::Type::table && !child->used) {
      diagnostics.add({severity, child->key_place, unused_key_message(node, *child)});
    } else if (child->opened) {
      report_unused_in(*child, severity, diagnostics);
    }
  }
}

Node& add_child(Node& table, std::string_view key, Node::Type type, const Cell& cell) {
  return *table.children.emplace_back(std::make_shared<Node>(
      Node{.type = type,
           .key = std::string(key),
           .key_place = cell.key_place.file.empty() ? cell.place : cell.key_place,
           .place = cell.place}));
}

std::shared_ptr<Node> deep_copy(const Node& node) {
  auto copy = std::make_shared<Node>(node);
  for (std::shared_ptr<Node>& child : copy->children) {
    child = deep_copy(*child);
  }
  return copy;
}

template <typename Change>
void change_every_node(Node& node, const Change& change) {
  change(node);
  for (const std::shared_ptr<Node>& child : node.children) {
    change_every_node(*child, change);
  }
}

}  // namespace

Table::Table(Diagnostics& diagnostics, SourcePlace place)
    : Table({std::make_shared<Node>(Node{.place = std::move(place)})}, diagnostics) {}

Table::Table(Value::Layers layers, Diagnostics& diagnostics)
    : layers_(std::move(layers)), diagnostics_(&diagnostics) {}

Table Table::from_cells(const std::vector<Cell>& cells, const SourcePlace& row,
                        Diagnostics& diagnostics) {
  Table table(diagnostics, row);
  for (const Cell& cell : cells) {
    if (trimmed(cell.text).empty()) {
      continue;
    }
    Node* parent = table.layers_.front().get();
    std::string_view key = trimmed(cell.key);
    const std::string_view outer = key.substr(0, key.find('.'));
    const auto is_inside = [&](const Cell& other) {
      return trimmed(other.key).starts_with(std::string(outer) + '.') &&
             !trimmed(other.text).empty();
    };
    if (std::ranges::any_of(cells, is_inside)) {
      const std::shared_ptr<Node> existing = find_child(*parent, outer);
      parent = existing ? existing.get() : &add_child(*parent, outer, Node::Type::table, cell);
      key.remove_prefix(std::min(outer.size() + 1, key.size()));
    }
    add_child(*parent, key, Node::Type::cell, cell).text = trimmed(cell.text);
  }
  return table;
}

void Table::set_languages(const std::shared_ptr<const Languages>& languages) const {
  change_every_node(*layers_.front(), [&](Node& node) { node.languages = languages; });
}

void Table::set_file_listener(const std::shared_ptr<const FileListener>& listener) const {
  change_every_node(*layers_.front(), [&](Node& node) { node.file_listener = listener; });
}

Table Table::copy_reporting_to(Diagnostics& diagnostics) const {
  Table copy(layers_, diagnostics);
  for (std::shared_ptr<Node>& layer : copy.layers_) {
    layer = deep_copy(*layer);
  }
  return copy;
}

Table Table::over(const Table& under) const {
  Table both = *this;
  both.layers_.insert(both.layers_.end(), under.layers_.begin(), under.layers_.end());
  return both;
}

Value Table::operator[](std::string_view key) const {
  Value::Layers found;
  for (const std::shared_ptr<Node>& layer : layers_) {
    layer->known_keys.emplace(key);
    if (std::shared_ptr<Node> child = find_child(*layer, key)) {
      child->used = true;
      found.push_back(std::move(child));
    }
  }
  Value value(std::move(found), std::string(key), place(), *diagnostics_);
  value.owner_ = layers_.front();
  return value;
}

std::vector<std::string> Table::keys() const {
  std::vector<std::string> keys;
  std::unordered_set<std::string> in_upper_layers;
  for (const std::shared_ptr<Node>& layer : layers_) {
    for (const std::shared_ptr<Node>& child : layer->children) {
      if (!in_upper_layers.contains(lower_case(child->key))) {
        keys.push_back(child->key);
      }
    }
    for (const std::string& key : keys) {
      in_upper_layers.insert(lower_case(key));
    }
  }
  return keys;
}

KeyUses Table::key_uses() const {
  KeyUses uses = layers_.front()->key_uses;
  for (const std::string& key : layers_.front()->known_keys) {
    uses.emplace(key, KeyUse::value);
  }
  return uses;
}

SourcePlace Table::place() const {
  return layers_.front()->place;
}

void Table::error(std::string message) const {
  diagnostics_->error(place(), std::move(message));
}

void Table::report_unused(Severity severity) const {
  report_unused_in(*layers_.front(), severity, *diagnostics_);
}

void Table::ignore_unused() const {
  for (const std::shared_ptr<Node>& layer : layers_) {
    layer->unused_ignored = true;
  }
}

}  // namespace vitrine::config
