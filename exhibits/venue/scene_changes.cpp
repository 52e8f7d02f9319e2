// How a venue goes to another scene or another reading, and prepares that on a worker.
#include <algorithm>

#include "exhibits/plan/chunks/plan_layers.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/stage/stored_stage.hpp"
#include "exhibits/venue/named.hpp"
#include "exhibits/venue/scene_states.hpp"
#include "exhibits/venue/venue_impl.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<ExhibitSpec>& specs_in(Exhibition& exhibition, const SceneSpec& scene) {
  return std::ranges::find(exhibition.scenes, scene.id, &SceneSpec::id)->exhibits;
}

// Exhibits refer to their specs, so an edit can add one in place only while there is room.
void leave_room_for_edits(Exhibition& exhibition, const SceneSpec& scene) {
  constexpr std::size_t spare = 64;
  specs_in(exhibition, scene).reserve(scene.exhibits.size() + spare);
}

// Those were promised the frame's thread, and a tree that outlasts their scene.
bool has_exhibits_of_extensions(const Exhibition& exhibition) {
  return std::ranges::any_of(exhibition.scenes, [&](const SceneSpec& scene) {
    return std::ranges::find_first_of(scene.exhibits, exhibition.reading.kinds, {},
                                      &ExhibitSpec::kind, &Kind::name) != scene.exhibits.end();
  });
}

void note_memories(BuiltScene& scene, std::map<std::string, Memory>& memories) {
  for (const BuiltExhibit& built : scene.exhibits()) {
    memories[built.spec.id] = memory_besides_state(*built.exhibit);
  }
}

// Far apart, so that a handle from one scene names nothing in the next. A target's top bit is
// the shell's.
std::uint32_t first_generation_of_tree(std::uint32_t number) {
  constexpr std::uint32_t apart = 1U << 20U;
  constexpr std::uint32_t before_repeating = 1024;
  return 1 + number % before_repeating * apart;
}

}  // namespace

template <typename Thing>
void Venue::Impl::destroy_on_a_worker(Thing thing) {
  std::erase_if(destructions, [](const AsyncJob<void>& job) { return job.ready(); });
  destructions.emplace_back(*jobs, JobPriority::normal, [doomed = std::move(thing)] {});
}

std::shared_ptr<Workers> Venue::Impl::free_queue() {
  const auto unused =
      std::ranges::find_if(queues, [](const auto& each) { return each.use_count() == 1; });
  if (unused == queues.end()) {
    return queues.emplace_back(std::make_shared<Workers>(jobs));
  }
  (*unused)->abandon();
  return *unused;
}

const SceneSpec& Venue::Impl::successor_in(const Exhibition& next) const {
  const SceneSpec* same = next.find_scene(scene().spec().id);
  return same != nullptr ? *same : next.scenes.front();
}

bool Venue::Impl::revises_scene(const std::shared_ptr<Exhibition>& of,
                                const SceneSpec& spec) const {
  return of != standing->exhibition && spec.id == scene().spec().id;
}

// After an edit, the exhibits that it did not touch have the blueprints that they had.
bool Venue::Impl::can_revise_in_place(const SceneSpec& next) const {
  const SceneSpec& now = scene().spec();
  return next.id == now.id && !is_plain(next.surround) && next.surround == now.surround &&
         next.exhibits.size() <= now.exhibits.capacity() &&
         std::ranges::find_first_of(next.exhibits, now.exhibits, {}, &ExhibitSpec::blueprint,
                                    &ExhibitSpec::blueprint) != next.exhibits.end();
}

bool Venue::Impl::prepare(const std::shared_ptr<Exhibition>& of, const SceneSpec& spec) {
  if (preparation && preparation->spec != &spec) {
    if (!preparation->job.ready()) {
      return false;
    }
    destroy_on_a_worker(std::exchange(preparation, std::nullopt));
  }
  if (!preparation) {
    const bool is_built_later =
        has_exhibits_of_extensions(*of) || (revises_scene(of, spec) && can_revise_in_place(spec));
    preparation = is_built_later ? start_laying_out(of, spec) : start_building(of, spec);
  }
  return preparation->job.ready();
}

Venue::Impl::Preparation Venue::Impl::start_laying_out(const std::shared_ptr<Exhibition>& of,
                                                       const SceneSpec& spec) const {
  auto result = std::make_unique<Prepared>();
  const auto lay_out_scene = [&read = *of, &spec, &made = *result,
                              &typesetter = standing->typesetter, &held = *store,
                              earlier = revises_scene(of, spec) ? scene().plan_chunks() : nullptr] {
    made.arranged.emplace(arrange(read, spec, typesetter, made.diagnostics));
    if (!made.arranged->building) {
      made.stage = stored_stage(held, made.arranged->layout.plan);
    } else if (earlier) {
      const auto chunks = std::make_shared<PlanChunks>(*earlier);
      chunks->write_next_recipes(*made.arranged->building);
      made.earlier = chunks;
    }
  };
  return {of, &spec, std::move(result), {*jobs, JobPriority::interactive, lay_out_scene}};
}

