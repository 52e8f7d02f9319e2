#include "exhibits/venue/venue.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/cache/store.hpp"
#include "exhibits/scene/drawing.hpp"
#include "exhibits/venue/named.hpp"
#include "exhibits/venue/plain_view.hpp"
#include "exhibits/venue/scene_states.hpp"
#include "exhibits/venue/venue_impl.hpp"

namespace vitrine::exhibits {

Venue::Impl::Impl(Exhibition read, const Typesetter& typesetter, const VenueOptions& options)
    : jobs(options.jobs ? options.jobs : std::make_shared<ThreadedJobs>()),
      store(std::make_shared<Store>(options.cache ? options.cache : std::make_shared<DiskCache>(),
                                    jobs)),
      standing(std::make_unique<StandingScene>(std::make_shared<Exhibition>(std::move(read)),
                                               typesetter, store, free_queue(), 1)) {
  standing->demand = options.demand;
}

std::pair<const SceneSpec&, const ExhibitSpec&> Venue::Impl::resolve(std::string_view name) const {
  const std::size_t slash = name.find('/');
  const bool here = slash == std::string_view::npos;
  const SceneSpec& home =
      here ? scene().spec() : spec_named(exhibition().scenes, name.substr(0, slash), "scene");
  return {home, spec_named(home.exhibits, here ? name : name.substr(slash + 1), "exhibit")};
}

BuiltExhibit& Venue::Impl::built(std::string_view name) const {
  const auto [home, spec] = resolve(name);
  if (&home != &scene().spec()) {
    throw CommandError(
        fmt::format("\"{}\" is in another scene; enter it first with `scene {}`", name, home.id));
  }
  return scene().exhibits()[&spec - home.exhibits.data()];
}

void Venue::Impl::notice_arrivals() {
  const Progress progress = scene().progress();
  if (std::exchange(progress_noticed, progress) == progress) {
    return;
  }
  scene().show_progress();
  if (progress.loaded == progress.total) {
    for (const BuiltExhibit& each : scene().exhibits()) {
      picker.prepare(standing->tree, each.site.root);
    }
  }
}

void Venue::Impl::gather_diagnostics() {
  if (!standing->diagnostics.all().empty()) {
    const config::Diagnostics fresh = std::exchange(standing->diagnostics, {});
    for (const config::Diagnostic& diagnostic : fresh.all()) {
      diagnostics.add(diagnostic);
    }
  }
}

Venue::Venue(Exhibition exhibition, const Typesetter& typesetter, std::string_view scene,
             const VenueOptions& options)
    : impl_(std::make_unique<Impl>(std::move(exhibition), typesetter, options)) {
  enter(scene.empty() ? impl_->exhibition().scenes.front().id : scene);
}

Venue::~Venue() = default;

const Exhibition& Venue::exhibition() const {
  return impl_->exhibition();
}

const SceneSpec& Venue::scene() const {
  return impl_->scene().spec();
}

const std::shared_ptr<Store>& Venue::store() const {
  return impl_->store;
}

const std::shared_ptr<JobSystem>& Venue::jobs() const {
  return impl_->jobs;
}

const std::string& Venue::scene_of(std::string_view exhibit) const {
  return impl_->resolve(exhibit).first.id;
}

std::vector<std::string> Venue::exhibit_ids() const {
  std::vector<std::string> ids;
  std::ranges::transform(scene().exhibits, std::back_inserter(ids), &ExhibitSpec::id);
  return ids;
}

const camera::WalkableArea& Venue::area() const {
  return impl_->scene().layout().area;
}

const Opening& Venue::opening() const {
  return impl_->scene().layout().opening;
}

void Venue::set_demand(const LodSettings& demand) {
  impl_->standing->demand = demand;
}

void Venue::update(const Moment& moment) {
  impl_->eye = moment.eye;
  impl_->update_finished_jobs = false;
  for (Workers* workers : {impl_->standing->workers.get(), &impl_->indexing}) {
    workers->set_visitor(moment.eye);
    impl_->update_finished_jobs |= workers->finish();
  }
  if (impl_->update_finished_jobs) {
    impl_->scene().wake_all();
  }
  impl_->scene().follow_eye(moment.eye, impl_->focused);
  impl_->notice_arrivals();
  impl_->glow.advance(moment.seconds);
  impl_->scene().follow_text_size(impl_->focused, moment.text_scale);
  impl_->scene().update(moment);
}

bool Venue::presents_figure() const {
  const PlainView* view = impl_->scene().plain_view();
  return view != nullptr && view->presents_figure();
}

void Venue::face(const Viewer& viewer) {
  if (PlainView* view = impl_->scene().plain_view()) {
    view->face(viewer);
  }
}

void Venue::draw(render::DrawList& list, const glm::vec3& eye) const {
  list.environment = impl_->scene().environment();
  list.accent = scene().style.accent.value_or(render::accent_rgb);
  collect_draws(impl_->standing->tree, impl_->glow, eye, list.world, list.seen_from, list.speck);
}

void Venue::hide_labels() {
  impl_->scene().hide_labels();
}

Progress Venue::progress() const {
  return impl_->scene().progress();
}

void Venue::wait_until_loaded() {
  while (wait_for_next()) {
  }
}

bool Venue::wait_for_next() {
  // What the last update brought in is news too: whoever looked before it may now ask for more.
  const bool finished = std::exchange(impl_->update_finished_jobs, false) ||
                        impl_->standing->workers->wait_and_finish() ||
                        impl_->indexing.wait_and_finish();
  if (finished) {
    impl_->scene().wake_all();
  }
  impl_->notice_arrivals();
  return finished;
}

std::vector<config::Diagnostic> Venue::take_warnings() {
  impl_->gather_diagnostics();
  const std::vector<config::Diagnostic>& all = impl_->diagnostics.all();
  const auto taken = std::exchange(impl_->diagnostics_taken, all.size());
  return {all.begin() + static_cast<std::ptrdiff_t>(taken), all.end()};
}

std::optional<pointers::Hit> Venue::pick(const pointers::Ray& ray, const glm::vec3& eye) {
  std::optional<pointers::Hit> hit = impl_->picker.pick(impl_->standing->tree, ray, eye);
  if (hit) {
    hit->is_handle = takes_drags(hit->target);
  }
  return hit;
}

std::optional<Request> Venue::handle(const pointers::PointerEvent& event) {
  impl_->glow.notice(event);
  return impl_->scene().handle(event);
}

bool Venue::takes_drags(pointers::TargetId target) const {
  const NodeId node = NodeId::unpacked(target);
  return impl_->standing->tree.contains(node) && impl_->standing->tree[node].touch == Touch::handle;
}

std::optional<std::string> Venue::exhibit_at(pointers::TargetId target) const {
  const BuiltExhibit* owner = impl_->scene().owner_of(NodeId::unpacked(target));
  return owner != nullptr ? std::optional(owner->spec.id) : std::nullopt;
}

std::vector<ControlPlace> Venue::controls(const glm::vec3& eye) const {
  return control_places(impl_->standing->tree, eye);
}

GlideRequest Venue::glide_to(std::string_view exhibit) const {
  return impl_->built(exhibit).site.glide();
}

void Venue::set_focus(const std::optional<std::string>& exhibit) {
  BuiltExhibit* next = exhibit ? &impl_->built(*exhibit) : nullptr;
  BuiltExhibit* last = std::exchange(impl_->focused, next);
  if (next == last) {
    return;
  }
  impl_->focus.reset();
  if (PlainView* view = impl_->scene().plain_view()) {
    view->follow_focus(next != nullptr ? &next->site : nullptr);
  }
  if (last != nullptr) {
    last->exhibit->on_focus(false);
  }
  if (next != nullptr) {
    impl_->focus = next->spec.id;
    impl_->scene().wake(*next);
    next->exhibit->on_focus(true);
  }
}

const std::optional<std::string>& Venue::focus() const {
  return impl_->focus;
}

std::optional<FocusedExhibit> Venue::focused() const {
  const BuiltExhibit* built = impl_->focused;
  if (built == nullptr) {
    return std::nullopt;
  }
  const auto index = static_cast<std::size_t>(&built->spec - scene().exhibits.data());
  return FocusedExhibit{built->spec, built->site, impl_->scene().layout().berths[index].space};
}

nlohmann::json Venue::exhibit_states() const {
  return states_of(impl_->scene());
}

void Venue::apply(const ExhibitChange& change) {
  apply_to(impl_->scene(), impl_->built(change.exhibit), change);
}

std::vector<std::string> Venue::restore(const nlohmann::json& states) {
  return restore_states(impl_->scene(), states);
}

Exhibit* Venue::keyboard_owner() {
  return impl_->scene().keyboard_owner();
}

bool Venue::takes_media_keys() const {
  return impl_->focused != nullptr && impl_->focused->exhibit->takes_media_keys();
}

void Venue::press(MediaKey key) {
  if (takes_media_keys()) {
    impl_->scene().wake(*impl_->focused);
    impl_->focused->exhibit->on_media_key(key);
  }
}

Playhead* Venue::playhead() {
  return impl_->focused != nullptr ? impl_->focused->exhibit->playhead() : nullptr;
}

Exhibit& Venue::exhibit(std::string_view id) {
  BuiltExhibit& built = impl_->built(id);
  impl_->scene().wake(built);
  return *built.exhibit;
}

nlohmann::json Venue::inspect(std::string_view exhibit) const {
  const BuiltExhibit& built = impl_->built(exhibit);
  const Caption& caption = built.spec.caption;
  nlohmann::json reply{{"id", built.spec.id},      {"kind", built.spec.kind},
                       {"title", caption.title},   {"maker", caption.maker},
                       {"date", caption.date},     {"text", caption.text},
                       {"credit", caption.credit}, {"params", nlohmann::json::object()}};
  reply["caption"] = {
      {"title", caption.title},   {"maker", caption.maker},           {"date", caption.date},
      {"medium", caption.medium}, {"dimensions", caption.dimensions}, {"text", caption.text},
      {"credit", caption.credit}, {"number", caption.number},         {"rights", caption.rights}};
  built.exhibit->inspect(reply);
  return reply;
}

std::size_t Venue::node_count() const {
  return impl_->standing->tree.size();
}

BuiltScene& Venue::built_scene() {
  return impl_->scene();
}

const std::vector<Narration>& Venue::narrations() const {
  return impl_->scene().narrations();
}

void Venue::show_transcript(std::string_view exhibit, double seconds, double duration) {
  impl_->scene().show_transcript(impl_->built(exhibit), seconds, duration);
}

void Venue::pin_transcript(const std::optional<SubtitlePlace>& place) {
  impl_->scene().pin_transcript(place);
}

void Venue::hide_transcript() {
  impl_->scene().hide_transcript();
}

}  // namespace vitrine::exhibits
