#include "exhibits/reading/language_keys.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"

namespace vitrine::exhibits {
namespace {

const Prompt* prompt_named(const config::Value& value, config::Diagnostics& diagnostics) {
  std::vector<std::string> names;
  for (const Prompt& prompt : all_prompts()) {
    if (config::equal_ignoring_case(prompt.name, value.key())) {
      return &prompt;
    }
    names.emplace_back(prompt.name);
  }
  const auto by_words = std::ranges::find(all_prompts(), value.key(), &Prompt::english);
  std::string advice = by_words == all_prompts().end()
                           ? config::suggest_name(value.key(), names)
                           : fmt::format("did you mean \"{}\"?", by_words->name);
  if (value.is_table() && config::language_tag(value.key())) {
    advice = "if it is a language, add it to `languages`";
  }
  diagnostics.error(value.key_place(),
                    fmt::format("unknown prompt \"{}\"; {}", value.key(), advice));
  return nullptr;
}

void read_prompt(const Prompt& prompt, const config::Value& value, Prompts::ByEnglish& set) {
  constexpr std::size_t longest_prompt = 2'000;
  const std::string text(config::trimmed(value.translations().front().text().value_or("")));
  const std::vector<std::string> slots = slots_of(prompt.english);
  for (const std::string& slot : slots_of(text)) {
    if (std::ranges::find(slots, slot) == slots.end()) {
      value.error(fmt::format("`{}` has nothing to put in {{{}}}; {}", prompt.name, slot,
                              slots.empty() ? "remove it" : config::suggest_name(slot, slots)));
    }
  }
  if (text.size() > longest_prompt) {
    value.error(fmt::format("this prompt has {} bytes, and the limit is {}; shorten it",
                            text.size(), longest_prompt));
  } else if (!text.empty()) {
    set[std::string(prompt.english)] = text;
  }
}

std::string first_language(const config::Languages& languages) {
  return languages.tags.empty() ? "en" : languages.tags.front();
}

std::optional<std::string> tag_in_use(const std::string& key, const config::Languages& languages) {
  const std::optional<std::string> tag = config::language_tag(key);
  return tag && (languages.uses(*tag) || tag == first_language(languages)) ? tag : std::nullopt;
}

void read_language_table(const config::Table& table, Prompts::ByEnglish& set) {
  for (const std::string& name : table.keys()) {
    const config::Value value = table[name];
    const Prompt* prompt = prompt_named(value, table.diagnostics());
    if (prompt != nullptr && value.is_table()) {
      value.error(fmt::format("`{}` is already under a language; write one text", name));
    } else if (prompt != nullptr) {
      read_prompt(*prompt, value, set);
    }
  }
}

void read_by_language(const Prompt& prompt, const config::Table& table,
                      const config::Languages& languages, PromptSets& sets) {
  for (const std::string& key : table.keys()) {
    const config::Value value = table[key];
    if (const auto tag = tag_in_use(key, languages); !tag) {
      table.diagnostics().error(value.key_place(),
                                fmt::format("\"{}\" is not one of `languages`; add it there", key));
    } else if (value.is_table()) {
      value.error(fmt::format("`{}.{}` is not text; write it in quotes", prompt.name, key));
    } else {
      read_prompt(prompt, value, sets[*tag]);
    }
  }
}

bool is_english(const std::string& tag) {
  return config::tag_and_parents(tag).back() == "en";
}

Prompts::ByEnglish prompts_for(const std::string& tag, const PromptSets& sets) {
  Prompts::ByEnglish all;
  for (const std::string& each : config::tag_and_parents(tag)) {
    if (const auto set = sets.find(each); set != sets.end()) {
      all.insert(set->second.begin(), set->second.end());
    }
  }
  return all;
}

/// Whether the exhibition can ever show the prompts whose names start with `group`.
bool can_show(const Exhibition& exhibition, std::span<const Kind> kinds, std::string_view group) {
  if (group == "web" || group == "room" || group == "edit" || group == "tool") {
    return false;  // these depend on how it is used, or on keys that only a kind reads
  }
  if (group == "tour") {
    return !exhibition.tours.empty();
  }
  std::vector<std::string_view> showing;
  for (const Kind& kind : kinds) {
    if (std::ranges::count(kind.prompt_groups, group) > 0) {
      showing.push_back(kind.name);
    }
  }
  if (showing.empty()) {
    return true;  // they belong to no kind
  }
  const auto needs_them = [&](const ExhibitSpec& spec) {
    return std::ranges::count(showing, spec.kind) > 0;
  };
  return std::ranges::any_of(exhibition.scenes, [&](const SceneSpec& scene) {
    return std::ranges::any_of(scene.exhibits, needs_them);
  });
}

}  // namespace

std::vector<std::string> read_language_tags(const config::Value& list) {
  std::vector<std::string> tags;
  for (const config::Value& item : list.list()) {
    const std::optional<std::string> written = item.text();
    const std::optional<std::string> tag = config::language_tag(written.value_or(""));
    if (!tag) {
      if (written) {
        item.error(fmt::format(
            R"("{}" is not a language tag; write a code such as "en", "cy" or "pt-BR")", *written));
      }
    } else if (std::ranges::find(tags, *tag) != tags.end()) {
      item.error(fmt::format("\"{}\" is listed twice; remove one", *tag));
    } else if (tags.size() == most_languages) {
      list.error(fmt::format("there is room for {} languages; remove some", most_languages));
    } else {
      tags.push_back(*tag);
    }
  }
  return tags;
}

void choose_language(std::vector<std::string> tags, ReadingContext& context,
                     Exhibition& exhibition) {
  config::Languages languages{.reports_missing = context.missing == config::Severity::error};
  if (!tags.empty()) {
    languages.chosen = config::match_language(context.reading.language, tags).value_or(tags[0]);
    exhibition.language = describe_language(languages.chosen);
  }
  std::ranges::transform(tags, std::back_inserter(exhibition.languages), describe_language);
  languages.tags = std::move(tags);
  context.languages = std::make_shared<const config::Languages>(std::move(languages));
}

PromptSets read_prompt_sets(const config::Table& table, const config::Languages& languages) {
  PromptSets sets;
  for (const std::string& key : table.keys()) {
    const config::Value entry = table[key];
    if (const auto tag = tag_in_use(key, languages)) {
      read_language_table(entry.table(), sets[*tag]);
    } else if (const Prompt* prompt = prompt_named(entry, table.diagnostics())) {
      entry.is_table() ? read_by_language(*prompt, entry.table(), languages, sets)
                       : read_prompt(*prompt, entry, sets[first_language(languages)]);
    }
  }
  return sets;
}

Prompts chosen_prompts(const PromptSets& sets, const config::Languages& languages) {
  const std::string first = first_language(languages);
  const std::string chosen = languages.tags.empty() ? first : languages.chosen;
  Prompts::ByEnglish shown = prompts_for(chosen, sets);
  const bool right_to_left = describe_language(shown.empty() ? first : chosen).right_to_left;
  if (!is_english(chosen)) {
    shown.merge(prompts_for(first, sets));
  }
  return {std::move(shown), right_to_left};
}

void report_missing_prompts(const config::Value& where, const PromptSets& sets,
                            const Exhibition& exhibition, std::span<const Kind> kinds) {
  for (const Language& language : exhibition.languages) {
    if (is_english(language.tag)) {
      continue;
    }
    const Prompts::ByEnglish given = prompts_for(language.tag, sets);
    if (given.empty()) {
      where.warning(fmt::format(
          "the translation of Vitrine's own prompts into {0} is missing; add [prompts.{0}]",
          language.tag));
      continue;
    }
    std::map<std::string_view, std::vector<std::string_view>> by_group;
    for (const Prompt& prompt : all_prompts()) {
      if (!given.contains(prompt.english)) {
        by_group[prompt.name.substr(0, prompt.name.find('_'))].push_back(prompt.name);
      }
    }
    for (const auto& [group, names] : by_group) {
      if (can_show(exhibition, kinds, group)) {
        where.warning(
            fmt::format("the translation into {0} is missing for {1}; add to [prompts.{0}]",
                        language.tag, fmt::join(names, ", ")));
      }
    }
  }
}

}  // namespace vitrine::exhibits
