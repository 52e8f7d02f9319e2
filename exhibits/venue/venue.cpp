#include "exhibits/venue/venue.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "config/names.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/cache/store.hpp"
#include "exhibits/scene/drawing.hpp"
#include "exhibits/scene/picker.hpp"
#include "exhibits/venue/built_scene.hpp"

namespace vitrine::exhibits {
namespace {

// The exact id, or else one that differs in letter case alone.
template <typename Spec>
const Spec& spec_named(const std::vector<Spec>& specs, std::string_view id, std::string_view what) {
  auto spec = std::ranges::find(specs, id, &Spec::id);
  if (spec == specs.end()) {
    spec = std::ranges::find_if(
        specs, [id](const Spec& each) { return config::equal_ignoring_case(each.id, id); });
  }
  if (spec != specs.end()) {
    return *spec;
  }
  std::vector<std::string> ids;
  std::ranges::transform(specs, std::back_inserter(ids), &Spec::id);
  throw CommandError(
      fmt::format("there is no {} \"{}\"; {}", what, id,
                  ids.empty() ? "this scene has none" : config::suggest_name(id, ids)));
}

}  // namespace

struct Venue::State {
  State(Exhibition read, const Typesetter& fonts, const VenueOptions& options)
      : exhibition(std::move(read)),
        typesetter(fonts),
        jobs(options.jobs ? options.jobs : std::make_shared<ThreadedJobs>()),
        store(std::make_shared<Store>(options.cache ? options.cache : std::make_shared<DiskCache>(),
                                      jobs)),
        demand(options.demand) {}

  Exhibition exhibition;
  const Typesetter& typesetter;
  config::Diagnostics diagnostics;
  std::size_t diagnostics_taken = 0;
  std::shared_ptr<JobSystem> jobs;
  std::shared_ptr<Store> store;
  LodSettings demand;
  std::map<std::string, Memory> memories;
  SceneTree tree;
  Workers workers{jobs};
  Picker picker{workers};
  HoverGlow glow;
  std::optional<BuiltScene> scene;
  std::optional<std::string> focus;
  BuiltExhibit* focused = nullptr;
  Progress progress_noticed;

  void build(const SceneSpec& spec, const std::shared_ptr<const PlanChunks>& earlier = nullptr) {
    scene.emplace(SceneContext{tree, typesetter, workers, diagnostics, store, memories, demand},
                  exhibition, spec, earlier);
    // An exhibit that is missing may be back with the rest of a half-written file.
    for (auto& [id, memory] : memories) {
      memory.look.reset();
    }
    store->sweep();
    focus.reset();
    focused = nullptr;
    glow = {};
    picker.forget_unfinished();
    progress_noticed = {};
  }

  std::pair<const SceneSpec&, const ExhibitSpec&> resolve(std::string_view name) const {
    const std::size_t slash = name.find('/');
    const bool here = slash == std::string_view::npos;
    const SceneSpec& home =
        here ? scene->spec() : spec_named(exhibition.scenes, name.substr(0, slash), "scene");
    return {home, spec_named(home.exhibits, here ? name : name.substr(slash + 1), "exhibit")};
  }

  BuiltExhibit& built(std::string_view name) {
    const auto [home, spec] = resolve(name);
    if (&home != &scene->spec()) {
      throw CommandError(
          fmt::format("\"{}\" is in another scene; enter it first with `scene {}`", name, home.id));
    }
    return scene->exhibits()[&spec - home.exhibits.data()];
  }

