#include <algorithm>
#include <map>
#include <sstream>
#include <tuple>
#include <vector>

#include "config/names.hpp"
#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

namespace vitrine::exhibits::decoder {
namespace {

/// The declarations for each selector, and where in the sheets each stands.
using Rules = std::multimap<std::string, std::pair<int, std::string>>;

std::vector<std::string> parts_of(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    if (const std::string_view word = config::trimmed(part); !word.empty()) {
      parts.emplace_back(word);
    }
  }
  return parts;
}

std::string without_comments(const std::string& sheet) {
  std::string rest;
  for (std::size_t at = 0; at < sheet.size();) {
    const std::size_t start = std::min(sheet.find("/*", at), sheet.size());
    rest.append(sheet, at, start - at);
    at = std::min(sheet.find("*/", start), sheet.size()) + 2;
  }
  return rest;
}

Rules rules_in(pugi::xml_node svg, Omissions& omissions) {
  Rules rules;
  for (const pugi::xpath_node& sheet : svg.select_nodes("//style/text()")) {
    for (const std::string& rule : parts_of(without_comments(sheet.node().value()), '}')) {
      const std::size_t brace = rule.find('{');
      if (brace == std::string::npos) {
        continue;
      }
      const std::size_t start = rule.rfind(';', brace) + 1;  // past any @import
      for (const std::string& selector : parts_of(rule.substr(start, brace - start), ',')) {
        if (selector.find_first_of(" >+~[:") != std::string::npos ||
            selector.find_first_of(".#", 1) != std::string::npos) {
          omissions.emplace("style rules with more than one name, class or id");
        }
        rules.emplace(selector, std::pair(static_cast<int>(rules.size()), rule.substr(brace + 1)));
      }
    }
  }
  return rules;
}

/// As in "italic 700 12px 'DejaVu Sans', sans-serif".
void declare_font(pugi::xml_node element, const std::string& font) {
  std::istringstream words(font);
  for (std::string word; words >> word;) {
    const bool is_number = word.front() <= '9' && word.front() >= '.';
    if (is_number && word.back() > '9') {
      set_attribute(element, "font-size", word.substr(0, word.find('/')));
      std::getline(words >> std::ws, word);
      set_attribute(element, "font-family", word);
    } else {
      set_attribute(element, is_number || word == "bold" ? "font-weight" : "font-style", word);
    }
  }
}

void declare(pugi::xml_node element, const std::string& declarations) {
  for (const std::string& declaration : parts_of(declarations, ';')) {
    const std::vector<std::string> sides =
        parts_of(declaration.substr(0, declaration.find('!')), ':');
    if (sides.size() == 2 && sides[0] == "font") {
      declare_font(element, sides[1]);
    } else if (sides.size() == 2) {
      set_attribute(element, sides[0], sides[1]);
    }
  }
}

}  // namespace

void apply_styles(pugi::xml_node svg, Omissions& omissions) {
  const Rules rules = rules_in(svg, omissions);
  for (const pugi::xpath_node& found : svg.select_nodes("//*")) {
    pugi::xml_node element = found.node();
    std::vector<std::pair<int, std::string>> selectors{
        {0, "*"}, {1, element.name()}, {3, std::string("#") + element.attribute("id").value()}};
    for (const std::string& name : parts_of(element.attribute("class").value(), ' ')) {
      selectors.emplace_back(2, "." + name);
    }
    std::vector<std::tuple<int, int, const std::string*>> matches;
    for (const auto& [weight, selector] : selectors) {
      for (auto [rule, end] = rules.equal_range(selector); rule != end; ++rule) {
        matches.emplace_back(weight, rule->second.first, &rule->second.second);
      }
    }
    std::ranges::sort(matches);
    for (const auto& [weight, place, declarations] : matches) {
      declare(element, *declarations);
    }
    declare(element, element.attribute("style").value());
    element.remove_attribute("style");
  }
}

}  // namespace vitrine::exhibits::decoder
