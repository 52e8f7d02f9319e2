#include "exhibits/kinds/model_fitting.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "config/platform/paths.hpp"
#include "exhibits/cache/cluster_pages.hpp"
#include "exhibits/cache/file_states.hpp"
#include "exhibits/kinds/tools/tool_keys.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/contact_shadow.hpp"
#include "exhibits/stage/self_shadow.hpp"

namespace vitrine::exhibits {
namespace {

using ModelKey = std::tuple<FileStates, glm::mat3, Grade>;

FittedModel fit_to_stand(const std::shared_ptr<const StoredModel>& model, const ModelKeys& keys,
                         const ModelStand& stand) {
  FittedModel fitted{model};
  const render::Box& bounds = model->bounds;
  if (bounds.empty()) {
    throw AssetError(keys.basics.file, "there is no mesh in it; export it again with its geometry");
  }
  const glm::vec3 size = bounds.size();
  // The plinth was cut from an estimate, which a fitted piece must not outgrow.
  const glm::vec2 room = (stand.plinth.size - 0.06F) / glm::max(glm::vec2(size.x, size.z), 1e-30F);
  const std::optional<float> given = given_scale(keys.sizing, size);
  const double scale = given.value_or(std::min({fitted_scale(size), room.x, room.y}));
  if (keys.sizing.given() && !given) {
    fitted.warning = fmt::format(
        "{}: it measures {:.4g} by {:.4g} by {:.4g} units, so at the size given it would be under "
        "1 mm or over {} m long, and it is fitted to its plinth instead; change `{}`",
        config::utf8(keys.basics.file), size.x, size.y, size.z, longest_model_side,
        keys.sizing.height            ? "height"
        : keys.sizing.metres_per_unit ? "scale"
                                      : "dimensions");
  } else if (const std::string problem = shape_problem(keys.sizing.measured, size);
             !problem.empty()) {
    fitted.warning = fmt::format("{}: {}", config::utf8(keys.basics.file), problem);
  }
  // A hair above the plinth, so that a flat underside does not flicker with it.
  const double base = stand.plinth.height + 0.0005;
  const glm::dvec3 foot(bounds.centre().x, bounds.min.y, bounds.centre().z);
  fitted.shown_from_model = glm::translate(glm::dmat4(1), glm::dvec3(0, base, 0) - foot * scale) *
                            glm::dmat4(glm::dmat3(keys.rotation) * scale);
  const glm::vec3 shown = glm::dvec3(size) * scale;
  fitted.box = {{-shown.x / 2, base, -shown.z / 2}, {shown.x / 2, base + shown.y, shown.z / 2}};
  return fitted;
}

ModelShadows shadows_of(const ModelLighting& lighting) {
  const FittedModel& fitted = *lighting.fitted;
  const StoredModel& model = *fitted.model;
  // No shadow is so sharp as to show more.
  constexpr int sharpest = 512;
  const int pixels = model.is_finest() ? sharpest : std::min(model.grade.resolution, sharpest);
  const std::vector<render::Part> casters =
      parts_within(model.parts, glm::length(model.bounds.size()) / static_cast<float>(pixels));

  ModelShadows shadows{casters};
  const glm::mat4 on_plinth =
      moved_to({0, -lighting.plinth.height, 0}) * glm::mat4(fitted.shown_from_model);
  for (render::Part& part : shadows.parts) {
    part.transform = on_plinth * part.transform;
  }
  shadows.on_plinth =
      contact_shadow(shadows.parts, lighting.plinth.size - 0.02F, lighting.to_light, pixels);
  shadows.parts = casters;
  if (!lighting.animate || !model.animated()) {
    cast_self_shadows(shadows.parts, fitted.shown_from_model, lighting.to_light, pixels);
  }
  for (std::size_t index = 0; index < casters.size(); ++index) {
    shadows.parts[index].mesh = model.parts[index].mesh;
  }
  return shadows;
}

}  // namespace

Source model_source(Store& store, const ModelKeys& keys) {
  return source_of(store.disk(), keys.basics.file, model_file_states(keys.basics.file));
}

std::shared_ptr<const StoredModel> stored_model(Store& store, const Source& source,
                                                const ModelKeys& keys, Grade grade) {
  const std::string name = config::utf8(source.file);
  return store.obtain(name, ModelKey(source.states, keys.rotation, grade), [&] {
    const auto held = store.obtain(name, source.states, [&] {
      return std::make_unique<ClusterPages>(store.disk(), store.jobs(), source);
    });
    const std::shared_ptr<ClusterPages> pages(held, held->get());
    StoredModel model{
        prepared_model(store.disk(), source, keys.rotation, grade, store.jobs(), pages.get()),
        source, grade};
    if (model.clusters) {
      pages->adopt(model.clusters);
      model.pages = pages;
    }
    return model;
  });
}

std::optional<Grade> held_model_grade(const Store& store, const ModelKeys& keys) {
  const auto key = store.key_of<StoredModel, ModelKey>(config::utf8(keys.basics.file));
  return key ? std::optional(std::get<Grade>(*key)) : std::nullopt;
}

glm::dmat4 FittedModel::shown_from_file() const {
  return glm::translate(shown_from_model, -model->origin);
}

std::shared_ptr<const FittedModel> stored_fitting(Store& store,
                                                  const std::shared_ptr<const StoredModel>& model,
                                                  const ModelKeys& keys, const ModelStand& stand) {
  return store.obtain(config::utf8(keys.basics.file), std::tuple(model, keys.sizing, stand.plinth),
                      [&] { return fit_to_stand(model, keys, stand); });
}

void report_fitting(const ModelKeys& keys, const FittedModel& fitted,
                    config::Diagnostics& diagnostics) {
  for (const std::string& warning : fitted.model->warnings) {
    report_on_file(keys.basics, config::Severity::warning, warning, diagnostics);
  }
  report_on_file(keys.basics, config::Severity::warning, fitted.warning, diagnostics);
  if (keys.true_size != keys.sizing.measured) {
    const std::string doubt =
        doubt_of_tape(keys.tools, shape_problem(keys.true_size, fitted.model->bounds.size()));
    report_on_file(keys.basics, config::Severity::warning,
                   doubt.empty() ? doubt : config::utf8(keys.basics.file) + ": " + doubt,
                   diagnostics);
  }
  for (const Annotation& annotation : keys.annotations) {
    const glm::vec3 point = fitted.shown_from_file() * glm::dvec4(annotation.at, 1);
    const glm::vec3 nearest = glm::clamp(point, fitted.box.min, fitted.box.max);
    if (glm::distance(point, nearest) > glm::length(fitted.box.size()) * 0.1F) {
      const glm::dvec3 middle = fitted.model->origin;
      diagnostics.warning(
          annotation.place,
          fmt::format("this point is not on the model, whose middle is at [{:.4g}, "
                      "{:.4g}, {:.4g}]; give it in the model file's own coordinates",
                      middle.x, middle.y, middle.z));
    }
  }
}

std::shared_ptr<const ModelShadows> stored_shadows(Store& store, const ModelLighting& lighting) {
  return store.obtain(config::utf8(lighting.fitted->model->source.file), lighting,
                      [&] { return shadows_of(lighting); });
}

}  // namespace vitrine::exhibits
