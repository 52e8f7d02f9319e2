#include "exhibits/reading/exhibit_kind.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/file_advice.hpp"

namespace vitrine::exhibits {
namespace {

const Kind* kind_named(std::string_view name, std::span<const Kind> kinds) {
  const auto kind = std::ranges::find(kinds, name, &Kind::name);
  return kind == kinds.end() ? nullptr : &*kind;
}

std::string refusal_of_piece(const std::filesystem::path& file) {
  std::string advice = advice_by_name(file);
  advice = advice.empty() ? advice_by_content(file) : advice;
  return advice.empty() ? "it is not a model or a picture by its extension, nor a film, recording "
                          "or PDF; name a "
                          "file such as a GLB, JPEG, TIFF, MP4 or MP3, or give `kind`"
                        : advice;
}

}  // namespace

ChosenKind choose_kind(const Entry& entry, std::span<const Kind> kinds) {
  const config::Table& table = entry.table;
  if (table["kind"]) {
    std::vector<std::string> names;
    for (const Kind& kind : kinds) {
      names.emplace_back(kind.name);
    }
    return {kind_named(table["kind"].choice(names).value_or(""), kinds)};
  }
  const std::filesystem::path& file = entry.file.path;
  for (const Kind& kind : kinds) {
    if (kind.is_implied != nullptr && kind.needs_file != file.empty() &&
        kind.is_implied(table, file)) {
      return {kind_named(kind.name, kinds)};
    }
  }
  if (const auto holder = std::ranges::find(kinds, true, &Kind::holds_placeholders);
      !file.empty() && holder != kinds.end()) {
    return {kind_named(holder->name, kinds), refusal_of_piece(file)};
  }
  if (!file.empty()) {
    table.diagnostics().error(entry.file.place, refusal_of_piece(file));
  } else if (!table["file"]) {
    const auto slip = config::nearest_name("file", table.keys());
    table.error(fmt::format("this exhibit has nothing to show; {}",
                            slip ? fmt::format(R"(did you mean "file" for "{}"?)", *slip)
                                 : "give it a `file`, a `formula` or a `text`"));
  }
  return {};
}

}  // namespace vitrine::exhibits
