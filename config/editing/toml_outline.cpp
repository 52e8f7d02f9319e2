#include "config/editing/toml_outline.hpp"

#include <algorithm>
#include <map>

#include "config/table.hpp"

namespace vitrine::config {
namespace {

class Outliner {
 public:
  explicit Outliner(const EncodedText& text)
      : text_(text), skeleton_(text.skeleton()), at_(text.start()) {}

  std::vector<TomlItem> read() && {
    std::optional<std::size_t> section;
    for (skip_blanks(); at_ < skeleton_.size(); skip_blanks()) {
      if (skeleton_[at_] == '[') {
        section = items_.size();
        read_header();
      } else {
        read_pair(section);
      }
    }
    return std::move(items_);
  }

 private:
  bool take(std::string_view expected) {
    const bool found = skeleton_.substr(at_).starts_with(expected);
    at_ += found ? expected.size() : 0;
    return found;
  }

  void skip_to(std::string_view any_of) {
    at_ = std::min(skeleton_.find_first_of(any_of, at_), skeleton_.size());
  }

  // And comments.
  void skip_blanks() {
    for (;; skip_to("\r\n")) {
      at_ = std::min(skeleton_.find_first_not_of(" \t\r\n", at_), skeleton_.size());
      if (!take("#")) {
        return;
      }
    }
  }

  bool at_quote() const { return skeleton_.at(at_) == '"' || skeleton_[at_] == '\''; }

  void skip_string() {
    const char quote = skeleton_[at_];
    const std::string three(3, quote);
    const std::string_view one = std::string_view(three).substr(0, 1);
    const std::string_view closing = take(three) ? three : one;
    at_ += closing == one ? 1 : 0;
    while (!take(closing)) {
      at_ += skeleton_.at(at_) == '\\' && quote == '"' ? 2 : 1;
    }
    // The first quotes of a longer run belong to the text.
    while (closing != one && take(one)) {
    }
  }

  std::string read_key_part() {
    const std::size_t from = at_;
    if (!at_quote()) {
      skip_to(" \t.=]");
      return std::string(skeleton_.substr(from, at_ - from));
    }
    skip_string();
    Diagnostics none;
    return Table::parse(text_.decoded(from, at_) + " = 0", {}, none).value().keys().at(0);
  }

  std::vector<std::string> read_key() {
    std::vector<std::string> parts;
    while (parts.empty() || take(".")) {
      skip_blanks();
      parts.push_back(read_key_part());
      skip_blanks();
    }
    return parts;
  }

  // A list of tables that a header passes through stands for its latest table.
  void read_header() {
    TomlItem header{.kind = TomlItem::Kind::header, .from = at_, .value_from = at_};
    take("[");
    const bool adds_to_list = take("[");
    const std::vector<std::string> parts = read_key();
    for (const std::string& part : parts) {
      header.path.emplace_back(part);
      if (adds_to_list && &part == &parts.back()) {
        ++list_lengths_[header.path];
      }
      if (const auto list = list_lengths_.find(header.path); list != list_lengths_.end()) {
        header.path.emplace_back(list->second - 1);
      }
    }
    take(adds_to_list ? "]]" : "]");
    header.to = at_;
    items_.push_back(std::move(header));
  }

  void read_pair(std::optional<std::size_t> parent) {
    TomlItem pair{
        .path = parent ? items_[*parent].path : TomlPath(), .parent = parent, .from = at_};
    for (std::string& part : read_key()) {
      pair.path.emplace_back(std::move(part));
    }
    take("=");
    skip_blanks();
    read_value(std::move(pair));
  }

  void read_value(TomlItem item) {
    const std::size_t index = items_.size();
    item.value_from = at_;
    items_.push_back(std::move(item));
    if (at_quote()) {
      skip_string();
    } else if (take("[")) {
      read_inside(index, "]");
    } else if (take("{")) {
      read_inside(index, "}");
    } else {
      skip_to(",]}#\r\n");
      at_ = skeleton_.find_last_not_of(" \t", at_ - 1) + 1;
    }
    items_[index].to = at_;
  }

  void read_inside(std::size_t parent, std::string_view closing) {
    std::size_t count = 0;
    for (skip_blanks(); !take(closing); skip_blanks()) {
      const std::size_t index = items_.size();
      if (closing == "}") {
        read_pair(parent);
      } else {
        TomlItem element{TomlItem::Kind::element, items_[parent].path, parent, at_};
        element.path.emplace_back(count++);
        read_value(std::move(element));
      }
      skip_blanks();
      if (take(",")) {
        items_[index].comma = at_ - 1;
      }
    }
  }

  const EncodedText& text_;
  std::string_view skeleton_;
  std::size_t at_;
  std::vector<TomlItem> items_;
  std::map<TomlPath, std::size_t> list_lengths_;
};

}  // namespace

std::vector<TomlItem> outline_of(const EncodedText& text) {
  return Outliner(text).read();
}

}  // namespace vitrine::config
