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
  std::shared_ptr<const LoadedModel> model;
  glm::dmat4 shown_from_model{1};  // to the exhibit's frame
  render::Box box;                 // in that frame
  std::string warning;             // about its size
};

/// Loads the file, which takes time, unless the store has it as it is now. Throws AssetError.
std::shared_ptr<const LoadedModel> stored_model(Store& store, const std::filesystem::path& file,
                                                int max_texture_side);

/// Throws AssetError if there is nothing in it to see.
std::shared_ptr<const FittedModel> stored_fitting(Store& store,
                                                  const std::shared_ptr<const LoadedModel>& model,
                                                  const ModelKeys& keys, const ModelStand& stand);

/// All that a model needs to be shown, but for its shadows.
struct MountedModel {
  Attempt<std::shared_ptr<const FittedModel>> fitted;
  std::shared_ptr<const Card> label;
};

/// Reports the loader's warnings, and annotations that are not on the model.
void report_fitting(const ModelKeys& keys, const FittedModel& fitted,
                    config::Diagnostics& diagnostics);

struct ModelShadows;

class ModelExhibit final : public Exhibit {
 public:
  /// With `ready` it is shown at once, and loads nothing.
  ModelExhibit(Site& site, const ModelKeys& keys, const ModelStand& stand, int max_texture_side,
               const MountedModel* ready);

  void inspect(nlohmann::json& reply) const override;
  void describe(Description& description) const override;
  void update(const Moment& moment) override;
  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override;
  void on_focus(bool focused) override;
  /// Holding the shadows keeps them in the store.
  Memory memory() const override { return {seconds_, shadows_}; }

 private:
  void mount(const MountedModel& mounted);
  void shade(std::shared_ptr<const ModelShadows> shadows);
  void pose_parts();
  void show_placeholder(const std::string& cause);
  void apply_turn();

  Site& site_;
  const ModelKeys& keys_;
  ModelStand stand_;
  NodeId turned_;  // holds the piece
  NodeId piece_;
  NodeId shadow_;
  std::shared_ptr<const FittedModel> fitted_;
  std::shared_ptr<const ModelShadows> shadows_;
  std::shared_ptr<const Card> label_;
  std::optional<AnnotationPins> pins_;
  Turntable turntable_;
  double seconds_ = 0;
  bool focused_ = false;
  bool placeholder_ = false;
};

}  // namespace vitrine::exhibits
