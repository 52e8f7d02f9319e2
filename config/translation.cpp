// Values that are given by language.

#include <algorithm>

#include <fmt/format.h>

#include "config/languages.hpp"
#include "config/names.hpp"
#include "config/node.hpp"
#include "config/table.hpp"

namespace vitrine::config {
namespace {

struct Translation {
  std::string tag;  // empty for a value that names no language
  std::shared_ptr<Node> node;
};

// Only a spreadsheet's cells add to the top layer: a scene's title must not borrow a language from
// the title that it replaces. Nor do they add to "", which hides the text in every language.
std::vector<Translation> translations_in(const std::vector<std::shared_ptr<Node>>& layers) {
  std::vector<Translation> all;
  for (const std::shared_ptr<Node>& layer : layers) {
    const auto add = [&](const std::string& key, const std::shared_ptr<Node>& node) {
      if (layer == layers.front() || node->type == Node::Type::cell) {
        all.push_back({language_tag(key).value_or(key), node});
      }
    };
    if (layer->type != Node::Type::table) {
      add("", layer);
      if (layer->type == Node::Type::text && trimmed(layer->text).empty()) {
        break;
      }
      continue;
    }
    for (const std::shared_ptr<Node>& child : layer->children) {
      add(child->key, child);
    }
  }
  return all;
}

/// What is written for `tag` or a parent of it. A value that names no language is in the first.
const Translation* written_for(const std::vector<Translation>& all, const std::string& tag,
                               const Languages& languages) {
  for (const std::string& wanted : tag_and_parents(tag)) {
    const auto found = std::ranges::find_if(all, [&](const Translation& each) {
      return (each.tag.empty() ? languages.tags.front() : each.tag) == wanted;
    });
    if (found != all.end()) {
      return &*found;
    }
  }
  return nullptr;
}

const Translation& shown_for(const std::vector<Translation>& all, const std::string& tag,
                             const Languages& languages) {
  const Translation* shown = written_for(all, tag, languages);
  shown = shown != nullptr ? shown : written_for(all, languages.tags.front(), languages);
  return shown != nullptr ? *shown : all.front();
}

void report_bad_entries(const Node& table, const std::string& key, const Languages& languages,
                        Diagnostics& diagnostics) {
  std::map<std::string, std::string> seen;
  for (const std::shared_ptr<Node>& entry : table.children) {
    const std::string tag = language_tag(entry->key).value_or(entry->key);
    if (entry->type == Node::Type::cell) {
      // Its column has been judged, but a plain column is in the first language too.
      const std::string language = tag.empty() ? languages.tags.front() : tag;
      if (const auto [first, is_new] = seen.emplace(language, entry->text);
          !is_new && first->second != entry->text) {
        diagnostics.warning(entry->place,
                            fmt::format("this cell is not read: the row already gives `{}` in "
                                        "\"{}\"; empty one of the two",
                                        key, language));
      }
      continue;
    }
    if (!languages.uses(tag)) {
      diagnostics.error(entry->key_place,
                        fmt::format("\"{}\" is not one of `languages`; add it there, or {}",
                                    entry->key, suggest_name(entry->key, languages.tags)));
    } else if (!seen.emplace(tag, entry->text).second) {
      diagnostics.error(entry->key_place,
                        fmt::format("`{}` is given twice in \"{}\"; remove one", key, tag));
    } else if (entry->type == Node::Type::list || entry->type == Node::Type::table ||
               entry->type == Node::Type::boolean) {
      diagnostics.error(entry->place,
                        fmt::format("`{}.{}` is not text; write it in quotes", key, entry->key));
    }
  }
}

// A maker, a date or a picture that is given once usually serves every language. Prose does not.
bool needs_every_language(KeyUse use, const std::vector<Translation>& all) {
  return std::ranges::any_of(all, [](const Translation& each) { return !each.tag.empty(); }) ||
         (use == KeyUse::prose && !trimmed(all.front().node->text).empty());
}

void report_missing(const Value& value, KeyUse use, const std::vector<Translation>& all,
                    const Languages& languages) {
  std::vector<std::string> missing;
  std::ranges::copy_if(languages.tags, std::back_inserter(missing), [&](const std::string& tag) {
    return written_for(all, tag, languages) == nullptr;
  });
  if (missing.empty() || !needs_every_language(use, all)) {
    return;
  }
  const bool in_cell = all.front().node->type == Node::Type::cell;
  value.warning(fmt::format("the translation of `{0}` into {1} is missing; {2} `{0}.{3}`",
                            value.key(), fmt::join(missing, ", "),
                            in_cell ? "fill in the column" : "add", missing.front()));
}

}  // namespace

Value Value::in_one_language(Layers layers) const {
  Value value(std::move(layers), key_, table_place_, *diagnostics_);
  value.is_translated_ = true;
  return value;
}

Value Value::translated() const {
  return translated_as(KeyUse::words);
}

Value Value::translated_as(KeyUse use) const {
  note_use(use);
  const Languages* languages = *this ? layers_[0]->languages.get() : nullptr;
  const std::vector<Translation> all = translations_in(layers_);
  if (is_translated_ || languages == nullptr || all.empty()) {
    return in_one_language(layers_);
  }
  if (languages->tags.empty()) {
    if (!is_table() || !language_tag(all.front().tag)) {
      return in_one_language(layers_);
    }
    error(fmt::format(
        "`{}` is given by language, but none is listed; add languages = [\"{}\"], with any others, "
        "at the top of the exhibition's file",
        key_, all.front().tag));
    return in_one_language({all.front().node});
  }
  if (is_table()) {
    report_bad_entries(*layers_[0], key_, *languages, *diagnostics_);
  }
  if (languages->reports_missing) {
    report_missing(*this, use, all, *languages);
  }
  return in_one_language({shown_for(all, languages->chosen, *languages).node});
}

std::vector<Value> Value::translations() const {
  const std::vector<Translation> all = translations_in(layers_);
  const Languages* languages = all.empty() ? nullptr : layers_[0]->languages.get();
  const Translation* first = languages != nullptr && !languages->tags.empty()
                                 ? &shown_for(all, languages->tags.front(), *languages)
                                 : nullptr;
  std::vector<Value> values;
  for (const Translation& each : all) {
    values.insert(&each == first ? values.begin() : values.end(), in_one_language({each.node}));
  }
  return values;
}

}  // namespace vitrine::config
