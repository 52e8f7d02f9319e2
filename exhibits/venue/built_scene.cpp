#include "exhibits/venue/built_scene.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/assets/asset_error.hpp"
#include "exhibits/plan/built_plan.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/title_lettering.hpp"
#include "exhibits/stage/stage.hpp"
#include "exhibits/stage/stored_stage.hpp"
#include "exhibits/venue/plain_view.hpp"

namespace vitrine::exhibits {

BuiltScene::BuiltScene(const SceneContext& context, const Exhibition& exhibition,
                       const SceneSpec& spec, const std::shared_ptr<const PlanChunks>& earlier)
    : context_(context),
      spec_(spec),
      prompts_(exhibition.prompts),
      streamer_(context.workers),
      progress_(context.tree, context.typesetter),
      captions_(context.tree, context.typesetter) {
  Arrangement arranged = arrange(exhibition, spec, context.typesetter, context.diagnostics);
  layout_ = std::move(arranged.layout);
  context.workers.set_visitor(layout_.opening.start.position);
  if (arranged.building) {
    plan_ = std::make_unique<BuiltPlan>(context.tree, context.workers, context.typesetter,
                                        std::move(arranged.building), earlier.get(), prompts_);
    environment_ = plan_->layers().environment();
  }
  // The exhibits come first, so that the workers load them while the stage is baked.
  for (std::size_t index = 0; index < spec.exhibits.size(); ++index) {
    build_exhibit(spec.exhibits[index], layout_.berths[index], std::move(arranged.backdrops[index]),
                  arranged.surroundings);
  }
  wake_all();
  streamer_.update(
      camera::at_height(camera::on_floor(layout_.opening.start.position), design_eye_height),
      nullptr, context.demand);
  std::vector<NodeId> stage = plan_ ? std::vector<NodeId>() : build_room();
  letter_title(std::move(arranged.title));
  if (!spec.style.logo.empty()) {
    put_up_logo(arranged.logo, arranged.title_wall_color);
  }
  if (arranged.brief.has_tabs) {
    tabs_.emplace(context.tree, context.typesetter, exhibition, spec, layout_.tabs);
  }
  if (is_plain(spec.surround) && !plan_) {
    take_plain_view(exhibition, std::move(stage));
  }
  show_progress();
}

BuiltScene::~BuiltScene() {
  context_.workers.abandon();
  plain_view_.reset();
  exhibits_.clear();
  tabs_.reset();
  context_.tree.leave_scene();
}

void BuiltScene::build_exhibit(const ExhibitSpec& spec, const Berth& berth, Backdrop backdrop,
                               const Surroundings& surroundings) {
  const Subject subject = subject_of(berth);
  const glm::vec3 to_light =
      plan_ ? plan_->building().to_key_light(subject) : to_key_light(layout_.plan, subject);
  const NodeId root = context_.tree.spawn_root({.transform = berth.frame().matrix(),
                                                .touch = Touch::piece,
                                                .to_key_light = to_light,
                                                .cutaway = berth.cutaway});
  if (plan_) {
    plan_->house(root, berth.placement);
  }
  exhibits_.push_back({spec,
                       {context_.tree, context_.typesetter, context_.workers, context_.diagnostics,
                        spec_.surround, spec.id, root, berth.frame(), to_light, berth.viewpoint},
                       nullptr,
                       Transcript(spec.narration.transcript)});
  Site& site = exhibits_.back().site;
  site.store = context_.store;
  site.streamer = &streamer_;
  site.piece = berth.space.piece;
  site.wall_color = backdrop.wall_color;
  if (!backdrop.signs.empty()) {
    site.labels.push_back(
        context_.tree.spawn(root, {.parts = std::move(backdrop.signs), .touch = Touch::none}));
  }
  by_root_[root.packed()] = &exhibits_.back();
  if (const auto memory = context_.memories.find(spec.id); memory != context_.memories.end()) {
    site.memory = memory->second;
  }
  Surroundings own = surroundings;
  own.cramped = own.cramped || berth.cramped;
  exhibits_.back().exhibit = spec.blueprint->build(site, own);
  site.memory = {};
  if (!spec.narration.audio.empty()) {
    narrations_.push_back(
        {spec.id, spec.narration.audio, berth.viewpoint.target, spec.narration.autoplay});
  }
}

std::vector<NodeId> BuiltScene::build_room() {
  stage_ = stored_stage(*context_.store, layout_.plan);
  environment_ = stage_->environment;
  std::vector<NodeId> nodes;
  nodes.reserve(stage_->pieces.size());
  for (const StagePiece& piece : stage_->pieces) {
    nodes.push_back(
        context_.tree.spawn_root({.parts = piece.parts,
                                  .touch = piece.blocks_pointers ? Touch::block : Touch::none,
                                  .cutaway = piece.cutaway}));
  }
  return nodes;
}

void BuiltScene::take_plain_view(const Exhibition& exhibition, std::vector<NodeId> stage) {
  std::vector<Site*> sites;
  std::ranges::transform(exhibits_, std::back_inserter(sites),
                         [](BuiltExhibit& built) { return &built.site; });
  const NodeId floor = std::exchange(stage.front(), title_);
  plain_view_ =
      std::make_unique<PlainView>(context_.tree, context_.typesetter, exhibition, spec_, sites,
                                  PlainView::Scenery{{floor, tabs_node()}, std::move(stage)});
}

void BuiltScene::letter_title(Card title) {
  if (const std::optional<TitleBerth>& berth = layout_.title) {
    const glm::mat4 centre = berth->placement.matrix() * moved_to({0, berth->centre_height, 0});
    title_ = context_.tree.spawn_root({.transform = glm::scale(centre, glm::vec3(berth->scale)),
                                       .parts = std::move(title.parts),
                                       .touch = Touch::none,
                                       .cutaway = berth->cutaway});
    if (plan_) {
      plan_->house(title_, berth->placement);
    }
  }
}

void BuiltScene::put_up_logo(const render::Box& place, const glm::vec3& wall_color) {
  context_.workers.submit([this, place, wall_color, store = context_.store, style = spec_.style,
                           has_maps = plan_ != nullptr]() -> Workers::Finish {
    try {
      const auto logo = stored_logo(*store, style, wall_color);
      const auto on_maps = has_maps ? stored_logo(*store, style, glm::vec3(1)) : nullptr;
      return [this, place, logo, on_maps] {
        if (context_.tree.contains(title_)) {
          context_.tree.spawn(title_, {.transform = moved_to(place.centre()),
                                       .parts = {wall_picture_part(logo, place.size())}});
        }
        if (on_maps) {
          plan_->show_logo(on_maps);
        }
      };
    } catch (const AssetError& error) {
      return [this, message = std::string(error.what())] {
        context_.diagnostics.warning(spec_.style.logo_place, message);
      };
    }
  });
}

void BuiltScene::wake(BuiltExhibit& built) {
  if (!std::exchange(built.awake, true)) {
    awake_.push_back(&built);
  }
}

void BuiltScene::wake_all() {
  for (BuiltExhibit& built : exhibits_) {
    wake(built);
  }
}

void BuiltScene::update(const Moment& moment) {
  for (BuiltExhibit* built : awake_) {
    built->exhibit->update(moment);
    built->awake = built->site.loads > 0 || !built->exhibit->at_rest();
  }
  std::erase_if(awake_, [](const BuiltExhibit* built) { return !built->awake; });
}

Exhibit* BuiltScene::keyboard_owner() {
  const auto owner = std::ranges::find_if(
      awake_, [](const BuiltExhibit* built) { return built->exhibit->wants_keyboard(); });
  return owner == awake_.end() ? nullptr : (*owner)->exhibit.get();
}

void BuiltScene::follow_eye(const glm::vec3& eye, const BuiltExhibit* focus) {
  streamer_.update(eye, focus != nullptr ? &focus->site : nullptr, context_.demand);
  if (plan_) {
    plan_->update(eye);
  }
}

std::shared_ptr<const PlanChunks> BuiltScene::plan_chunks() const {
  return plan_ ? std::make_shared<PlanChunks>(plan_->layers().baked_chunks()) : nullptr;
}

BuiltExhibit* BuiltScene::owner_of(NodeId node) {
  if (!context_.tree.contains(node)) {
    return nullptr;
  }
  const auto owner = by_root_.find(context_.tree.root_of(node).packed());
  return owner == by_root_.end() ? nullptr : owner->second;
}

std::optional<Request> BuiltScene::handle(const pointers::PointerEvent& event) {
  const NodeId target = NodeId::unpacked(event.target());
  BuiltExhibit* owner = owner_of(target);
  const bool on_piece = owner != nullptr && context_.tree[target].touch == Touch::piece;
  if (event.action == pointers::PointerAction::press) {
    for (BuiltExhibit& built : exhibits_) {
      if ((&built != owner || on_piece) && built.exhibit->wants_keyboard()) {
        built.exhibit->on_key(EditKey::escape);
      }
    }
  }
  if (owner == nullptr) {
    if (auto glide = plan_ ? plan_->on_pointer(event, layout_.area) : std::nullopt) {
      return *std::move(glide);
    }
    if (auto request = plain_view_ ? plain_view_->on_pointer(event) : std::nullopt) {
      return request;
    }
    return tabs_ ? tabs_->on_pointer(event) : std::nullopt;
  }
  if (!on_piece) {
    wake(*owner);
    return owner->exhibit->on_pointer(event);
  }
  if (event.action == pointers::PointerAction::click) {
    return owner->site.glide();
  }
  return std::nullopt;
}

Progress BuiltScene::progress() const {
  const auto loading = std::ranges::count_if(
      awake_, [](const BuiltExhibit* built) { return built->site.loads > 0; });
  return {exhibits_.size() - loading, exhibits_.size()};
}

void BuiltScene::show_progress() {
  const auto [loaded, total] = progress();
  if (loaded == total) {
    progress_.hide();
    return;
  }
  constexpr double distance = 2.5;
  const camera::Pose& start = layout_.opening.start;
  progress_.show(prompts_("Loading: {loaded} of {total}", loaded, total),
                 start.position + camera::at_height(camera::ahead_of(start.yaw) * distance, 1.0),
                 distance);
}

void BuiltScene::hide_labels() {
  std::vector labels{title_, tabs_node()};
  for (const BuiltExhibit& built : exhibits_) {
    labels.push_back(built.site.placard);
    labels.insert(labels.end(), built.site.labels.begin(), built.site.labels.end());
  }
  for (const NodeId label : labels) {
    if (context_.tree.contains(label)) {
      context_.tree[label].tint.a = 0;  // since `visible` is its owner's to change
    }
  }
}

void BuiltScene::follow_text_size(const BuiltExhibit* /*focus*/, float scale) {
  captions_.set_scale(scale);
}

void BuiltScene::pin_transcript(const std::optional<SubtitlePlace>& place) {
  place ? captions_.pin(place->world_from_foot, place->width) : captions_.unpin();
}

void BuiltScene::show_transcript(const BuiltExhibit& built, double seconds, double duration) {
  // Under the piece as it is seen from the viewpoint, and nearer than the plinth.
  const camera::Viewpoint& view = built.site.viewpoint;
  const glm::dvec3 eye = camera::at_height(view.spot, design_eye_height);
  camera::Pose gaze = camera::looking_at(eye, view.target);
  const render::Box& piece = built.site.piece;
  const glm::dvec3 foot = built.site.placement.to_world(glm::vec3(0, piece.min.y, piece.max.z));
  gaze.pitch = std::clamp(camera::looking_at(eye, foot).pitch - 0.12,
                          gaze.pitch - design_fov * 0.55, gaze.pitch - design_fov * 0.2);
  const double distance = std::min(glm::distance(eye, view.target) * 0.62, 1.2);
  captions_.show(built.transcript.phrase_at(seconds, duration),
                 eye + camera::look_direction(gaze) * distance, static_cast<float>(distance));
}

}  // namespace vitrine::exhibits
