#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

#include <map>
#include <stdexcept>

#include <fmt/core.h>

namespace vitrine::exhibits::decoder {
namespace {

using Targets = std::map<std::string, pugi::xml_node, std::less<>>;

void expand_use(pugi::xml_node use, const Targets& targets, int depth, int& copies_left) {
  constexpr int deepest = 16;
  const auto target = targets.find(
      std::string_view(use.attribute("href").as_string(use.attribute("xlink:href").value())));
  if (std::string_view(use.name()) != "use" || target == targets.end()) {
    return;
  }
  if (depth > deepest || --copies_left < 0) {
    throw std::runtime_error("it repeats its parts too often; save it as a PDF or a PNG");
  }
  use.set_name("g");
  set_attribute(use, "transform",
                fmt::format("{} translate({} {})", use.attribute("transform").value(),
                            use.attribute("x").as_double(), use.attribute("y").as_double()));
  pugi::xml_node copy = use.append_copy(target->second);
  if (std::string_view(copy.name()) == "symbol") {
    copy.set_name("g");
  }
  for (const pugi::xpath_node& inner : copy.select_nodes("descendant-or-self::use")) {
    expand_use(inner.node(), targets, depth + 1, copies_left);
  }
}

}  // namespace

std::string_view inherited(pugi::xml_node element, const char* name, const char* otherwise) {
  for (; !element.empty(); element = element.parent()) {
    if (const std::string_view value = element.attribute(name).value();
        !value.empty() && value != "inherit") {
      return value;
    }
  }
  return otherwise;
}

void set_attribute(pugi::xml_node element, const std::string& name, const std::string& value) {
  element.remove_attribute(name.c_str());
  element.append_attribute(name.c_str()).set_value(value.c_str());
}

void expand_uses(pugi::xml_node svg) {
  Targets targets;
  for (const pugi::xpath_node& named : svg.select_nodes("//*[@id]")) {
    targets.emplace(std::string("#") + named.node().attribute("id").value(), named.node());
  }
  int copies_left = 500'000;
  for (const pugi::xpath_node& use : svg.select_nodes("//use")) {
    expand_use(use.node(), targets, 0, copies_left);
  }
}

void remove_the_rest(pugi::xml_node svg, Omissions& omissions) {
  for (const auto& [what, query] : std::initializer_list<std::pair<const char*, const char*>>{
           {"clipping", "//@clip-path[. != 'none']"},
           {"masks", "//@mask[. != 'none']"},
           {"filters", "//@filter[. != 'none']"},
           {"arrowheads", "//@*[starts-with(name(), 'marker') and starts-with(., 'url')]"},
           {"patterns", "//pattern"},
           {"pictures", "//image"},
           {"the scale of nested drawings", "/svg//svg | /svg//g[@viewBox]"}}) {
    if (svg.select_node(query)) {
      omissions.emplace(what);
    }
  }
  for (const pugi::xpath_node& found : svg.select_nodes("//@*[. = 'currentColor']")) {
    const std::string color(inherited(found.parent(), "color", "black"));
    found.attribute().set_value(color.c_str());
  }
  for (const pugi::xpath_node& nested : svg.select_nodes("/svg//svg | //a")) {
    nested.node().set_name("g");
  }
  // NanoSVG knows none of these, and would draw what is in them. The innermost go first.
  pugi::xpath_node_set unseen = svg.select_nodes(
      "//clipPath | //mask | //marker | //pattern | //symbol | //foreignObject | //style | "
      "//*[@visibility = 'hidden']");
  unseen.sort(true);
  for (const pugi::xpath_node& found : unseen) {
    found.parent().remove_child(found.node());
  }
}

}  // namespace vitrine::exhibits::decoder
