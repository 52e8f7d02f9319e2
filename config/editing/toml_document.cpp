// What to change. toml_splicing.cpp says where in the lines it goes.
#include "config/editing/toml_document.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/table.hpp"

namespace vitrine::config {
namespace {

bool lies_under(const TomlPath& path, const TomlPath& prefix) {
  return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

bool is_index(const TomlPath::value_type& step) {
  return std::holds_alternative<std::size_t>(step);
}

TomlPath first_steps(const TomlPath& path, std::size_t count) {
  return {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(count)};
}

}  // namespace

TomlDocument::TomlDocument(std::string bytes, const std::filesystem::path& file)
    : text_(std::move(bytes)) {
  Diagnostics diagnostics;
  Table::parse(text_.bytes(), file, diagnostics);
  if (diagnostics.has_errors()) {
    throw TomlEditError(to_string(diagnostics.all().front()));
  }
  items_ = outline_of(text_);
}

TomlPath TomlDocument::resolved(const TomlPath& path) const {
  TomlPath found;
  for (const auto& step : path) {
    if (is_index(step)) {
      const TomlItem* written = last_under(found);
      const TomlItem* whole = item_at(found);
      const bool is_lone =
          whole != nullptr
              ? text_.skeleton()[whole->value_from] != '[' || whole->kind == TomlItem::Kind::header
              : written != nullptr && !is_index(written->path[found.size()]);
      if (!is_lone || std::get<std::size_t>(step) > 0) {
        found.push_back(step);
      }
      continue;
    }
    const auto& wanted = std::get<std::string>(step);
    const std::string* best = nullptr;
    for (const TomlItem& item : items_) {
      const auto* key = item.path.size() > found.size() && lies_under(item.path, found)
                            ? std::get_if<std::string>(&item.path[found.size()])
                            : nullptr;
      if (key != nullptr &&
          (*key == wanted || (best == nullptr && equal_ignoring_case(*key, wanted)))) {
        best = key;
      }
    }
    found.emplace_back(best != nullptr ? *best : wanted);
  }
  return found;
}

const TomlItem* TomlDocument::item_at(const TomlPath& path) const {
  const auto item = std::ranges::find(items_, path, &TomlItem::path);
  return item == items_.end() ? nullptr : &*item;
}

const TomlItem* TomlDocument::last_under(const TomlPath& path) const {
  const auto item = std::find_if(items_.rbegin(), items_.rend(),
                                 [&](const TomlItem& each) { return lies_under(each.path, path); });
  return item == items_.rend() ? nullptr : &*item;
}

const TomlItem* TomlDocument::last_in(Host host) const {
  const auto item = std::find_if(items_.rbegin(), items_.rend(), [&](const TomlItem& each) {
    return each.parent == host && each.kind != TomlItem::Kind::header;
  });
  return item == items_.rend() ? nullptr : &*item;
}

// The deepest item on the way to it.
TomlDocument::Host TomlDocument::host_of(const TomlPath& path) const {
  for (std::size_t length = path.size() - 1; length > 0; --length) {
    if (const TomlItem* item = item_at(first_steps(path, length))) {
      return item - items_.data();
    }
  }
  return std::nullopt;
}

bool TomlDocument::is_inline(Host host) const {
  return host && items_[*host].kind != TomlItem::Kind::header;
}

std::string TomlDocument::dotted(const TomlPath& path, std::size_t first) const {
  std::string text;
  for (std::size_t at = first; at < path.size(); ++at) {
    if (const auto* key = std::get_if<std::string>(&path[at])) {
      text += (text.empty() ? "" : ".") + spelled_key(*key, spelling());
    }
  }
  return text;
}

bool TomlDocument::has(const TomlPath& path) const {
  return last_under(resolved(path)) != nullptr;
}

bool TomlDocument::is_list(const TomlPath& path) const {
  TomlPath first = path;
  first.emplace_back(std::size_t{0});
  return has(path) && resolved(first).size() > resolved(path).size();
}

bool TomlDocument::is_table(const TomlPath& path) const {
  const TomlItem* item = item_at(resolved(path));
  if (item != nullptr && item->kind != TomlItem::Kind::header) {
    return text_.skeleton()[item->value_from] == '{';
  }
  return has(path) && !is_list(path);
}

std::size_t TomlDocument::count(const TomlPath& path) const {
  if (!is_list(path)) {
    return has(path) ? 1 : 0;
  }
  const TomlPath list = resolved(path);
  const TomlPath& last = last_under(list)->path;
  return last == list ? 0 : std::get<std::size_t>(last[list.size()]) + 1;
}

std::optional<std::string> TomlDocument::words(const TomlPath& path) const {
  const TomlItem* item = item_at(resolved(path));
  if (item == nullptr || item->kind == TomlItem::Kind::header) {
    return std::nullopt;
  }
  const std::string written = text_.decoded(item->value_from, item->to);
  Diagnostics none;
  const Value value = Table::parse("value = " + written, {}, none).value()["value"];
  return value.is_text() ? value.text() : written;
}

void TomlDocument::set(const TomlPath& path, const TomlValue& value) {
  const TomlPath where = resolved(path);
  if (const TomlItem* item = item_at(where);
      item != nullptr && item->kind != TomlItem::Kind::header) {
    const char first = text_.skeleton()[item->value_from];
    TomlSpelling as_before = spelling();
    as_before.quote = first == '"' || first == '\'' ? first : '\0';
    text_.replace(item->value_from, item->to, spelled(value, as_before));
    items_ = outline_of(text_);
    return;
  }
  remove(where);
  insert(where, value);
}

void TomlDocument::insert(const TomlPath& path, const TomlValue& value) {
  const Host host = host_of(path);
  const std::size_t depth = host ? items_[*host].path.size() : 0;
  const TomlPath table = first_steps(path, path.size() - 1);
  const bool host_is_table = !is_inline(host) || text_.skeleton()[items_[*host].value_from] == '{';
  if (!host_is_table || is_index(path.back()) || (!table.empty() && is_list(table))) {
    throw TomlEditError(fmt::format("`{}` is not a table, so it cannot hold `{}`; remove it first",
                                    dotted(table), dotted(path, table.size())));
  }
  // A table that only headers speak of can be added to only under another header.
  const TomlPath outermost = first_steps(path, depth + 1);
  const bool is_dotted = std::ranges::any_of(items_, [&](const TomlItem& item) {
    return item.parent == host && item.kind == TomlItem::Kind::pair &&
           lies_under(item.path, outermost);
  });
  if (table.size() > depth && !is_inline(host) && !is_dotted &&
      (last_under(outermost) != nullptr || std::ranges::none_of(path, is_index))) {
    const TomlValue entry = TomlValue::table({{std::get<std::string>(path.back()), value}});
    write_section(table, "[" + dotted(table) + "]", entry);
  } else if (const std::string pair = dotted(path, depth) + " = " + spelled(value, spelling());
             is_inline(host)) {
    write_inside(*host, pair);
  } else {
    write_pair(host, pair);
  }
  items_ = outline_of(text_);
}

void TomlDocument::remove(const TomlPath& path) {
  const TomlPath where = resolved(path);
  const auto is_outermost = [&](const TomlItem& item) {
    return lies_under(item.path, where) &&
           !(is_inline(item.parent) && lies_under(items_[*item.parent].path, where));
  };
  // From the end, so that the places of the earlier ones hold. The next item of a list takes the
  // path of one that goes, so they are counted first.
  for (auto left = std::ranges::count_if(items_, is_outermost); left > 0;) {
    for (const TomlItem& item : std::views::reverse(items_)) {
      if (!is_outermost(item)) {
        continue;
      }
      --left;
      if (is_inline(item.parent)) {
        erase_inline_item(item);
        break;  // which has changed the commas
      }
      erase_line_item(item);
    }
    items_ = outline_of(text_);
  }
}

void TomlDocument::make_list_of(const TomlPath& path) {
  const TomlItem* item = item_at(path);
  if (item == nullptr) {
    throw TomlEditError(fmt::format(
        "`{0}` is written so that nothing can follow it; put its keys under a line [[{0}]]",
        dotted(path)));
  }
  text_.replace(item->to, item->to, "]");
  text_.replace(item->value_from, item->value_from, "[");
  items_ = outline_of(text_);
}

void TomlDocument::append(const TomlPath& path, const TomlValue& item, bool may_head) {
  const TomlPath where = resolved(path);
  if (has(where) && !is_list(where)) {
    make_list_of(where);
  }
  if (const TomlItem* list = item_at(where)) {
    write_inside(static_cast<std::size_t>(list - items_.data()), spelled(item, spelling()));
  } else if (item.type == TomlValue::Type::table &&
             (has(where) || (may_head && !is_inline(host_of(where))))) {
    write_section(where, "[[" + dotted(where) + "]]", item);
  } else {
    set(where, TomlValue::list({item}));
  }
  items_ = outline_of(text_);
}

void TomlDocument::add_section(const TomlPath& path, const TomlValue& table,
                               std::string_view comment) {
  const TomlPath where = resolved(path);
  if (has(where) || is_inline(host_of(where))) {
    set(where, table);
    return;
  }
  const std::string header = "[" + dotted(where) + "]";
  write_section(where, comment.empty() ? header : fmt::format("{}  # {}", header, comment), table);
  items_ = outline_of(text_);
}

}  // namespace vitrine::config
