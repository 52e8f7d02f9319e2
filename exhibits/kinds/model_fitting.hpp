#pragma once

#include <string>
#include <vector>

#include "exhibits/cache/prepared.hpp"
#include "exhibits/kinds/annotations.hpp"
#include "exhibits/kinds/model_stand.hpp"
#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/study/study_state.hpp"

// The slow steps from a model's file to its plinth. Each is skipped if the store holds its result.
namespace vitrine::exhibits {

/// All that the keys of a model say.
struct ModelKeys {
  Basics basics;
  ModelSizing sizing;
  glm::mat3 rotation{1};
  bool animate = true;
  std::vector<Annotation> annotations;
  ToolSet tools;
  SolidSize true_size;
};

struct StoredModel : GradedModel {
  Source source;
  Grade grade;
  std::shared_ptr<ClusterPages> pages;  // if it has `clusters`; all its grades share them
};

Source model_source(Store& store, const ModelKeys& keys);
/// Throws AssetError.
std::shared_ptr<const StoredModel> stored_model(Store& store, const Source& source,
                                                const ModelKeys& keys, Grade grade);
/// The grade at which the store holds the file, in whatever state.
std::optional<Grade> held_model_grade(const Store& store, const ModelKeys& keys);

/// A model, scaled and centred on its plinth.
struct FittedModel {
  std::shared_ptr<const StoredModel> model;
  glm::dmat4 shown_from_model{1};  // to the exhibit's frame
  render::Box box;                 // in that frame
  std::string warning;             // about its size

  glm::dmat4 shown_from_file() const;
};

/// Throws AssetError if there is nothing in it to see.
std::shared_ptr<const FittedModel> stored_fitting(Store& store,
                                                  const std::shared_ptr<const StoredModel>& model,
                                                  const ModelKeys& keys, const ModelStand& stand);

/// Reports the loader's warnings, and annotations that are not on the model.
void report_fitting(const ModelKeys& keys, const FittedModel& fitted,
                    config::Diagnostics& diagnostics);

/// All that a model's shadows depend on.
struct ModelLighting {
  std::shared_ptr<const FittedModel> fitted;
  Furniture plinth;
  glm::vec3 to_light;
  bool animate;

  bool operator==(const ModelLighting&) const = default;
};

struct ModelShadows {
  std::vector<render::Part> parts;  // the model's own, shadowed
  render::Part on_plinth;
};

std::shared_ptr<const ModelShadows> stored_shadows(Store& store, const ModelLighting& lighting);

}  // namespace vitrine::exhibits
