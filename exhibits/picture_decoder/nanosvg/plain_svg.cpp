#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

#include <cstdio>
#include <cstdlib>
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
    copy.set_name("svg");
  }
  for (const char* side : {"width", "height"}) {
    if (std::string_view(copy.name()) == "svg" && !use.attribute(side).empty()) {
      set_attribute(copy, side, use.attribute(side).value());
    }
  }
  for (const pugi::xpath_node& inner : copy.select_nodes("descendant-or-self::use")) {
    expand_use(inner.node(), targets, depth + 1, copies_left);
  }
}

/// NanoSVG paints in grey whatever colour it does not know.
void simplify_colors(pugi::xml_node svg, Omissions& omissions) {
  for (const pugi::xpath_node& found : svg.select_nodes("//@fill | //@stroke | //@stop-color")) {
    const std::string name = found.attribute().name();
    std::string color = found.attribute().value();
    if (color == "currentColor") {
      color = inherited(found.parent(), "color", "black");
    }
    glm::uvec4 bytes(0);
    double alpha = 0;
    if (color == "transparent" ||
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion)
        std::sscanf(color.c_str(), "rgba( %3u , %3u , %3u , %9lf", &bytes.r, &bytes.g, &bytes.b,
                    &alpha) == 4) {
      const std::string opacity = name == "stop-color" ? "stop-opacity" : name + "-opacity";
      alpha *= found.parent().attribute(opacity.c_str()).as_double(1);
      set_attribute(found.parent(), opacity, fmt::format("{:f}", alpha));
      color = fmt::format("rgb({},{},{})", bytes.r, bytes.g, bytes.b);
    }
    const bool is_unknown =
        color.starts_with('#')
            ? color.size() != 4 && color.size() != 7
            : color.ends_with(')') && !color.starts_with("rgb(") && !color.starts_with("url(");
    if (is_unknown) {
      omissions.emplace("colours that are not written as a name, #rrggbb, rgb() or rgba()");
    }
    found.attribute().set_value(color.c_str());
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

double length_in_pixels(const char* text, double em) {
  char* end = nullptr;
  const double number = std::strtod(text, &end);
  for (const auto& [unit, pixels] :
       std::initializer_list<std::pair<const char*, double>>{{"em", em},
                                                             {"ex", em / 2},
                                                             {"%", em / 100},
                                                             {"pt", 96.0 / 72},
                                                             {"mm", 96 / 25.4},
                                                             {"cm", 96 / 2.54},
                                                             {"in", 96}}) {
    if (std::string_view(end).starts_with(unit)) {
      return number * pixels;
    }
  }
  return number;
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
           {"masks", "//@mask[. != 'none']"},
           {"filters", "//@filter[. != 'none']"},
           {"arrowheads", "//@*[starts-with(name(), 'marker') and starts-with(., 'url')]"},
           {"patterns", "//pattern"}}) {
    if (svg.select_node(query)) {
      omissions.emplace(what);
    }
  }
  simplify_colors(svg, omissions);
  for (const pugi::xpath_node& link : svg.select_nodes("//a")) {
    link.node().set_name("g");
  }
  for (const pugi::xpath_node& link :
       svg.select_nodes("(//linearGradient | //radialGradient)/@href")) {
    link.attribute().set_name("xlink:href");
  }
  if (svg.attribute("preserveAspectRatio").empty()) {
    set_attribute(svg, "preserveAspectRatio", "xMidYMid meet");  // NanoSVG would stretch it
  }
  // NanoSVG knows none of these, and would draw what is in them. The innermost go first.
  pugi::xpath_node_set unseen = svg.select_nodes(
      "//clipPath | //mask | //marker | //pattern | //symbol | //foreignObject | //style | "
      "/svg//*[@visibility = 'hidden' or @display = 'none']");
  unseen.sort(true);
  for (const pugi::xpath_node& found : unseen) {
    found.parent().remove_child(found.node());
  }
}

}  // namespace vitrine::exhibits::decoder
