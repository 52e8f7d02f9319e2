#include "exhibits/kinds/model.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/kinds/model_exhibit.hpp"
#include "exhibits/kinds/piece_label.hpp"
#include "exhibits/kinds/tools/studied_model.hpp"
#include "exhibits/kinds/tools/tool_keys.hpp"

namespace vitrine::exhibits {
namespace {

// The size in the file's units. Only glTF tells it cheaply. Another format is loaded for it where
// the plinth depends on it, or where that is quick, and the cache keeps the answer.
std::optional<glm::vec3> measure_model(const ModelKeys& keys, std::size_t exhibit_count,
                                       const GradedModel* loaded) {
  const std::filesystem::path& file = keys.basics.file;
  std::optional<render::Box> box = probe_model(file, keys.rotation);
  constexpr std::uintmax_t quick_bytes_in_all = std::uintmax_t{8} << 20U;
  std::error_code ignored;
  const bool quick =
      std::filesystem::file_size(file, ignored) <= quick_bytes_in_all / exhibit_count;
  if (!box && (keys.sizing.given() || quick)) {
    box = attempt(keys.basics, [&] {
            DiskCache none;
            return loaded != nullptr
                       ? loaded->bounds
                       : prepared_bounds(keys.basics.cache && !quick ? *keys.basics.cache : none,
                                         file, keys.rotation);
          }).content;
  }
  const bool usable = box && !box->empty() && std::isfinite(glm::length(glm::dvec3(box->size())));
  return usable ? std::optional(box->size()) : std::nullopt;
}

class ModelBlueprint final : public Blueprint {
 public:
  explicit ModelBlueprint(ModelKeys keys) : keys_(std::move(keys)) {}

  Space space(const Surroundings& surroundings) const override {
    return stand(surroundings).space();
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<ModelExhibit>(site, keys_, stand(surroundings), ready_.lock().get());
  }

  std::shared_ptr<const void> prepare(Store& store,
                                      const Surroundings& surroundings) const override {
    const Basics& basics = keys_.basics;
    const std::optional<Grade> grade = held_model_grade(store, keys_);
    if (!basics.file_problem.empty() || !grade) {
      return nullptr;
    }
    const auto model = stored_model(store, model_source(store, keys_), keys_, *grade);
    const ModelStand own = stand(surroundings, model.get());
    const auto mounted = std::make_shared<const MountedModel>(
        MountedModel{{stored_fitting(store, model, keys_, own)},
                     stored_label(store, surroundings.typesetter, basics, own.label)});
    ready_ = mounted;
    return mounted;
  }

  ExhibitState state_after_step(const config::Table& step,
                                const ExhibitState& /*before*/) const override {
    return with_tools_of_step(annotation_of_step(step, keys_.annotations.size()), step,
                              keys_.tools);
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    const ModelStand own = stand(surroundings);
    check_label(surroundings.typesetter, keys_.basics, own.label, diagnostics);
    check_annotations(surroundings.typesetter, keys_.annotations, diagnostics);
    const auto fitted = attempt(keys_.basics, [&] {
      Store store(std::make_shared<DiskCache>(), surroundings.jobs);
      const Grade as_it_is{Grade::finest, true};
      return *stored_fitting(
          store, stored_model(store, model_source(store, keys_), keys_, as_it_is), keys_, own);
    });
    report_on_file(keys_.basics, config::Severity::error, fitted.message, diagnostics);
    if (!fitted.content) {
      return 0;
    }
    report_fitting(keys_, *fitted.content, diagnostics);
    return fitted.content->model->memory_bytes;
  }

 private:
  ModelStand stand(const Surroundings& surroundings, const GradedModel* loaded = nullptr) const {
    if (!shown_size_) {
      const std::optional<glm::vec3> size =
          measure_model(keys_, surroundings.exhibit_count, loaded);
      shown_size_ = size ? *size * given_scale(keys_.sizing, *size).value_or(fitted_scale(*size))
                         : glm::vec3(0.6F);
    }
    return model_stand(*shown_size_, label_style(keys_.basics, surroundings.surround));
  }

  ModelKeys keys_;
  mutable std::optional<glm::vec3> shown_size_;  // measured once, when its scene is first needed
  mutable std::weak_ptr<const MountedModel> ready_;
};

ModelSizing read_sizing(const config::Table& table) {
  constexpr double tallest_usual = 5;
  ModelSizing sizing;
  if (const auto height = table["height"].length({0.005, 30}, tallest_usual)) {
    sizing.height = static_cast<float>(*height);
  }
  if (table["true_to_scale"].boolean().value_or(false)) {
    sizing.metres_per_unit = 1.0F;
  }
  if (const auto scale = table["scale"].number({1e-9, 1e9})) {
    sizing.metres_per_unit = static_cast<float>(*scale);
  }
  if (sizing.height && sizing.metres_per_unit) {
    table["height"].error(
        "`height` sets the size, and so does `scale` or `true_to_scale`; keep one of them");
  }
  if (!sizing.given()) {
    sizing.measured = read_solid_size(table);
  }
  return sizing;
}

}  // namespace

std::shared_ptr<const Blueprint> read_model(const config::Table& table, Basics& basics) {
  read_label(table, basics);
  const glm::dvec3 angles =
      glm::radians(table["rotate"].triple({-360, 360}).value_or(glm::dvec3(0)));
  glm::dmat4 rotation = glm::rotate(glm::dmat4(1), angles.z, {0, 0, 1});
  rotation = glm::rotate(glm::rotate(rotation, angles.y, {0, 1, 0}), angles.x, {1, 0, 0});
  ModelKeys keys{.basics = basics,
                 .sizing = read_sizing(table),
                 .rotation = glm::dmat3(rotation),
                 .animate = table["animate"].boolean().value_or(true),
                 .annotations = read_annotations(table["annotations"]),
                 .tools = read_model_tools(table)};
  keys.true_size = read_true_solid_size(table, keys.tools);
  if (!keys.sizing.given() && !has_units(basics.file)) {
    warn_of_unknown_size(table, keys.tools, "`dimensions`, or `scale` in metres per unit");
  }
  return std::make_shared<ModelBlueprint>(std::move(keys));
}

}  // namespace vitrine::exhibits