  void notice_arrivals() {
    const Progress progress = scene->progress();
    if (std::exchange(progress_noticed, progress) == progress) {
      return;
    }
    scene->show_progress();
    if (progress.loaded == progress.total) {
      for (const BuiltExhibit& each : scene->exhibits()) {
        picker.prepare(tree, each.site.root);
      }
    }
  }
};

Venue::Venue(Exhibition exhibition, const Typesetter& typesetter, std::string_view scene,
             const VenueOptions& options)
    : state_(std::make_unique<State>(std::move(exhibition), typesetter, options)) {
  enter(scene.empty() ? state_->exhibition.scenes.front().id : scene);
}

Venue::~Venue() = default;

const Exhibition& Venue::exhibition() const {
  return state_->exhibition;
}

const SceneSpec& Venue::scene() const {
  return state_->scene->spec();
}

void Venue::enter(std::string_view scene) {
  const SceneSpec& spec = spec_named(state_->exhibition.scenes, scene, "scene");
  state_->memories.clear();
  state_->build(spec);
}

bool Venue::revise(Exhibition exhibition) {
  State& state = *state_;
  const std::string id = scene().id;
  const std::optional<std::string> focused = state.focus;
  const bool stays = exhibition.find_scene(id) != nullptr;
  if (stays) {
    for (const BuiltExhibit& built : state.scene->exhibits()) {
      state.memories[built.spec.id] = built.exhibit->memory();
    }
  } else {
    state.memories.clear();
  }
  const auto chunks = stays ? state.scene->plan_chunks() : nullptr;
  state.scene.reset();  // it refers to the old exhibition
  state.exhibition = std::move(exhibition);
  state.build(stays ? *state.exhibition.find_scene(id) : state.exhibition.scenes.front(), chunks);
  if (stays && focused && std::ranges::count(scene().exhibits, *focused, &ExhibitSpec::id) > 0) {
    set_focus(focused);
  }
  return stays;
}

const std::shared_ptr<Store>& Venue::store() const {
  return state_->store;
}

const std::shared_ptr<JobSystem>& Venue::jobs() const {
  return state_->jobs;
}

const std::string& Venue::scene_of(std::string_view exhibit) const {
  return state_->resolve(exhibit).first.id;
}

std::vector<std::string> Venue::exhibit_ids() const {
  std::vector<std::string> ids;
  std::ranges::transform(scene().exhibits, std::back_inserter(ids), &ExhibitSpec::id);
  return ids;
}

const camera::WalkableArea& Venue::area() const {
  return state_->scene->layout().area;
}

const Opening& Venue::opening() const {
  return state_->scene->layout().opening;
}

void Venue::set_demand(const LodSettings& demand) {
  state_->demand = demand;
}

void Venue::update(const Moment& moment) {
  state_->workers.set_visitor(moment.eye);
  if (state_->workers.finish()) {
    state_->scene->wake_all();
  }
  state_->scene->follow_eye(moment.eye, state_->focused);
  state_->notice_arrivals();
  state_->glow.advance(moment.seconds);
  state_->scene->follow_text_size(state_->focused, moment.text_scale);
  state_->scene->update(moment);
}

void Venue::draw(render::DrawList& list, const glm::vec3& eye) const {
  list.environment = state_->scene->environment();
  collect_draws(state_->tree, state_->glow, eye, list.world, list.seen_from, list.speck);
}

void Venue::hide_labels() {
  state_->scene->hide_labels();
}

Progress Venue::progress() const {
  return state_->scene->progress();
}

void Venue::wait_until_loaded() {
  while (wait_for_next()) {
  }
}

bool Venue::wait_for_next() {
  const bool finished = state_->workers.wait_and_finish();
  if (finished) {
    state_->scene->wake_all();
  }
  state_->notice_arrivals();
  return finished;
}

std::vector<config::Diagnostic> Venue::take_warnings() {
  const std::vector<config::Diagnostic>& all = state_->diagnostics.all();
  const auto taken = std::exchange(state_->diagnostics_taken, all.size());
  return {all.begin() + static_cast<std::ptrdiff_t>(taken), all.end()};
}

std::optional<pointers::Hit> Venue::pick(const pointers::Ray& ray, const glm::vec3& eye) {
  std::optional<pointers::Hit> hit = state_->picker.pick(state_->tree, ray, eye);
  if (hit) {
    hit->is_handle = takes_drags(hit->target);
  }
  return hit;
}

std::optional<Request> Venue::handle(const pointers::PointerEvent& event) {
  state_->glow.notice(event);
  return state_->scene->handle(event);
}

bool Venue::takes_drags(pointers::TargetId target) const {
  const NodeId node = NodeId::unpacked(target);
  return state_->tree.contains(node) && state_->tree[node].touch == Touch::handle;
}

std::optional<std::string> Venue::exhibit_at(pointers::TargetId target) const {
  const BuiltExhibit* owner = state_->scene->owner_of(NodeId::unpacked(target));
  return owner != nullptr ? std::optional(owner->spec.id) : std::nullopt;
}

std::vector<ControlPlace> Venue::controls(const glm::vec3& eye) const {
  return control_places(state_->tree, eye);
}

GlideRequest Venue::glide_to(std::string_view exhibit) const {
  return state_->built(exhibit).site.glide();
}

void Venue::set_focus(const std::optional<std::string>& exhibit) {
  BuiltExhibit* next = exhibit ? &state_->built(*exhibit) : nullptr;
  BuiltExhibit* last = std::exchange(state_->focused, next);
  if (next == last) {
    return;
  }
  state_->focus.reset();
  if (last != nullptr) {
    last->exhibit->on_focus(false);
  }
  if (next != nullptr) {
    state_->focus = next->spec.id;
    state_->scene->wake(*next);
    next->exhibit->on_focus(true);
  }
}

const std::optional<std::string>& Venue::focus() const {
  return state_->focus;
}

Exhibit* Venue::keyboard_owner() {
  return state_->scene->keyboard_owner();
}

Exhibit& Venue::exhibit(std::string_view id) {
  BuiltExhibit& built = state_->built(id);
  state_->scene->wake(built);
  return *built.exhibit;
}

nlohmann::json Venue::inspect(std::string_view exhibit) const {
  const BuiltExhibit& built = state_->built(exhibit);
  const Caption& caption = built.spec.caption;
  nlohmann::json reply{{"id", built.spec.id},      {"kind", built.spec.kind},
                       {"title", caption.title},   {"maker", caption.maker},
                       {"date", caption.date},     {"text", caption.text},
                       {"credit", caption.credit}, {"params", nlohmann::json::object()}};
  built.exhibit->inspect(reply);
  return reply;
}

std::size_t Venue::node_count() const {
  return state_->tree.size();
}

const std::vector<Narration>& Venue::narrations() const {
  return state_->scene->narrations();
}

void Venue::show_transcript(std::string_view exhibit, double seconds, double duration) {
  state_->scene->show_transcript(state_->built(exhibit), seconds, duration);
}

void Venue::hide_transcript() {
  state_->scene->hide_transcript();
}

}  // namespace vitrine::exhibits
