#include "exhibits/plan/tile_text.hpp"

#include <algorithm>
#include <bitset>
#include <set>

#include <fmt/format.h>

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_strangers_named = 12;

struct WrittenRow {
  config::Value value;
  std::size_t offset = 0;
  std::string text;
};

// One row more than the limit is enough to refuse the map.
std::vector<WrittenRow> written_rows(const config::Value& rows) {
  std::vector<WrittenRow> written;
  for (const config::Value& value : rows.list()) {
    const std::string text = value.text().value_or("");
    std::size_t start = 0;
    do {
      const std::size_t end = std::min(text.find('\n', start), text.size());
      std::string row = text.substr(start, end - start);
      row.erase(row.find_last_not_of(" \r") + 1);
      if (written.size() < most_tiles_across || !row.empty()) {
        written.push_back({value, start, std::move(row)});
      }
      start = end + 1;
    } while (start < text.size() && written.size() <= most_tiles_across);
  }
  while (!written.empty() && written.back().text.empty()) {
    written.pop_back();
  }
  return written;
}

std::string character_at(const std::string& text, std::size_t first) {
  std::size_t end = first + 1;
  while (end < text.size() && (text[end] & 0xC0) == 0x80) {
    ++end;
  }
  return text.substr(first, end - first);
}

std::string describe_stranger(const std::string& character, std::string_view advice) {
  if (character == "\t") {
    return "the map has a tab, which could stand for any number of tiles; use spaces";
  }
  if (character == "\u00A0") {
    return "the map has a no-break space; use a plain one";
  }
  const auto first = static_cast<unsigned char>(character.front());
  return fmt::format("the map has the unknown character {}; {}",
                     first < ' ' ? fmt::format("U+{:04X}", first) : '"' + character + '"', advice);
}

// Each is named where it first stands on a row, since a slip tends to be repeated.
bool report_strangers(const std::vector<WrittenRow>& rows, std::string_view known,
                      std::string_view advice, config::Diagnostics& diagnostics) {
  std::bitset<256> allowed;
  for (const char character : known) {
    allowed.set(static_cast<unsigned char>(character));
  }
  std::size_t named = 0;
  for (const WrittenRow& row : rows) {
    std::set<std::string> seen;
    for (std::size_t column = 0; column < row.text.size(); ++column) {
      if (allowed.test(static_cast<unsigned char>(row.text[column]))) {
        continue;
      }
      const std::string character = character_at(row.text, column);
      if (seen.insert(character).second) {
        const bool last = ++named > most_strangers_named;
        diagnostics.error(
            row.value.place_in_text(row.offset + column),
            last ? "the map has more unknown characters from here on; mend those above first"
                 : describe_stranger(character, advice));
        if (last) {
          return true;
        }
      }
      column += character.size() - 1;
    }
  }
  return named > 0;
}

}  // namespace

std::optional<TileMap> read_tile_map(const config::Value& rows, std::string_view known,
                                     std::string_view advice, config::Diagnostics& diagnostics) {
  const std::vector<WrittenRow> written = written_rows(rows);
  if (report_strangers(written, known, advice, diagnostics)) {
    return std::nullopt;
  }
  glm::ivec2 size(0, written.size());
  for (const WrittenRow& row : written) {
    size.x = std::max(size.x, static_cast<int>(row.text.size()));
  }
  if (std::max(size.x, size.y) > most_tiles_across) {
    rows.error(fmt::format(
        "the map has more than {} {}, which is the limit; use a larger `tile`, or several `scenes`",
        most_tiles_across, size.x > most_tiles_across ? "columns" : "rows"));
    return std::nullopt;
  }
  TileMap map(size);
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; const char mark : written[row].text) {
      map.set({column++, row}, mark);
    }
  }
  return map;
}

config::SourcePlace place_of_tile(const config::Value& rows, const glm::ivec2& tile) {
  const WrittenRow row = written_rows(rows).at(tile.y);
  return row.value.place_in_text(row.offset + tile.x);
}

}  // namespace vitrine::exhibits
