#include "exhibits/surface/lessons.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace vitrine::exhibits {
namespace {

/// Its words are named prompts.
struct Lesson {
  std::string_view kind;
  std::string_view title;
  std::string_view advice;          // for any formula
  std::string_view keys;            // for any formula
  std::string_view example_advice;  // follows `advice`
  std::string_view example_keys;
};

constexpr Lesson quadric_lesson{"quadric",
                                "lesson_quadric_title",
                                "lesson_quadric_advice",
                                "show = ['traces']\n",
                                "lesson_quadric_example",
                                R"(
formula = 'a x^2 + b y^2 + c z^2 + u x + v y + w z = d'
range = { x = [-2.5, 2.5], y = [-2.5, 2.5], z = [-2, 2] }
presets = [
  { title = "Ellipsoid", params = { a = 1, b = 0.7, c = 2, u = 0, v = 0, w = 0, d = 4 } },
  { title = "One sheet", params = { a = 1, b = 1, c = -1, u = 0, v = 0, w = 0, d = 1 } },
  { title = "Cone", params = { a = 1, b = 1, c = -1, u = 0, v = 0, w = 0, d = 0 } },
  { title = "Two sheets", params = { a = 1, b = 1, c = -1, u = 0, v = 0, w = 0, d = -1 } },
  { title = "Paraboloid", params = { a = 1, b = 1, c = 0, u = 0, v = 0, w = -1, d = 1.5 } },
  { title = "Saddle", params = { a = -1, b = 1, c = 0, u = 0, v = 0, w = -3, d = 0 } },
]
[params]
a = { value = 1, min = -4, max = 4 }
b = { value = 1, min = -4, max = 4 }
c = { value = -1, min = -4, max = 4 }
u = { value = 0, min = -4, max = 4 }
v = { value = 0, min = -4, max = 4 }
w = { value = 0, min = -4, max = 4 }
d = { value = 1, min = -4, max = 4 }
)"};

constexpr Lesson tangent_plane_lesson{"tangent-plane",
                                      "lesson_tangent_plane_title",
                                      "lesson_tangent_plane_advice",
                                      "show = ['tangent-plane']\ntoggles = ['levels']\n",
                                      "lesson_tangent_plane_example",
                                      R"(
formula = 'z = 1 + a x^2 + b y^2'
range = { x = [-2, 2], y = [-2, 2], z = [-1.5, 1.5] }
params = { a = { value = -0.3, min = -1, max = 1 }, b = { value = -0.3, min = -1, max = 1 } }
point = [0.5, 1]
presets = [
  { title = "Dome", formula = 'z = 1 + a x^2 + b y^2', params = { a = -0.3, b = -0.3 }, point = [0.5, 1] },
  { title = "Saddle", formula = 'z = a x^2 + b y^2', params = { a = -0.3, b = 0.3 }, point = [0.75, 0.5] },
  { title = "Cone", formula = 'z = 1.2 - sqrt(x^2 + y^2)', point = [0, 0] },
  { title = "Sphere", formula = 'x^2 + y^2 + z^2 = 2.25', point = [0.5, 1, 1] },
]
)"};

constexpr Lesson gradient_lesson{"gradient-levels",
                                 "lesson_gradient_levels_title",
                                 "lesson_gradient_levels_advice",
                                 "show = ['levels', 'gradient']\n",
                                 "",
                                 R"(
formula = 'z = a e^(-x^2 - (y + 1)^2) + b e^(-x^2 - (y - 1)^2)'
range = { x = [-2, 2], y = [-2, 2], z = [-1.2, 1.8] }
params = { a = { value = 1.7, min = -1.2, max = 1.75 }, b = { value = 1.1, min = -1.2, max = 1.75 } }
point = [0.9, -0.7]
presets = [
  { title = "Two hills", params = { a = 1.7, b = 1.1 }, point = [0.9, -0.7], view = "front" },
  { title = "Hill and pit", params = { a = 1.7, b = -1.1 }, point = [0.5, -0.2], view = "front" },
  { title = "The pass", params = { a = 1.5, b = 1.5 }, point = [0, 0] },
  { title = "Contour map", view = "top" },
]
)"};

constexpr Lesson extrema_lesson{"saddle-extrema",
                                "lesson_saddle_extrema_title",
                                "lesson_saddle_extrema_advice",
                                "show = ['critical-points']\ntoggles = ['levels']\n",
                                "lesson_saddle_extrema_example",
                                R"(
formula = 'z = (x^3 - 3a x + y^3 - 3b y)/4'
range = { x = [-1.6, 1.6], y = [-1.6, 1.6], z = [-1.2, 1.2] }
params = { a = { value = 1, min = -1, max = 1 }, b = { value = 1, min = -1, max = 1 } }
constraint = 'x^2 + y^2 = 1'
point = [-1, 1]
[[presets]]
title = "One of each"
formula = 'z = (x^3 - 3a x + y^3 - 3b y)/4'
params = { a = 1, b = 1 }
point = [-1, 1]
show = ['critical-points']
view = 'front'
[[presets]]
title = "Monkey saddle"
formula = 'z = (x^3 - 3x y^2)/7'
point = [0, 0]
show = ['critical-points']
view = 'front'
[[presets]]
title = "A crater"
formula = 'z = 0.3 - (x^2 + y^2 - 1)^2/3'
point = [1, 0]
show = ['critical-points']
view = 'front'
[[presets]]
title = "Lagrange"
formula = 'z = -x y'
point = [0.96, 0.28]
show = ['constraint', 'levels']
view = 'top'
)"};

constexpr std::array all_lessons{quadric_lesson, tangent_plane_lesson, gradient_lesson,
                                 extrema_lesson};

}  // namespace

bool is_lesson(std::string_view kind) {
  return std::ranges::count(all_lessons, kind, &Lesson::kind) > 0;
}

config::Table over_lesson(const config::Table& own, std::string_view kind, Caption& caption,
                          const Prompts& prompts) {
  const auto* const lesson = std::ranges::find(all_lessons, kind, &Lesson::kind);
  if (lesson == all_lessons.end()) {
    return own;
  }
  const bool with_example = !own["formula"];
  if (caption.title.empty()) {
    caption.title = prompts.named(lesson->title);
  }
  if (caption.text.empty()) {
    caption.text = prompts.named(lesson->advice);
    if (with_example && !lesson->example_advice.empty()) {
      caption.text += '\n' + prompts.named(lesson->example_advice);
    }
  }
  const std::string keys =
      std::string(lesson->keys).append(with_example ? lesson->example_keys : "");
  return own.over(
      config::Table::parse(keys, std::string(kind).append(" lesson"), own.diagnostics()).value());
}

}  // namespace vitrine::exhibits
