#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/base/async_job.hpp"
#include "exhibits/base/state_merging.hpp"
#include "exhibits/scene/hover_glow.hpp"
#include "exhibits/scene/picker.hpp"
#include "exhibits/venue/standing_scene.hpp"

namespace vitrine::exhibits {

struct Venue::Impl {
  /// What a job has made of a scene: the whole of it, or else its layout and its stage.
  struct Prepared {
    std::unique_ptr<StandingScene> whole;
    std::optional<Arrangement> arranged;
    std::shared_ptr<const Stage> stage;         // held, so that the scene finds it in the store
    std::shared_ptr<const PlanChunks> earlier;  // of the scene that it revises
    config::Diagnostics diagnostics;            // of the layout
  };
  struct Preparation {
    std::shared_ptr<const Exhibition> exhibition;
    const SceneSpec* spec = nullptr;
    std::unique_ptr<Prepared> result;  // not the job's, which a worker may be the last to hold
    AsyncJob<void> job;
  };

  BuiltScene& scene() const { return *standing->scene; }
  Exhibition& exhibition() const { return *standing->exhibition; }

  // venue.cpp
  Impl(Exhibition read, const Typesetter& typesetter, const VenueOptions& options);
  std::pair<const SceneSpec&, const ExhibitSpec&> resolve(std::string_view name) const;
  BuiltExhibit& built(std::string_view name) const;
  void notice_arrivals();
  void gather_diagnostics();

  // scene_changes.cpp
  /// The present scene in another reading, or else its first.
  const SceneSpec& successor_in(const Exhibition& next) const;
  bool revises_scene(const std::shared_ptr<Exhibition>& of, const SceneSpec& spec) const;
  bool can_revise_in_place(const SceneSpec& next) const;
  bool prepare(const std::shared_ptr<Exhibition>& of, const SceneSpec& spec);
  Preparation start_laying_out(const std::shared_ptr<Exhibition>& of, const SceneSpec& spec) const;
  Preparation start_building(const std::shared_ptr<Exhibition>& of, const SceneSpec& spec);
  /// Waits for the preparation. It is empty unless that is of `spec`.
  Prepared take_prepared(const SceneSpec& spec);
  void put_up(const SceneSpec& spec, Prepared prepared);
  void revise_in_place(Exhibition next, Prepared prepared);
  void finish_building();
  void forget_reloads();
  std::shared_ptr<Workers> free_queue();
  template <typename Thing>
  void destroy_on_a_worker(Thing thing);

  std::shared_ptr<JobSystem> jobs;
  std::shared_ptr<Store> store;
  // Scenes borrow these, so that one can go while an import that it started is still running.
  std::vector<std::shared_ptr<Workers>> queues;
  std::unique_ptr<StandingScene> standing;
  std::uint32_t trees_made = 0;
  config::Diagnostics diagnostics;  // of every scene so far, so that none is told twice
  std::size_t diagnostics_taken = 0;
  bool update_finished_jobs = false;
  std::map<std::string, CarriedState> carried;  // by id, across reloads
  Workers indexing{jobs};
  Picker picker{indexing};
  HoverGlow glow;
  glm::vec3 eye{0};
  std::optional<std::string> focus;
  BuiltExhibit* focused = nullptr;
  Progress progress_noticed;
  std::vector<AsyncJob<void>> destructions;
  // One at a time, since a blueprint may keep what it has measured without a lock.
  std::optional<Preparation> preparation;
};

}  // namespace vitrine::exhibits
