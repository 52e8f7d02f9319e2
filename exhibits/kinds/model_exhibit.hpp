#pragma once

#include <optional>
#include <vector>

#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/kinds/annotations.hpp"
#include "exhibits/kinds/model_stand.hpp"
#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/kinds/turntable.hpp"

namespace vitrine::exhibits {

/// All that the keys of a model say.
struct ModelKeys {
  Basics basics;
  ModelSizing sizing;
  glm::mat3 rotation{1};
  bool animate = true;
  std::vector<Annotation> annotations;
};

/// A model, scaled and centred on its plinth.
struct FittedModel {
  LoadedModel model;
  glm::dmat4 shown_from_model{1};  // to the exhibit's frame
  render::Box box;                 // in that frame
};

/// Loads the file, which takes time. Throws AssetError, also if there is nothing in it to see.
FittedModel load_fitted(const ModelKeys& keys, const ModelStand& stand, int max_texture_side);

/// Reports the loader's warnings, and annotations that are not on the model.
void report_fitting(const ModelKeys& keys, const FittedModel& fitted,
                    config::Diagnostics& diagnostics);

class ModelExhibit final : public Exhibit {
 public:
  ModelExhibit(Site& site, const ModelKeys& keys, const ModelStand& stand, int max_texture_side);

  void inspect(nlohmann::json& reply) const override;
  void update(const Moment& moment) override;
  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override;
  void on_focus(bool focused) override;

 private:
  struct Delivery {
    Attempt<FittedModel> fitted;
    std::vector<render::Part> shadow;
    std::vector<render::Part> lectern;
  };
  void receive(Delivery delivery);
  void show_placeholder(const std::string& cause);
  void apply_turn();

  Site& site_;
  const ModelKeys& keys_;
  ModelStand stand_;
  NodeId turned_;  // holds the piece
  NodeId piece_;
  NodeId shadow_;
  std::optional<FittedModel> fitted_;
  std::optional<AnnotationPins> pins_;
  Turntable turntable_;
  double seconds_ = 0;
  bool focused_ = false;
  bool placeholder_ = false;
};

}  // namespace vitrine::exhibits
