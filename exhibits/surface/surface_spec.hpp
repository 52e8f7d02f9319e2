#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/language/prompts.hpp"
#include "exhibits/maths/plot/description.hpp"
#include "exhibits/maths/surface.hpp"
#include "exhibits/text/card.hpp"
#include "exhibits/widgets/easing.hpp"

namespace vitrine::exhibits {

inline constexpr std::size_t max_parameters = 12;
inline constexpr std::size_t max_presets = 12;
inline constexpr std::size_t max_levels = 40;
inline constexpr double default_slider_reach = 5;  // either side of zero
/// Meshes hold single-precision numbers.
inline constexpr double largest_quantity = 1e15;

enum class Overlay {
  traces,
  tangent_plane,
  levels,
  gradient,
  critical_points,
  constraint,
  extrema,
  tnb,
  velocity,
  acceleration,
  osculating_circle,
  area_element,
};

/// As they are written in a file, in the order of `Overlay`.
const std::vector<std::string>& overlay_names();
std::string overlay_title(Overlay overlay);
std::optional<Overlay> overlay_named(std::string_view name);
bool applies_to(Overlay overlay, maths::SurfaceForm form);

/// The values that are not parameters of the formula. No parameter's name has a dot.
namespace dial {
inline constexpr std::array<const char*, 3> point{"point.x", "point.y", "point.z"};
inline constexpr std::array<const char*, 3> trace{"trace.x", "trace.y", "trace.z"};
inline constexpr const char* level = "level.value";
inline constexpr const char* direction = "direction.degrees";
inline constexpr const char* top_view = "view.top";  // from 0 to 1
}  // namespace dial

inline bool is_dial(std::string_view name) {
  return name.find('.') != std::string_view::npos;
}

/// The objects of `draw`, with what a visitor has done to them.
struct ListedObjects {
  std::vector<maths::PlotObject> list;
  std::map<std::string, bool, std::less<>> hidden;        // of every object, by id
  std::map<std::string, glm::dvec3, std::less<>> points;  // that were dragged
  std::string edited;  // the id of the one in the text field; empty for one that is yet to be typed

  // These follow from the list.
  std::vector<std::string> sliders;
  std::optional<std::size_t> chief;  // the formula that the state's overlays and dials belong to
  bool planar = false;
  bool only_graphs = false;  // so that z may have a scale of its own
};

/// From where the plot is seen, in degrees: round from x towards y, and up from the xy plane. An
/// angle that is absent is as the plot stands.
struct PlotCamera {
  std::optional<double> azimuth;
  std::optional<double> elevation;
};

/// All that a visitor can change.
struct SurfaceState {
  maths::Formula formula{"0"};
  maths::SurfaceForm form = maths::SurfaceForm::graph;
  maths::Region home;  // the box as it was fitted when the formula was new
  NamedValues values;  // parameters and dials
  std::set<Overlay> show;
  std::vector<double> levels;  // none means round ones
  bool see_through = false;
  std::string toured_formula;  // what a tour's step set, which a reload keeps as it does a preset's
  maths::Parameters home_params;    // the values for which `home` was fitted
  bool see_through_chosen = false;  // or else it is see-through if it opens with its point hidden
  std::optional<std::string> refused_formula;  // typed since `formula`, and shown with its fault
  bool is_listed = false;  // it draws `objects`, and `formula` is their chief's; or else that alone
  ListedObjects objects;
  PlotCamera camera;
  NamedValues playing;  // sliders that move by themselves: 0 to 1 on the way up, and on to 2 back
  bool has_level_surfaces = false;  // the formula is `f(x, y, z) = ...`
  bool point_is_fixed = false;      // by its object, so that the visitor cannot move it
  bool shows_keypad = false;

  bool can_show(Overlay overlay) const;
  bool shows(Overlay overlay) const { return show.contains(overlay) && can_show(overlay); }
  bool has_point() const;
  glm::dvec3 point() const;
  void set_point(const glm::dvec3& site);
};

struct SurfacePreset {
  std::string title;
  std::optional<maths::Formula> formula;
  NamedValues values;
  std::optional<std::set<Overlay>> show;
  std::optional<std::vector<double>> levels;
  std::map<std::string, bool, std::less<>> hidden;  // by id
  PlotCamera camera;
};

enum class AxesStyle { rulers, box, origin };

/// A slider takes only the values that lie a whole number of steps from `from`.
struct SliderStep {
  double size = 1;
  double from = 0;
};

/// What an author wrote.
struct SurfaceSpec {
  Caption caption;
  Prompts prompts;
  SurfaceState initial;
  maths::Parameters declared;  // with their first values
  std::map<std::string, maths::Range, std::less<>> slider_ranges;
  maths::Ranges ranges;
  std::vector<maths::Formula> domain;
  std::optional<maths::Formula> constraint;
  int resolution = 128;
  std::vector<SurfacePreset> presets;
  std::set<Overlay> toggles;
  std::array<std::uint32_t, 2> colors{0x2F8FE0, 0xD1568F};  // front and back
  bool editable = false;
  bool axes = true;
  bool in_well = false;
  bool insists_on_well = false;  // the author asked for it
  AxesStyle axes_style = AxesStyle::rulers;
  std::map<std::string, SliderStep, std::less<>> slider_steps;
  std::vector<maths::Formula> constraints;  // one or two, of which `constraint` is the first
  std::vector<maths::Formula> at;           // where a curve or a parametric surface is marked
  maths::RangeTexts plot_range;             // for listed objects
  std::optional<Theme> plain;  // in the plain surround, the theme of the plot and of its panels
};

/// Of its panels, and of the ground under its labels.
inline Theme card_theme(const SurfaceSpec& spec) {
  return spec.plain.value_or(Theme::dark);
}

/// Several objects are named in the legend instead.
bool has_banner(const SurfaceState& state);
/// The form whose proportions the box takes: see `plot_size`.
maths::SurfaceForm proportions_of(const SurfaceState& state);

/// The names that need sliders: the formula's, and then those of the domain and the constraint.
std::vector<std::string> parameter_names(const SurfaceSpec& spec, const maths::Formula& formula);
maths::Range slider_range(const SurfaceSpec& spec, const std::string& parameter);
/// The same for all that a state draws.
std::vector<std::string> parameter_names(const SurfaceSpec& spec, const SurfaceState& state);
maths::Parameters parameters_in(const SurfaceSpec& spec, const SurfaceState& state);
/// The nearest value that the slider's step allows.
double on_step(const SurfaceSpec& spec, const std::string& parameter, double value);

/// Gives each dial a value within `state.home`, unless it has one there.
void settle_dials(SurfaceState& state);

/// The state with another formula, and with a value for whatever lacked one. Throws
/// maths::FormulaError if the formula cannot be drawn.
SurfaceState with_formula(const SurfaceSpec& spec, SurfaceState state,
                          const maths::Formula& formula);

/// The author's ranges, as far as they suit the state's formula.
maths::Ranges ranges_for(const SurfaceSpec& spec, const SurfaceState& state);

/// A fitted range grows with the surface but never shrinks below its first size, or a slider that
/// flattens the surface would seem to do nothing.
maths::Surface surface_of(const SurfaceSpec& spec, const SurfaceState& state, int resolution);

/// The constraint's g(x, y). The spec must have one.
maths::Function constraint_of(const SurfaceSpec& spec, const SurfaceState& state);

}  // namespace vitrine::exhibits
