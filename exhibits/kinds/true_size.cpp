#include "exhibits/kinds/true_size.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "config/dimensions.hpp"
#include "config/names.hpp"

namespace vitrine::exhibits {
namespace {

using config::Measurement;

/// Those of the first language, so that a piece has one size in all of them.
struct WrittenDimensions {
  config::Value value;
  std::vector<Measurement> measurements;  // the likeliest to be what is shown first

  void refuse(std::string_view why) const {
    value.warning(
        fmt::format("`dimensions` does not set the size, because {}, or give `height`", why));
  }
};

std::optional<WrittenDimensions> read_dimensions(const config::Table& table) {
  const std::vector<config::Value> forms = table["dimensions"].translations();
  const std::string text = forms.empty() ? "" : forms.front().as_text().value_or("");
  if (config::trimmed(text).empty()) {
    return std::nullopt;
  }
  WrittenDimensions written{forms.front(), config::parse_dimensions(text)};
  std::vector<Measurement>& all = written.measurements;
  // "Dimensions variable" and a film's duration are usual here, and claim no size.
  const std::string words = config::lower_case(config::trimmed(text));
  if (all.empty() && (words.starts_with("duration") || words.ends_with("variable"))) {
    return std::nullopt;
  }
  std::ranges::stable_sort(all, {}, &Measurement::part);
  if (all.empty() || !all.front().is_sound) {
    written.refuse(
        "it cannot be read without guessing; write it as \"44.5 × 39 cm\" or \"H. 12 cm, W. 8 "
        "cm\", "
        "with any inches in agreement");
    return std::nullopt;
  }
  std::erase_if(all, [](const Measurement& each) {
    return !each.is_sound || each.part == Measurement::Part::surround;
  });
  if (all.empty()) {
    written.refuse("it measures only a frame, a mount or a part; add those of the piece itself");
    return std::nullopt;
  }
  return written;
}

bool are_within(const WrittenDimensions& written,
                std::initializer_list<std::optional<double>> sides, config::Bounds bounds) {
  for (const std::optional<double>& side : sides) {
    if (side && !bounds.contains(*side)) {
      written.refuse(fmt::format("{:.4g} m is not {} m; check its unit", *side, to_string(bounds)));
      return false;
    }
  }
  return true;
}

FlatSize face_of(const Measurement& measured, bool is_wide) {
  FlatSize face{measured.width, measured.height};
  if (!face.width && !face.height && !measured.length) {
    return {measured.diameter, measured.diameter};
  }
  // A length is whichever side is not named, or else the longer.
  if (face.width && !face.height) {
    face.height = measured.length;
    if (face.height && is_wide != (*face.width > *face.height)) {
      std::swap(face.width, face.height);
    }
  } else if (!face.width) {
    (face.height || is_wide ? face.width : face.height) = measured.length;
  }
  return face;
}

double shape_error(const FlatSize& face, double aspect) {
  return face.width && face.height ? std::abs(std::log(*face.width / *face.height / aspect)) : 0;
}

FlatSize true_flat_size(const WrittenDimensions& written, std::optional<double> aspect,
                        config::Bounds bounds) {
  // A canvas is seldom square, and a photograph of it is cropped.
  constexpr double close = 0.02;
  constexpr double tolerable = 0.08;
  std::vector<FlatSize> faces;
  for (const Measurement& measured : written.measurements) {
    if (const FlatSize face = face_of(measured, aspect > 1.0); face.width || face.height) {
      faces.push_back(face);
    }
  }
  if (faces.empty()) {
    written.refuse("it gives neither a height nor a width; add them");
    return {};
  }
  const auto error_of = [&](const FlatSize& face) {
    return aspect ? shape_error(face, *aspect) : 0;
  };
  // A photograph may show the whole sheet, and its shape tells.
  FlatSize face = faces.front();
  for (const FlatSize& other : faces) {
    if (other.width && other.height && error_of(face) > close &&
        error_of(other) < std::min(error_of(face), tolerable)) {
      face = other;
    }
  }
  if (!are_within(written, {face.width, face.height}, bounds)) {
    return {};
  }
  if (error_of(face) <= tolerable) {
    return face.height && aspect ? FlatSize{.height = face.height} : face;
  }
  const FlatSize turned{face.height, face.width};
  const bool is_turned = error_of(turned) <= tolerable;
  written.value.warning(fmt::format(
      "`dimensions` gives {:.4g} cm high by {:.4g} cm wide, but at that height the file's shape is "
      "{:.4g} cm wide; {}",
      *face.height * 100, *face.width * 100, *face.height * *aspect * 100,
      is_turned ? "the two are taken the other way round, so write the height first"
                : "it is fitted within them, so correct them, or give `height`"));
  return is_turned ? FlatSize{.height = turned.height} : face;
}

}  // namespace

FlatSize read_flat_size(const config::Table& table, std::optional<double> aspect) {
  constexpr config::Bounds metres{0.02, 20};
  constexpr double largest_usual = 5;
  const FlatSize given{table["width"].length(metres, largest_usual),
                       table["height"].length(metres, largest_usual)};
  if (table["width"] || table["height"]) {
    return given;
  }
  const std::optional<WrittenDimensions> written = read_dimensions(table);
  return written ? true_flat_size(*written, aspect, metres) : FlatSize();
}

SolidSize read_solid_size(const config::Table& table) {
  const std::optional<WrittenDimensions> written = read_dimensions(table);
  if (!written) {
    return {};
  }
  const auto with_height = std::ranges::find_if(
      written->measurements, [](const Measurement& each) { return each.height.has_value(); });
  const Measurement& measured =
      with_height != written->measurements.end() ? *with_height : written->measurements.front();
  const std::optional<double> across =
      std::max({measured.width, measured.depth, measured.length, measured.diameter});
  if (!measured.height && !measured.length && !measured.diameter &&
      !(measured.width && measured.depth)) {
    written->refuse("it gives no height, length or diameter; add one");
    return {};
  }
  if (!are_within(*written, {measured.height ? measured.height : across}, {0.001, 30})) {
    return {};
  }
  return {std::optional<float>(measured.height), std::optional<float>(across)};
}

std::string shape_problem(const SolidSize& measured, const glm::vec3& size) {
  if (!measured.height || !measured.across || size.y <= 0) {
    return {};
  }
  // A model need not be turned as it was when it was measured.
  const auto fits = [&](float side) {
    return std::abs(std::log(side / size.y * *measured.height / *measured.across)) < 0.35F;
  };
  if (fits(size.x) || fits(size.z)) {
    return {};
  }
  return fmt::format(
      "`dimensions` gives {:.4g} cm high by {:.4g} cm across, but at that height the model is "
      "{:.3g} by {:.3g} cm; stand it upright with `rotate`, correct them, or give `height`",
      *measured.height * 100, *measured.across * 100, size.x / size.y * *measured.height * 100,
      size.z / size.y * *measured.height * 100);
}

}  // namespace vitrine::exhibits
