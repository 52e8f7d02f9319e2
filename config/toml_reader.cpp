// The only file that sees toml++.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <set>
#include <tuple>

#include <toml++/toml.h>

#include "config/code_points.hpp"
#include "config/key_depth.hpp"
#include "config/names.hpp"
#include "config/node.hpp"
#include "config/platform/paths.hpp"
#include "config/stand_in_letters.hpp"
#include "config/syntax_advice.hpp"
#include "config/table.hpp"
#include "config/text_file.hpp"

namespace vitrine::config {
namespace {

constexpr std::size_t most_syntax_errors = 25;

SourcePlace place_of(const std::string& file, const toml::source_region& region) {
  return {file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

class NodeBuilder {
 public:
  NodeBuilder(std::string file, std::string source, std::set<int> faulty_lines)
      : file_(std::move(file)),
        source_(std::make_shared<const std::string>(std::move(source))),
        faulty_lines_(std::move(faulty_lines)) {
    for (std::uint32_t at = 0; at < source_->size(); ++at) {
      if (((*source_)[at] & 0xC0) != 0x80) {
        character_starts_.push_back(at);
      }
      if ((*source_)[at] == '\n') {
        line_starts_.push_back(character_starts_.size());
      }
    }
  }

  std::shared_ptr<Node> build(const toml::node& from) const {
    auto node = std::make_shared<Node>();
    node->place = node->key_place = place_of(file_, from.source());
    if (const toml::table* table = from.as_table()) {
      add_entries(*table, *node);
    } else if (const toml::array* array = from.as_array()) {
      node->type = Node::Type::list;
      for (const toml::node& item : *array) {
        node->children.push_back(build(item));
      }
    } else {
      fill_scalar(from, *node);
    }
    return node;
  }

 private:
  void add_entries(const toml::table& table, Node& node) const {
    for (const auto& [key, value] : table) {
      Node& child = *node.children.emplace_back(build(value));
      child.key = without_stand_ins(key.str());
      child.key_place = place_of(file_, key.source());
    }
    std::ranges::sort(node.children, {}, [](const std::shared_ptr<Node>& child) {
      return std::tuple(child->key_place.line, child->key_place.column);
    });
  }

  void fill_scalar(const toml::node& from, Node& node) const {
    node.source = source_;
    // toml++ counts columns in characters.
    node.source_offset =
        character_starts_.at(line_starts_.at(node.place.line - 1) + node.place.column - 1);
    if (const auto* text = from.as_string()) {
      node.type = Node::Type::text;
      node.text = without_stand_ins(text->get());
      return;
    }
    const std::string_view rest = std::string_view(*source_).substr(node.source_offset);
    node.text = trimmed(rest.substr(0, rest.find_first_of(",]}#\n")));
    if (faulty_lines_.contains(node.place.line)) {
      node.type = Node::Type::faulty;
    } else if (from.is_number()) {
      node.type = Node::Type::number;
      node.number = from.is_integer() ? static_cast<double>(from.as_integer()->get())
                                      : from.as_floating_point()->get();
    } else {
      node.type = from.is_boolean() ? Node::Type::boolean : Node::Type::date;
    }
  }

  std::string file_;
  std::shared_ptr<const std::string> source_;
  std::set<int> faulty_lines_;
  std::vector<std::uint32_t> character_starts_;
  std::vector<std::size_t> line_starts_{0};
};

bool is_toml(std::string_view text) {
  try {
    std::ignore = toml::parse(with_stand_ins(text));
    return true;
  } catch (const toml::parse_error&) {
    return false;
  }
}

// toml++ quotes a character beyond ASCII by its code, which for a stand-in starts with this.
std::string complaint_of(const toml::parse_error& error) {
  constexpr std::string_view start = "\\U000D";
  constexpr std::size_t length = 10;
  std::string complaint(error.description());
  if (const std::size_t at = complaint.find(start);
      at != std::string::npos && at + length <= complaint.size()) {
    std::uint32_t code = 0;
    std::from_chars(&complaint[at + 2], &complaint[at + length], code, 16);
    std::string character;
    append_code_point(character, code);
    complaint.replace(at, length, character);
  }
  return without_stand_ins(complaint);
}

std::size_t start_of_line(std::string_view text, int line) {
  std::size_t start = 0;
  for (; line > 1 && text.find('\n', start) != std::string_view::npos; --line) {
    start = text.find('\n', start) + 1;
  }
  return start;
}

// Reports the error and, if it is confined to its line, mends that line so that the rest of the
// file can be checked in the same run. First the value goes, and if that is not enough, the key.
bool report_and_mend(const toml::parse_error& error, const std::string& file, std::string& source,
                     std::set<int>& faulty_lines, Diagnostics& diagnostics) {
  const SourcePlace place = place_of(file, error.source());
  const std::size_t start = start_of_line(source, place.line);
  const std::string line = source.substr(start, source.find('\n', start) - start);
  if (!faulty_lines.insert(place.line).second) {
    source.erase(start, line.size());
    return !line.empty();
  }
  const bool inside_earlier_value = !is_toml(std::string_view(source).substr(0, start));
  diagnostics.error(place, explain_syntax_error(complaint_of(error), line, inside_earlier_value));

  const std::string_view content = trimmed(line);
  const bool runs_on = content.ends_with('[') || content.ends_with(',') ||
                       line.find("'''") != std::string::npos ||
                       line.find(R"(""")") != std::string::npos;
  if (inside_earlier_value || runs_on || content.starts_with('[') ||
      faulty_lines.size() >= most_syntax_errors) {
    return false;
  }
  const std::size_t equals = line.find('=');
  source.replace(start, line.size(),
                 equals == std::string::npos ? "" : line.substr(0, equals) + "= 0");
  return true;
}

}  // namespace

std::optional<Table> Table::read_file(const std::filesystem::path& file, Diagnostics& diagnostics,
                                      const SourcePlace& named_at) {
  const std::optional<std::string> text = read_text_file(file, diagnostics, named_at);
  return text ? parse(*text, file, diagnostics) : std::nullopt;
}

std::optional<Table> Table::parse(std::string_view toml, const std::filesystem::path& file,
                                  Diagnostics& diagnostics) {
  std::string source = decode_text(toml);
  std::set<int> faulty_lines;
  while (true) {
    if (const std::optional<int> line = line_of_deep_key(source)) {
      diagnostics.error({utf8(file), *line, 1},
                        "a key has more than " + std::to_string(most_key_parts) +
                            " dotted parts; shorten it, or put it in quotes if it is text");
      return std::nullopt;
    }
    try {
      const toml::table root = toml::parse(with_stand_ins(source));
      const NodeBuilder builder(utf8(file), std::move(source), std::move(faulty_lines));
      return Table({builder.build(root)}, diagnostics);
    } catch (const toml::parse_error& error) {
      if (!report_and_mend(error, utf8(file), source, faulty_lines, diagnostics)) {
        return std::nullopt;
      }
    }
  }
}

}  // namespace vitrine::config
