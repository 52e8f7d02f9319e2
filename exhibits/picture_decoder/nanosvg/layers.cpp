#include <map>

#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

namespace vitrine::exhibits::decoder {
namespace {

/// Puts a group in the element's place, with its transform, for the caller to move it into.
pugi::xml_node group_for(pugi::xml_node element) {
  pugi::xml_node group = element.parent().insert_child_before("g", element);
  for (const char* name : {"transform", "display", "visibility"}) {
    if (const pugi::xml_attribute moved = element.attribute(name); !moved.empty()) {
      group.append_copy(moved);
      element.remove_attribute(moved);
    }
  }
  return group;
}

void clip_to(pugi::xml_node element, pugi::xml_node clip_path) {
  pugi::xml_node group = group_for(element);
  append_order(group, order::save);
  pugi::xml_node outlines = group.append_copy(clip_path);
  outlines.set_name("g");
  for (const pugi::xpath_node& outline : outlines.select_nodes(".//*")) {
    set_attribute(outline.node(), "id", order::outline);
    set_attribute(outline.node(), "fill-rule",
                  std::string(inherited(outline.node(), "clip-rule", "nonzero")));
  }
  append_order(group, order::clip);
  group.append_move(element);
  append_order(group, order::restore);
}

void blend_as_one(pugi::xml_node element) {
  pugi::xml_node group = group_for(element);
  append_order(group, order::layer);
  group.append_move(element);
  append_order(group, order::blend).append_copy(element.attribute("opacity"));
  element.remove_attribute("opacity");
}

/// The "a" of url(#a) or url("#a").
std::string id_in(std::string_view url) {
  url.remove_prefix(url.find('#') + 1);
  return std::string(url.substr(0, url.find_first_of(")'\"")));
}

}  // namespace

pugi::xml_node append_order(pugi::xml_node group, const char* order) {
  const pugi::xml_node shape = group.append_child("path");
  set_attribute(shape, "id", order);
  set_attribute(shape, "d", "M0 0H0");
  return shape;
}

void order_layers(pugi::xml_node svg, Omissions& omissions) {
  for (const pugi::xpath_node& mistakable : svg.select_nodes("//*[starts-with(@id, '@')]")) {
    mistakable.node().remove_attribute("id");
  }
  std::map<std::string, pugi::xml_node> clip_paths;
  for (const pugi::xpath_node& found : svg.select_nodes("//clipPath")) {
    clip_paths.emplace(found.node().attribute("id").value(), found.node());
  }
  const auto translucent = svg.select_nodes("//g[@opacity < 1][not(ancestor::clipPath)]");
  for (const pugi::xpath_node& found : svg.select_nodes("//*[@clip-path != 'none']")) {
    const pugi::xml_node element = found.node();
    const auto named = clip_paths.find(id_in(element.attribute("clip-path").value()));
    if (named == clip_paths.end() || element == svg ||
        element.select_node("ancestor-or-self::clipPath") ||
        std::string_view(named->second.attribute("clipPathUnits").value()) == "objectBoundingBox") {
      omissions.emplace("some of its clipping");
    } else {
      clip_to(element, named->second);
    }
  }
  for (const pugi::xpath_node& found : translucent) {
    blend_as_one(found.node());
  }
}

}  // namespace vitrine::exhibits::decoder
