#include "exhibits/maths/plot/plot_reading.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/formula/characters.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"
#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// In the order of `ObjectKind`.
constexpr std::array figure_readers{
    read_formula_figure, read_point_figure,        read_vector_figure,   read_segment_figure,
    read_polygon_figure, read_intersection_figure, read_field_figure,    read_region_figure,
    read_solid_figure,   read_riemann_figure,      read_integral_figure, read_integral_figure,
    read_integral_figure};

/// An id such as "xy" or "cos" has a meaning in a formula already, and keeps it.
bool can_stand_in_formula(const std::string& id) {
  const auto is_name_character = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  std::string lower = id;
  std::ranges::transform(lower, lower.begin(), [](char c) { return is_letter(c) ? c | ' ' : c; });
  return !id.empty() && is_letter(id[0]) && std::ranges::all_of(id, is_name_character) &&
         id.find_first_not_of("xyzte") != std::string::npos && find_function(lower) == nullptr &&
         greek_letter_or_same(id) == id;
}

/// Such a letter is the object's only once the object is there, and has a value.
bool is_variable_letter(const std::string& id) {
  return id.size() == 1 && std::string_view("uvrijk").find(id) != std::string_view::npos;
}

void announce_ids(ReadPlot& plot) {
  const PlotDescription& description = plot.description;
  for (std::size_t index = 0; index < description.objects.size(); ++index) {
    const std::string id = id_at(description, index);
    for (std::size_t other = 0; other < index; ++other) {
      if (id_at(description, other) == id) {
        throw PlotError(fmt::format(R"(two objects have the id "{}"; give each its own)", id),
                        {index, "id"});
      }
    }
    if (can_stand_in_formula(id) && !is_variable_letter(id) && !description.params.contains(id)) {
      plot.reading.objects[id].refusal = fmt::format(
          "'{}' is this object or comes later; move it before this one, or list it in params", id);
    }
  }
}

void publish_name(ReadPlot& plot, const ReadObject& object) {
  const std::string& id = object.result.id;
  const bool has_parts = object.nature == Nature::point || object.nature == Nature::vector;
  if (plot.description.params.contains(id)) {
    if (has_parts || object.nature == Nature::field) {
      throw PlotError(fmt::format(R"("{}" is a slider too; give one of them another name)", id),
                      {plot.objects.size(), "id"});
    }
    return;
  }
  if (!can_stand_in_formula(id) || (is_variable_letter(id) && !object.named.meaning)) {
    return;
  }
  NamedObject& named = plot.reading.objects[id] = object.named;
  named.refusal = fmt::format(
      "'{}' is {} with no value in a formula; name a point, a vector, a field or a formula", id,
      noun_of(object));
  for (int axis = 0; has_parts && axis < 3; ++axis) {
    const std::vector<Term>& parts = object.named.meaning->operands;
    const std::string name = fmt::format("{}_{}", id, "xyz"[axis]);
    if (!plot.description.params.contains(name)) {
      plot.reading.objects[name] = {
          std::make_shared<const Term>(axis < std::ssize(parts) ? parts[axis] : Term{})};
    }
  }
}

/// The next of the usual colours that the author has not chosen, and past those, mixtures of them.
std::uint32_t next_color(const PlotDescription& description, std::size_t& taken) {
  constexpr std::array<std::uint32_t, 8> palette{0x2F8FE0, 0xE08A2F, 0x1FA187, 0xD1568F,
                                                 0x8465D8, 0xB5A018, 0xD9483B, 0x35B5CC};
  while (true) {
    const std::size_t round = taken / palette.size();
    const std::uint32_t rgb =
        mixed_rgb(palette.at(taken % palette.size()), palette.at((taken + round) % palette.size()),
                  0.3 + 0.01 * static_cast<double>(round));
    ++taken;
    if (std::ranges::count(description.objects, std::optional(rgb), &PlotObject::color) == 0) {
      return rgb;
    }
  }
}

void check_sizes(const PlotDescription& description) {
  if (description.objects.size() > max_plot_objects) {
    throw PlotError(fmt::format("a plot has room for {} objects; remove some", max_plot_objects),
                    {max_plot_objects});
  }
  if (description.resolution < min_resolution || description.resolution > max_resolution) {
    throw PlotError(fmt::format("the resolution is {}; give one from {} to {}",
                                description.resolution, min_resolution, max_resolution),
                    {std::nullopt, "resolution"});
  }
  for (std::size_t index = 0; index < description.objects.size(); ++index) {
    const PlotObject& object = description.objects[index];
    for (const auto& [key, size] :
         {std::pair("domain", description.lone_formula ? 0 : object.domain.size()),
          {"flow", object.flow.size()},
          {"levels", description.lone_formula ? 0 : object.levels.size()}}) {
      if (size > max_object_items) {
        throw PlotError(
            fmt::format("there is room for {} in this list; remove some", max_object_items),
            {index, key, max_object_items});
      }
    }
  }
}

}  // namespace

ReadPlot read_plot(const PlotDescription& description, const PlotState& state) {
  check_sizes(description);
  ReadPlot plot{description, state};
  plot.ranges = ObjectReader(plot, std::nullopt).ranges("xyz");
  announce_ids(plot);
  std::size_t colors_taken = 0;
  for (const PlotObject& object : description.objects) {
    ObjectReader reader(plot, plot.objects.size());
    ReadObject& read = reader.read();
    ObjectResult& result = read.result;
    result.id = id_at(description, plot.objects.size());
    result.kind = object.kind;
    const auto hidden = state.hidden.find(result.id);
    result.hidden = hidden == state.hidden.end() ? object.hidden : hidden->second;
    reader.sign(static_cast<double>(object.kind));
    read.figure = figure_readers.at(static_cast<std::size_t>(object.kind))(reader);
    if (read.target || is_made_of_points(object.kind)) {
      read.room = finite_part(limits_of(reader.ranges("xyz")));
    }
    // A surface that is alone hides nothing.
    const bool is_alone = description.objects.size() == 1 && read.locus && object.show.empty();
    result.tint = {object.color ? *object.color : next_color(description, colors_taken),
                   static_cast<float>(object.opacity.value_or(
                       is_alone || (description.lone_formula && read.locus) ? 1 : read.opacity))};
    publish_name(plot, read);
    plot.objects.push_back(std::move(read));
  }
  return plot;
}

}  // namespace vitrine::exhibits::maths
