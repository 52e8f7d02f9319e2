#pragma once

#include <optional>
#include <utility>

#include "exhibits/kinds/model_annotations.hpp"
#include "exhibits/kinds/model_fitting.hpp"
#include "exhibits/kinds/tools/study.hpp"
#include "exhibits/kinds/turntable.hpp"
#include "exhibits/scene/turnable.hpp"
#include "exhibits/streaming/streamer.hpp"

namespace vitrine::exhibits {

/// All that a model needs to be shown, but for its shadows.
struct MountedModel {
  Attempt<std::shared_ptr<const FittedModel>> fitted;
  std::shared_ptr<const Card> label;  // held for a reload
};

class ModelExhibit final : public Exhibit, public Turnable {
 public:
  /// With `ready` it is shown at once, and loads nothing.
  ModelExhibit(Site& site, const ModelKeys& keys, const ModelStand& stand,
               const MountedModel* ready);

  void inspect(nlohmann::json& reply) const override;
  void describe(Description& description) const override;
  void publish(Publication& publication) const override;
  std::optional<glm::dmat4> world_from_file() const override;
  glm::mat4 piece_turn() const override { return std::as_const(site_.tree)[turned_].transform; }
  void update(const Moment& moment) override;
  bool at_rest() const override;
  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override;
  void on_focus(bool focused) override;
  bool takes_media_keys() const override { return !keys_.annotations.empty(); }
  void on_media_key(MediaKey key) override;
  /// "seconds" of its animation; its "turn", a quaternion with w first; and "seconds_let_go", after
  /// a moment of which it turns back. See also AnnotationMarkers and `state_json`.
  ExhibitState visitor_state(StateTime when) const override;
  void apply_change(const ExhibitChange& change) override;
  Memory memory() const override;
  Study* study() override { return &study_; }

 private:
  static Delivery delivery_of(ModelExhibit* exhibit, Grade grade, const MountedModel& mounted,
                              const std::shared_ptr<const ModelShadows>& shadows);
  void show(const MountedModel& mounted, const std::shared_ptr<const ModelShadows>& shadows);
  void mount(const MountedModel& mounted);
  void take_up_clusters();
  render::Box exact_box(const glm::mat4& world) const;
  void shade(std::shared_ptr<const ModelShadows> shadows);
  /// The rotation of its placement, without the scale.
  glm::mat3 facing() const { return {Placement{.yaw = site_.placement.yaw}.matrix()}; }
  /// The tools work on its rest pose, so it keeps that while any is on.
  bool is_animated() const {
    return fitted_ && keys_.animate && fitted_->model->animated() && !study_.is_on();
  }
  void apply_own_change(const ExhibitChange& change);
  /// Gives it its parts, with their shadows and whatever the tools do to them.
  void dress();
  void offer_to_pointers();
  void pose_parts();
  void show_placeholder(const std::string& cause);
  void apply_turn();
  /// A change that the visitor makes, which eases to an annotation.
  void ease_to(ExhibitChange change);

  Site& site_;
  const ModelKeys& keys_;
  ModelStand stand_;
  glm::vec3 to_light_;  // in its own frame
  NodeId turned_;       // holds the piece
  NodeId piece_;
  NodeId shadow_;
  std::shared_ptr<const FittedModel> fitted_;
  std::shared_ptr<const ModelShadows> shadows_;
  std::shared_ptr<ClusterSet> clusters_;  // null unless the model has them
  ModelAnnotations annotations_{site_, keys_};
  glm::vec3 eye_{0, design_eye_height, stand_.distance};  // in its own frame
  Turntable turntable_;
  Study study_{*this, site_, turned_, keys_.tools, keys_.basics.prompts, [this] { dress(); }};
  NodeId cut_;  // what a slice lays open
  double seconds_ = 0;
  bool mounted_ = false;
  double picked_seconds_ = 0;  // of the pose that pointers meet
  bool focused_ = false;
  bool placeholder_ = false;
};

}  // namespace vitrine::exhibits