Venue::Impl::Preparation Venue::Impl::start_building(const std::shared_ptr<Exhibition>& of,
                                                     const SceneSpec& spec) {
  auto result = std::make_unique<Prepared>();
  result->whole = std::make_unique<StandingScene>(of, standing->typesetter, store, free_queue(),
                                                  first_generation_of_tree(++trees_made));
  StandingScene& next = *result->whole;
  next.demand = standing->demand;
  if (&spec != &scene().spec()) {
    leave_room_for_edits(*of, spec);
  }
  const bool is_reload = revises_scene(of, spec);
  std::map<std::string, CarriedState> states;
  if (is_reload) {
    states = carried;
    note_carried(scene(), states);
    note_memories(scene(), next.memories);
  }
  auto build = [&next, &spec, states = std::move(states),
                earlier = is_reload ? scene().plan_chunks() : nullptr,
                seen_from = is_reload ? std::optional(eye) : std::nullopt] {
    next.build(spec, earlier);
    put_back_carried(*next.scene, states);
    // What is quick to load is there from the first frame, and costs no frame anything.
    constexpr std::chrono::milliseconds patience(250);
    const glm::dvec2 start = camera::on_floor(next.scene->layout().opening.start.position);
    next.load_for(seen_from.value_or(camera::at_height(start, design_eye_height)), patience);
  };
  return {of, &spec, std::move(result), {*jobs, JobPriority::interactive, std::move(build)}};
}

Venue::Impl::Prepared Venue::Impl::take_prepared(const SceneSpec& spec) {
  std::optional<Preparation> taken = std::exchange(preparation, std::nullopt);
  if (!taken || taken->spec != &spec) {
    return {};
  }
  taken->job.get();
  Prepared prepared = std::move(*taken->result);
  for (const config::Diagnostic& diagnostic : prepared.diagnostics.all()) {
    standing->diagnostics.add(diagnostic);
  }
  return prepared;
}

void Venue::Impl::put_up(const SceneSpec& spec, Prepared prepared) {
  focus.reset();
  focused = nullptr;
  if (prepared.whole) {
    gather_diagnostics();
    prepared.whole->demand = standing->demand;
    standing->workers->abandon();
    destroy_on_a_worker(std::exchange(standing, std::move(prepared.whole)));
  } else {
    standing->scene.reset();
    leave_room_for_edits(exhibition(), spec);
    standing->build(spec, prepared.earlier, std::move(prepared.arranged));
  }
  indexing.abandon();
  picker.forget_unfinished();
  finish_building();
}

void Venue::Impl::revise_in_place(Exhibition next, Prepared prepared) {
  const std::string id = scene().spec().id;
  std::vector<ExhibitSpec> specs = std::move(specs_in(exhibition(), scene().spec()));
  exhibition() = std::move(next);
  const SceneSpec& spec = *exhibition().find_scene(id);
  specs.assign(spec.exhibits.begin(), spec.exhibits.end());  // where the exhibits look for them
  specs_in(exhibition(), spec) = std::move(specs);
  const std::vector<std::string> stayed =
      scene().revise(exhibition(), spec, prepared.earlier.get(), std::move(prepared.arranged));
  for (const std::string& each : stayed) {
    carried.erase(each);
  }
  if (focus && std::ranges::count(stayed, *focus) == 0) {
    focus.reset();
    focused = nullptr;
  }
  finish_building();
}

void Venue::Impl::finish_building() {
  // An exhibit that is missing may be back with the rest of a half-written file.
  for (auto& [id, memory] : standing->memories) {
    memory.look.reset();
  }
  put_back_carried(scene(), carried);
  store->sweep();
  glow = {};
  progress_noticed = {};
}

void Venue::Impl::forget_reloads() {
  carried.clear();
  standing->memories.clear();
}

bool Venue::prepare(std::string_view scene) {
  return impl_->prepare(impl_->standing->exhibition,
                        spec_named(exhibition().scenes, scene, "scene"));
}

bool Venue::prepare_revision(const std::shared_ptr<Exhibition>& next) {
  return impl_->prepare(next, impl_->successor_in(*next));
}

void Venue::enter(std::string_view scene) {
  const SceneSpec& spec = spec_named(exhibition().scenes, scene, "scene");
  Impl::Prepared prepared = impl_->take_prepared(spec);
  impl_->forget_reloads();
  impl_->put_up(spec, std::move(prepared));
}

bool Venue::revise(Exhibition exhibition) {
  return take_revision(std::make_shared<Exhibition>(std::move(exhibition)));
}

bool Venue::take_revision(const std::shared_ptr<Exhibition>& next) {
  Impl& impl = *impl_;
  const SceneSpec& spec = impl.successor_in(*next);
  Impl::Prepared prepared = impl.take_prepared(spec);
  const std::optional<std::string> focused = impl.focus;
  const bool stays = spec.id == scene().id;
  if (stays) {
    note_carried(impl.scene(), impl.carried);
  } else {
    impl.forget_reloads();
  }
  if (prepared.whole) {
    impl.put_up(spec, std::move(prepared));
  } else {
    impl.destructions.clear();  // they refer to the exhibition that is now written over
    if (stays) {
      note_memories(impl.scene(), impl.standing->memories);
      prepared.earlier = prepared.earlier ? prepared.earlier : impl.scene().plan_chunks();
    }
    if (impl.can_revise_in_place(spec)) {
      impl.revise_in_place(std::move(*next), std::move(prepared));
    } else {
      impl.standing->scene.reset();
      impl.exhibition() = std::move(*next);  // which leaves `spec` where it is
      impl.put_up(spec, std::move(prepared));
    }
  }
  if (stays && focused && std::ranges::count(scene().exhibits, *focused, &ExhibitSpec::id) > 0) {
    set_focus(focused);
  }
  return stays;
}

}  // namespace vitrine::exhibits
