#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <cairo.h>
#include <glm/glm.hpp>
#include <pugixml.hpp>

// NanoSVG reads only shapes, paths and gradients. These steps rewrite an SVG in those, as far as
// they can, and are taken in this order.
namespace vitrine::exhibits::decoder {

/// What a picture has that is not drawn, in words such as "filters".
using Omissions = std::set<std::string>;

using EmbeddedPictures = std::vector<std::shared_ptr<cairo_surface_t>>;

/// NanoSVG gives a flat list of shapes. One with such an id is not painted, but is an order.
namespace order {
constexpr const char* save = "@save";
constexpr const char* restore = "@restore";
constexpr const char* outline = "@outline";  // it is part of what the next `clip` clips to
constexpr const char* clip = "@clip";
constexpr const char* layer = "@layer";
constexpr const char* blend = "@blend";      // ends a layer, with this shape's opacity
constexpr const char* picture = "@picture";  // the next of them fills this shape
}  // namespace order

/// Turns style sheets and `style` attributes into plain attributes.
void apply_styles(pugi::xml_node svg, Omissions& omissions);
/// Puts a copy of its target in the place of each `use`. Throws std::runtime_error past a limit.
void expand_uses(pugi::xml_node svg);
/// Puts outlines in the place of each `text`.
void outline_texts(pugi::xml_node svg, Omissions& omissions);
/// Puts a group in the place of each nested `svg`, and of each `symbol` that is used.
void flatten_viewports(pugi::xml_node svg, Omissions& omissions);
/// Puts orders around each element that is clipped, and each group that is translucent.
void order_layers(pugi::xml_node svg, Omissions& omissions);
/// Takes out whatever NanoSVG would draw wrongly.
void remove_the_rest(pugi::xml_node svg, Omissions& omissions);
/// Puts an order in the place of each `image`. Throws vips::VError for one that is damaged.
EmbeddedPictures order_pictures(pugi::xml_node svg, Omissions& omissions);

/// Adds a shape that is an order.
pugi::xml_node append_order(pugi::xml_node group, const char* order);

double length_in_pixels(const char* text, double em = 16);

/// The transform that fits `content`, which is x, y, width and height, where the element says.
std::string fitting_transform(pugi::xml_node element, const glm::dvec4& content);

/// From the nearest element that states it.
std::string_view inherited(pugi::xml_node element, const char* name, const char* otherwise);

/// Adds the attribute, or changes it.
void set_attribute(pugi::xml_node element, const std::string& name, const std::string& value);

}  // namespace vitrine::exhibits::decoder
