#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/signs/notice.hpp"
#include "exhibits/signs/scene_tabs.hpp"
#include "exhibits/signs/transcript.hpp"
#include "exhibits/streaming/streamer.hpp"
#include "exhibits/venue/arrangement.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

class BuiltPlan;
class PlainView;
struct Backdrop;
struct PlanChunks;
struct Stage;

/// What a venue lends to each of its scenes in turn.
struct SceneContext {
  SceneTree& tree;
  const Typesetter& typesetter;
  Workers& workers;
  config::Diagnostics& diagnostics;
  std::shared_ptr<Store> store;
  const std::map<std::string, Memory>& memories;  // by exhibit; empty but after a reload
  const LodSettings& demand;
};

struct BuiltExhibit {
  const ExhibitSpec& spec;
  Site site;
  std::unique_ptr<Exhibit> exhibit;
  Transcript transcript;
  bool awake = false;
};

/// The scene that is being visited: its stage, its signs and its exhibits. When it goes, so do its
/// nodes and its jobs.
class BuiltScene {
 public:
  /// A floor plan takes from `earlier` whatever chunks it can use. The scene is laid out here,
  /// unless it has been `arranged`.
  BuiltScene(const SceneContext& context, const Exhibition& exhibition, const SceneSpec& spec,
             const std::shared_ptr<const PlanChunks>& earlier = nullptr,
             std::optional<Arrangement> arranged = std::nullopt);
  BuiltScene(const BuiltScene&) = delete;
  BuiltScene& operator=(const BuiltScene&) = delete;
  ~BuiltScene();

  /// Turns it into another reading of the same scene. An exhibit stays as it is if it has the same
  /// blueprint, berth and light, so `spec.exhibits` must lie where the old ones did in memory.
  /// Returns the ids of those that stayed. It is not for the plain surround.
  std::vector<std::string> revise(const Exhibition& exhibition, const SceneSpec& spec,
                                  const PlanChunks* earlier, std::optional<Arrangement> arranged);

  const SceneSpec& spec() const { return *spec_; }
  /// Less its title's lettering and its backdrops' signs, which are on show.
  const Arrangement& arrangement() const { return *arranged_; }
  const Layout& layout() const { return arranged_->layout; }
  const std::shared_ptr<const render::Environment>& environment() const { return environment_; }
  const std::vector<Narration>& narrations() const { return narrations_; }
  std::deque<BuiltExhibit>& exhibits() { return exhibits_; }
  const SceneTree& tree() const { return context_.tree; }
  SceneTree& tree() { return context_.tree; }
  /// Null for a single room.
  const BuiltPlan* plan() const { return plan_.get(); }
  /// The default handle if there are none.
  NodeId tabs_node() const { return tabs_ ? tabs_->node() : NodeId(); }

  /// Streams the pieces, and a floor plan's chunks. `focus` may be null.
  void follow_eye(const glm::vec3& eye, const BuiltExhibit* focus);
  /// Lets time pass for the exhibits that are not at rest.
  void update(const Moment& moment);
  /// Call these when an exhibit, or any of them, may have ceased to be at rest.
  void wake(BuiltExhibit& built);
  void wake_all();
  /// The exhibit that wants typed text, or null.
  Exhibit* keyboard_owner();
  /// Null but in the plain surround.
  PlainView* plain_view() const { return plain_view_.get(); }
  /// Null without a floor plan.
  std::shared_ptr<const PlanChunks> plan_chunks() const;

  /// The exhibit that a node is part of, or null.
  BuiltExhibit* owner_of(NodeId node);
  std::optional<Request> handle(const pointers::PointerEvent& event);

  Progress progress() const;
  void show_progress();
  void show_transcript(const BuiltExhibit& built, double seconds, double duration);
  void hide_labels();
  /// `scale` is the visitor's choice of text size.
  void follow_text_size(const BuiltExhibit* focus, float scale);
  void hide_transcript() { captions_.hide(); }
  void pin_transcript(const std::optional<SubtitlePlace>& place);

 private:
  /// What an exhibit was built from, and what ends with it.
  struct Origin {
    std::shared_ptr<const Blueprint> blueprint;
    Berth berth;
    bool has_signs = false;
    std::unique_ptr<Workers> workers;
  };

  /// Returns the ids of the exhibits that were there already, and stay.
  std::vector<std::string> put_up(const Exhibition& exhibition, const PlanChunks* earlier,
                                  std::optional<Arrangement> given);
  Berth berth_of(std::size_t index) const;
  glm::vec3 light_on(const Berth& berth) const;
  bool can_stay(std::size_t index) const;
  void take_down(std::size_t index);
  void build_exhibit(std::size_t index);
  /// Returns the node of each piece of the stage.
  std::vector<NodeId> build_room();
  void take_plain_view(const Exhibition& exhibition, std::vector<NodeId> stage);
  void letter_title(Card title);
  void put_up_logo(const render::Box& place, const glm::vec3& wall_color);

  SceneContext context_;
  const SceneSpec* spec_;
  Prompts prompts_;
  std::optional<Arrangement> arranged_;  // always there
  std::shared_ptr<const Stage> stage_;   // held, so that a reload finds it in the store
  std::vector<NodeId> stage_nodes_;
  std::shared_ptr<const render::Environment> environment_;
  std::unique_ptr<BuiltPlan> plan_;  // null for a single room
  std::vector<Origin> origins_;      // one for each exhibit
  std::deque<BuiltExhibit> exhibits_;
  std::vector<BuiltExhibit*> awake_;  // among them, all that are loading
  std::map<std::uint64_t, BuiltExhibit*> by_root_;
  Streamer streamer_;
  std::vector<Narration> narrations_;
  std::optional<SceneTabs> tabs_;
  Notice progress_;
  Notice captions_;
  NodeId title_;
  std::unique_ptr<Workers> logo_workers_;  // whose job lapses with the title
  std::unique_ptr<PlainView> plain_view_;
};

}  // namespace vitrine::exhibits
