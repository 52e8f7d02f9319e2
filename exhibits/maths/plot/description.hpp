#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/region.hpp"

// What an author writes of a plot, and what a visitor changes. Members are named after the file's
// keys. Mathematics is kept as text, numbers too, since any of it may name sliders and objects.
namespace vitrine::exhibits::maths {

inline constexpr std::size_t max_plot_objects = 64;
inline constexpr std::size_t max_object_items = 24;  // in any one list, such as a solid's
inline constexpr int max_field_arrows = 4096;        // of one field
inline constexpr int max_riemann_boxes = 100;        // along a side

enum class ObjectKind {
  formula,
  point,
  vector,
  segment,
  polygon,
  intersect,
  field,
  region,
  solid,
  riemann,
  integral,
  work,
  flux,
};

/// The key that makes an object of each kind, in the order of `ObjectKind`.
inline constexpr std::array<std::string_view, 13> object_keys{
    "formula", "point", "vector",  "segment",  "polygon", "intersect", "field",
    "region",  "solid", "riemann", "integral", "work",    "flux"};

constexpr std::string_view key_of(ObjectKind kind) {
  return object_keys.at(static_cast<std::size_t>(kind));
}

/// The two ends, by the variable: x, y, z, u, v or t. Under "" is the range of every variable that
/// the object has, as `range = [0, 1]` gives it.
using RangeTexts = std::map<std::string, std::array<std::string, 2>, std::less<>>;

struct PlotObject {
  std::string id;  // without one, it is known by its place in the list, from "1"
  ObjectKind kind = ObjectKind::formula;
  /// What stands under the kind's key: one formula, or else the points of a segment or a polygon,
  /// the ids of two surfaces, or the inequalities of a region or a solid.
  std::vector<std::string> items;

  std::optional<std::uint32_t> color;  // 0xRRGGBB
  std::optional<double> opacity;
  std::string label;
  bool hidden = false;
  bool reverse = false;
  bool drag = false;
  RangeTexts range;
  std::vector<std::string> show;
  std::vector<std::string> domain;
  std::vector<std::string> constraint;
  std::vector<double> levels;
  std::vector<std::string> at;    // t; u and v; or a slice's height or equation
  std::string point;              // of a formula, a field or a volume element, as "(1, 2)" or "P"
  std::string from;               // a vector's tail
  std::vector<std::string> flow;  // a point on each flow line
  std::string arrows;             // how many a field has along a side
  std::string over;
  std::string boxes;
  std::string sample;  // "middle" if empty, "lower-left" or "upper-right"

  bool operator==(const PlotObject&) const = default;
};

struct PlotDescription {
  std::vector<PlotObject> objects;
  Parameters params;  // those that the author lists, with their first values
  RangeTexts range;   // an axis that is left out is fitted
  int resolution = 128;
  /// For an exhibit's own `formula` key. The box is then the surface's, and is neither rounded nor
  /// fitted to its domain, and a curve has no marks of its direction.
  bool lone_formula = false;

  bool operator==(const PlotDescription&) const = default;
};

/// The id of the object at `index`, or else its place.
std::string id_at(const PlotDescription& description, std::size_t index);

/// Whatever is left out is as described. A slider that has no value in either is at 1.
struct PlotState {
  Parameters params;
  std::map<std::string, glm::dvec3, std::less<>> points;  // that were dragged, by id
  std::map<std::string, bool, std::less<>> hidden;        // by id
  /// A fitted axis covers at least this. Give the first box, or a slider that shrinks an object
  /// would seem to do nothing.
  std::optional<Region> least_box;
};

/// Where in a description something is.
struct PlotPlace {
  std::optional<std::size_t> object;  // its index; absent for a key of the whole plot
  std::string key;                    // such as "solid", "over", "range" or "range.x"; may be empty
  std::size_t item = 0;               // in the key's list, from 0
  std::size_t character = 0;          // in that item, from 1; 0 for all of it
};

/// `what()` reads "what is wrong; what to do", without the place.
class PlotError : public std::runtime_error {
 public:
  PlotError(const std::string& message, PlotPlace place)
      : std::runtime_error(message), place_(std::make_shared<const PlotPlace>(std::move(place))) {}

  const PlotPlace& place() const { return *place_; }

 private:
  std::shared_ptr<const PlotPlace> place_;  // shared, so that a copy cannot throw
};

/// With the place in words: `object "W", over: "P" is a point; ...`.
std::string with_place(const PlotError& error, const PlotDescription& description);

}  // namespace vitrine::exhibits::maths
