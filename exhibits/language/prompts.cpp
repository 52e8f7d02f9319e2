#include "exhibits/language/prompts.hpp"

#include <algorithm>
#include <stdexcept>

namespace vitrine::exhibits {
namespace {

/// The first "{name}", as a part of `text`; or else the empty part at its end.
std::string_view next_slot(std::string_view text) {
  const std::size_t close = text.find('}', text.find('{'));
  if (close == std::string_view::npos) {
    return text.substr(text.size());
  }
  const std::size_t open = text.rfind('{', close);
  return text.substr(open, close + 1 - open);
}

}  // namespace

std::vector<std::string> slots_of(std::string_view text) {
  std::vector<std::string> names;
  for (std::string_view slot = next_slot(text); !slot.empty(); slot = next_slot(text)) {
    names.emplace_back(slot.substr(1, slot.size() - 2));
    text = {slot.end(), text.end()};
  }
  return names;
}

Prompts::Prompts(ByEnglish translations, bool right_to_left) {
  if (!translations.empty()) {
    translations_ = std::make_shared<const ByEnglish>(std::move(translations));
    right_to_left_ = right_to_left;
  }
}

std::string Prompts::named(std::string_view name) const {
  const auto prompt = std::ranges::find(all_prompts(), name, &Prompt::name);
  if (prompt == all_prompts().end()) {
    throw std::logic_error("there is no prompt named " + std::string(name));
  }
  return filled(prompt->english, {});
}

bool Prompts::operator==(const Prompts& other) const {
  return right_to_left_ == other.right_to_left_ &&
         (translations_ == other.translations_ ||
          (translations_ && other.translations_ && *translations_ == *other.translations_));
}

std::string Prompts::filled(std::string_view english,
                            const std::vector<std::string>& values) const {
  std::string_view rest = english;
  if (translations_) {
    if (const auto found = translations_->find(english); found != translations_->end()) {
      rest = found->second;
    }
  }
  const std::vector<std::string> names = slots_of(english);
  std::string text;
  for (std::string_view slot = next_slot(rest); !slot.empty(); slot = next_slot(rest)) {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(names, slot.substr(1, slot.size() - 2)) - names.begin());
    text.append(rest.begin(), slot.begin());
    text.append(index < std::min(names.size(), values.size()) ? values[index] : slot);
    rest = {slot.end(), rest.end()};
  }
  return text.append(rest);
}

}  // namespace vitrine::exhibits
