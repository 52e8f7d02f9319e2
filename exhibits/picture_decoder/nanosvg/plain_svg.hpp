#pragma once

#include <set>
#include <string>
#include <string_view>

#include <pugixml.hpp>

// NanoSVG reads only shapes, paths and gradients. These steps rewrite an SVG in those, as far as
// they can, and are taken in this order.
namespace vitrine::exhibits::decoder {

/// What a picture has that is not drawn, in words such as "filters".
using Omissions = std::set<std::string>;

/// Turns style sheets and `style` attributes into plain attributes.
void apply_styles(pugi::xml_node svg, Omissions& omissions);
/// Puts a copy of its target in the place of each `use`. Throws std::runtime_error past a limit.
void expand_uses(pugi::xml_node svg);
/// Puts outlines in the place of each `text`.
void outline_texts(pugi::xml_node svg, Omissions& omissions);
/// Takes out whatever NanoSVG would draw wrongly.
void remove_the_rest(pugi::xml_node svg, Omissions& omissions);

/// From the nearest element that states it.
std::string_view inherited(pugi::xml_node element, const char* name, const char* otherwise);

/// Adds the attribute, or changes it.
void set_attribute(pugi::xml_node element, const std::string& name, const std::string& value);

}  // namespace vitrine::exhibits::decoder
