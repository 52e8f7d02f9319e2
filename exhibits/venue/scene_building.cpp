// How a scene is put up, and put up again after an edit.
#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/assets/asset_error.hpp"
#include "exhibits/plan/built_plan.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/title_lettering.hpp"
#include "exhibits/stage/stage.hpp"
#include "exhibits/stage/stored_stage.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "exhibits/venue/plain_view.hpp"

namespace vitrine::exhibits {
namespace {

bool is_same_berth(const Berth& a, const Berth& b) {
  const auto parts = [](const Berth& berth) {
    return std::tie(berth.placement.position, berth.placement.yaw, berth.placement.lift,
                    berth.cutaway, berth.viewpoint.spot, berth.viewpoint.target, berth.cramped,
                    berth.scale, berth.rise);
  };
  return parts(a) == parts(b);
}

}  // namespace

BuiltScene::BuiltScene(const SceneContext& context, const Exhibition& exhibition,
                       const SceneSpec& spec, const std::shared_ptr<const PlanChunks>& earlier,
                       std::optional<Arrangement> arranged)
    : context_(context),
      spec_(&spec),
      prompts_(exhibition.prompts),
      streamer_(context.workers),
      progress_(context.tree, context.typesetter),
      captions_(context.tree, context.typesetter) {
  put_up(exhibition, earlier.get(), std::move(arranged));
}

BuiltScene::~BuiltScene() {
  context_.workers.abandon();
  plain_view_.reset();
  exhibits_.clear();
  tabs_.reset();
  context_.tree.leave_scene();
}

std::vector<std::string> BuiltScene::revise(const Exhibition& exhibition, const SceneSpec& spec,
                                            const PlanChunks* earlier,
                                            std::optional<Arrangement> arranged) {
  stage_nodes_.insert(stage_nodes_.end(), {title_, tabs_node()});
  plan_.reset();
  tabs_.reset();
  logo_workers_.reset();
  for (const NodeId node : std::exchange(stage_nodes_, {})) {
    context_.tree.despawn(node);
  }
  narrations_.clear();
  awake_.clear();
  while (exhibits_.size() > spec.exhibits.size()) {
    take_down(exhibits_.size() - 1);
    exhibits_.pop_back();
    origins_.pop_back();
  }
  spec_ = &spec;
  return put_up(exhibition, earlier, std::move(arranged));
}

std::vector<std::string> BuiltScene::put_up(const Exhibition& exhibition, const PlanChunks* earlier,
                                            std::optional<Arrangement> given) {
  Arrangement& arranged = arranged_.emplace(
      given ? *std::move(given)
            : arrange(exhibition, *spec_, context_.typesetter, context_.diagnostics));
  context_.workers.set_visitor(layout().opening.start.position);
  if (arranged.building) {
    plan_ = std::make_unique<BuiltPlan>(context_.tree, context_.workers, context_.typesetter,
                                        arranged.building, earlier, prompts_);
    environment_ = plan_->layers().environment();
    stage_.reset();
  }
  // The exhibits come first, so that the workers load them while the stage is baked.
  std::vector<std::string> stayed;
  for (std::size_t index = 0; index < spec_->exhibits.size(); ++index) {
    const ExhibitSpec& spec = spec_->exhibits[index];
    const Berth& berth = layout().berths[index];
    if (can_stay(index)) {
      stayed.push_back(spec.id);
      exhibits_[index].awake = false;
      context_.tree[exhibits_[index].site.root].visible = true;
    } else {
      build_exhibit(index);
    }
    if (plan_) {
      plan_->house(exhibits_[index].site.root, berth.placement);
    }
    if (!spec.narration.audio.empty()) {
      narrations_.push_back(
          {spec.id, spec.narration.audio, berth.viewpoint.target, spec.narration.autoplay});
    }
  }
  wake_all();
  if (stayed.empty()) {
    streamer_.update(
        camera::at_height(camera::on_floor(layout().opening.start.position), design_eye_height),
        nullptr, context_.demand);
  }
  if (!plan_) {
    stage_nodes_ = build_room();
  }
  letter_title(std::move(arranged.title));
  if (!spec_->style.logo.empty()) {
    put_up_logo(arranged.logo, arranged.title_wall_color);
  }
  if (arranged.brief.has_tabs) {
    tabs_.emplace(context_.tree, context_.typesetter, exhibition, *spec_, layout().tabs);
  }
  if (is_plain(spec_->surround) && !plan_) {
    take_plain_view(exhibition, stage_nodes_);
  }
  show_progress();
  return stayed;
}

Berth BuiltScene::berth_of(std::size_t index) const {
  Berth berth = layout().berths[index];
  berth.cramped = berth.cramped || arranged_->surroundings.cramped;
  return berth;
}

glm::vec3 BuiltScene::light_on(const Berth& berth) const {
  const Subject subject = subject_of(berth);
  return plan_ ? plan_->building().to_key_light(subject) : to_key_light(layout().plan, subject);
}

bool BuiltScene::can_stay(std::size_t index) const {
  if (index >= exhibits_.size()) {
    return false;
  }
  const Origin& origin = origins_[index];
  const Site& site = exhibits_[index].site;
  const Backdrop& backdrop = arranged_->backdrops[index];
  const Berth berth = berth_of(index);
  return origin.blueprint == spec_->exhibits[index].blueprint &&
         site.id == spec_->exhibits[index].id && is_same_berth(origin.berth, berth) &&
         site.to_key_light == light_on(berth) && site.wall_color == backdrop.wall_color &&
         !origin.has_signs && backdrop.signs.empty();
}

void BuiltScene::take_down(std::size_t index) {
  BuiltExhibit& built = exhibits_[index];
  streamer_.withdraw(built.site);
  built.exhibit.reset();
  origins_[index] = {};
  by_root_.erase(built.site.root.packed());
  context_.tree.despawn(built.site.root);
}

void BuiltScene::build_exhibit(std::size_t index) {
  const ExhibitSpec& spec = spec_->exhibits[index];
  const Berth berth = berth_of(index);
  Backdrop& backdrop = arranged_->backdrops[index];
  const glm::vec3 to_light = light_on(berth);
  const NodeId root = context_.tree.spawn_root({.transform = berth.frame().matrix(),
                                                .touch = Touch::piece,
                                                .to_key_light = to_light,
                                                .cutaway = berth.cutaway});
  Origin origin{spec.blueprint, berth, !backdrop.signs.empty(), context_.workers.branch()};
  BuiltExhibit fresh{spec,
                     {context_.tree, context_.typesetter, *origin.workers, context_.diagnostics,
                      spec_->surround, spec.id, root, berth.frame(), to_light, berth.viewpoint},
                     nullptr,
                     Transcript(spec.narration.transcript)};
  if (index < exhibits_.size()) {
    // In its slot, since the others refer to their own sites, and so cannot move.
    take_down(index);
    std::destroy_at(&exhibits_[index]);
    std::construct_at(&exhibits_[index], std::move(fresh));
    origins_[index] = std::move(origin);
  } else {
    exhibits_.push_back(std::move(fresh));
    origins_.push_back(std::move(origin));
  }
  BuiltExhibit& built = exhibits_[index];
  Site& site = built.site;
  site.store = context_.store;
  site.streamer = &streamer_;
  site.piece = berth.space.piece;
  site.wall_color = backdrop.wall_color;
  if (!backdrop.signs.empty()) {
    site.labels.push_back(
        context_.tree.spawn(root, {.parts = std::move(backdrop.signs), .touch = Touch::none}));
  }
  by_root_[root.packed()] = &built;
  if (const auto memory = context_.memories.find(spec.id); memory != context_.memories.end()) {
    site.memory = memory->second;
  }
  Surroundings own = arranged_->surroundings;
  own.cramped = berth.cramped;
  built.exhibit = spec.blueprint->build(site, own);
  site.memory = {};
}

std::vector<NodeId> BuiltScene::build_room() {
  stage_ = stored_stage(*context_.store, layout().plan);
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
      std::make_unique<PlainView>(context_.tree, context_.typesetter, exhibition, *spec_, sites,
                                  PlainView::Scenery{{floor, tabs_node()}, std::move(stage)});
}

void BuiltScene::letter_title(Card title) {
  if (const std::optional<TitleBerth>& berth = layout().title) {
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
  logo_workers_ = context_.workers.branch();
  logo_workers_->submit([this, place, wall_color, store = context_.store, style = spec_->style,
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
        context_.diagnostics.warning(spec_->style.logo_place, message);
      };
    }
  });
}

}  // namespace vitrine::exhibits
