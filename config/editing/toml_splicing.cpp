// Where in the lines of a file a change goes. These leave the outline for their caller to renew.
#include <algorithm>
#include <utility>

#include "config/editing/toml_document.hpp"

namespace vitrine::config {
namespace {

class Lines {
 public:
  explicit Lines(const EncodedText& text) : skeleton_(text.skeleton()), first_(text.start()) {}

  std::size_t start(std::size_t at) const {
    return at <= first_ ? first_ : std::max(skeleton_.find_last_of("\r\n", at - 1) + 1, first_);
  }
  /// Before its line ending.
  std::size_t end(std::size_t at) const {
    return std::min(skeleton_.find_first_of("\r\n", at), skeleton_.size());
  }
  std::size_t next(std::size_t at) const {
    const std::size_t ending = end(at);
    return std::min(ending + (skeleton_.substr(ending, 2) == "\r\n" ? 2 : 1), skeleton_.size());
  }
  bool is_first(std::size_t at) const { return start(at) == first_; }
  bool is_last(std::size_t at) const { return end(at) == skeleton_.size(); }
  /// The line must not be the first.
  std::size_t end_of_previous(std::size_t at) const {
    const std::size_t own = start(at);
    return own - (own >= 2 && skeleton_.substr(own - 2, 2) == "\r\n" ? 2 : 1);
  }

  std::size_t past_spaces(std::size_t at) const {
    return std::min(skeleton_.find_first_not_of(" \t", at), skeleton_.size());
  }
  bool starts_line(std::size_t at) const { return past_spaces(start(at)) == at; }
  bool ends_line(std::size_t at) const { return past_spaces(at) == end(at); }
  bool is_blank(std::size_t at) const { return ends_line(start(at)); }
  bool starts_with(std::size_t at, char mark) const {
    return skeleton_.substr(past_spaces(start(at))).starts_with(mark);
  }
  std::string indent(std::size_t at) const {
    return std::string(skeleton_.substr(start(at), past_spaces(start(at)) - start(at)));
  }

  /// The end of the line, or of the comments right under it unless they lead into a header.
  std::size_t end_with_comments(std::size_t at) const {
    std::size_t last = end(at);
    while (!is_last(last) && starts_with(next(last), '#')) {
      last = end(next(last));
    }
    return !is_last(last) && starts_with(next(last), '[') ? end(at) : last;
  }

 private:
  std::string_view skeleton_;
  std::size_t first_;
};

}  // namespace

void TomlDocument::write_pair(Host host, const std::string& pair) {
  const Lines lines(text_);
  const TomlItem* last = last_in(host);
  if (const TomlItem* before = last == nullptr && host ? &items_[*host] : last) {
    const std::size_t end = lines.end(before->to);
    text_.replace(end, end, "\n" + lines.indent(before->from) + pair);
    return;
  }
  // The first key of the file goes above its first header, and above the comments on that.
  std::size_t at = items_.empty() ? text_.start() : lines.start(items_.front().from);
  while (!lines.is_first(at) && lines.starts_with(lines.end_of_previous(at), '#')) {
    at = lines.start(lines.end_of_previous(at));
  }
  text_.replace(at, at, pair + "\n");
}

void TomlDocument::write_inside(std::size_t host, const std::string& entry) {
  const Lines lines(text_);
  const TomlItem& holder = items_[host];
  const TomlItem* last = last_in(host);
  if (last == nullptr) {
    const std::size_t inside = holder.value_from + 1;
    const bool is_table = text_.skeleton()[holder.value_from] == '{';
    text_.replace(inside, inside,
                  is_table ? " " + entry + (inside + 1 == holder.to ? " " : "") : entry);
    return;
  }
  const std::size_t after = last->comma ? *last->comma + 1 : last->to;
  const std::size_t at =
      lines.starts_line(last->from) && lines.end(after) < holder.to ? lines.end(after) : after;
  const std::string gap = lines.starts_line(last->from) ? "\n" + lines.indent(last->from) : " ";
  text_.replace(at, at, gap + entry + (last->comma ? "," : ""));
  if (!last->comma) {
    text_.replace(last->to, last->to, ",");
  }
}

// It goes after its nearest kin, so that a header in a list of tables joins the right one.
void TomlDocument::write_section(const TomlPath& kin, const std::string& header,
                                 const TomlValue& table) {
  const Lines lines(text_);
  std::string section = header;
  for (std::size_t index = 0; index < table.items.size(); ++index) {
    section += "\n" + spelled_key(table.keys[index], spelling()) + " = " +
               spelled(table.items[index], spelling());
  }
  const TomlItem* last = nullptr;
  for (TomlPath path = kin; last == nullptr && !path.empty(); path.pop_back()) {
    last = last_under(path);
  }
  if (last == nullptr) {
    const std::size_t end = text_.skeleton().size();
    const bool has_ending = lines.start(end) == end;
    const std::string gap = end == text_.start() ? "" : "\n";
    text_.replace(end, end, has_ending ? gap + section + "\n" : "\n\n" + section);
    return;
  }
  while (is_inline(last->parent)) {
    last = &items_[*last->parent];
  }
  const bool is_header = last->kind == TomlItem::Kind::header;
  const TomlItem* final_pair =
      last_in(is_header ? Host(static_cast<std::size_t>(last - items_.data())) : last->parent);
  const std::size_t end = lines.end_with_comments((final_pair != nullptr ? final_pair : last)->to);
  text_.replace(end, end, "\n\n" + section);
}

void TomlDocument::erase_line_item(const TomlItem& item) {
  const Lines lines(text_);
  if (!lines.ends_line(item.to)) {
    text_.replace(item.from, lines.past_spaces(item.to), "");
  } else if (lines.is_first(item.from)) {
    text_.replace(text_.start(), lines.next(item.to), "");
  } else {
    std::size_t from = lines.end_of_previous(item.from);
    if (item.kind == TomlItem::Kind::header && lines.is_blank(from) && !lines.is_first(from)) {
      from = lines.end_of_previous(from);
    }
    text_.replace(from, lines.end(item.to), "");
  }
}

void TomlDocument::erase_inline_item(const TomlItem& item) {
  const Lines lines(text_);
  const auto before = std::find_if(
      std::make_reverse_iterator(&item), std::make_reverse_iterator(std::as_const(items_).data()),
      [&](const TomlItem& each) { return each.parent == item.parent; });
  const bool is_first = before.base() == items_.data();
  std::size_t to = item.to;
  if (item.comma == lines.past_spaces(to)) {
    to = *item.comma + 1;
  } else if (item.comma) {
    text_.replace(*item.comma, *item.comma + 1, "");
  }
  const Lines now(text_);
  if (now.starts_line(item.from) && now.ends_line(to)) {
    text_.replace(now.end_of_previous(item.from), now.end(to), "");
  } else if (is_first || now.starts_line(item.from)) {
    text_.replace(item.from, now.past_spaces(to), "");
  } else {
    text_.replace(text_.skeleton().find_last_not_of(" \t", item.from - 1) + 1, to, "");
  }
  if (!item.comma && !is_first) {
    text_.replace(*before->comma, *before->comma + 1, "");
  }
}

}  // namespace vitrine::config
