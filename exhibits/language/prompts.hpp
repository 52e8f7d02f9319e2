#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace vitrine::exhibits {

/// One of the things that Vitrine itself says to a visitor.
struct Prompt {
  std::string_view name;     // its key under [prompts]
  std::string_view english;  // with a {slot} for each value that goes in it
};

/// Every prompt. docs/prompts.md lists the same ones.
std::span<const Prompt> all_prompts();

/// The names in a prompt's braces, in order.
std::vector<std::string> slots_of(std::string_view text);

/// Vitrine's own words in one language: a cheap value, for any thread. By default, English.
class Prompts {
 public:
  using ByEnglish = std::map<std::string, std::string, std::less<>>;

  Prompts() = default;
  Prompts(ByEnglish translations, bool right_to_left);

  /// The translation of `english`, or else itself, with strings or integers in its slots:
  ///
  ///     prompts("Loading: {loaded} of {total}", 3, 12)
  template <typename... Values>
  std::string operator()(std::string_view english, const Values&... values) const {
    return filled(english, {written(values)...});
  }

  /// By its name in `all_prompts`, for one that is too long to repeat.
  std::string named(std::string_view name) const;

  /// Whether they are translated into a language that runs from right to left.
  bool right_to_left() const { return right_to_left_; }

  bool operator==(const Prompts& other) const;

 private:
  template <typename Value>
  static std::string written(const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  }
  std::string filled(std::string_view english, const std::vector<std::string>& values) const;

  std::shared_ptr<const ByEnglish> translations_;  // null if there are none
  bool right_to_left_ = false;
};

}  // namespace vitrine::exhibits
