#include "exhibits/kinds/model_exhibit.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "config/platform/paths.hpp"
#include "exhibits/base/change.hpp"
#include "exhibits/kinds/piece_label.hpp"
#include "exhibits/kinds/tools/studied_model.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/publication.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/streaming/cluster_set.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

// The faint shape that keeps a piece's place until it arrives.
render::Part ghost_of(const render::Box& box) {
  return {render::share(render::box_mesh(box.size() * 0.7F, 0.01F)),
          render::share(render::Material{.base_color = {0.7F, 0.7F, 0.7F, 0.25F},
                                         .alpha_mode = render::AlphaMode::blend}),
          moved_to(box.centre() - glm::vec3(0, box.size().y * 0.14F, 0))};
}

struct ModelLook {
  std::shared_ptr<const ModelShadows> shadows;  // holding them keeps them in the store
  ClusterSet::Resident clusters;
};

bool keeps_axes(const glm::mat3& rotation) {
  const auto is_axis = [](const glm::vec3& column) {
    return std::abs(column.x) + std::abs(column.y) + std::abs(column.z) < 1.00001F;
  };
  return is_axis(rotation[0]) && is_axis(rotation[1]) && is_axis(rotation[2]);
}

}  // namespace

ModelExhibit::ModelExhibit(Site& site, const ModelKeys& keys, const ModelStand& stand,
                           const MountedModel* ready)
    : site_(site),
      keys_(keys),
      stand_(stand),
      to_light_(glm::transpose(facing()) * site.to_key_light),
      turned_(site.tree.spawn(site.root)),
      piece_(site.tree.spawn(turned_, {.parts = {ghost_of(stand.space().piece)}})) {
  // The stage draws the plinth, and a click on it counts as one on the piece.
  const glm::vec3 plinth(stand.plinth.size.x, stand.plinth.height, stand.plinth.size.y);
  site.tree[site.root].pick_shapes = {{render::share(render::box_mesh(plinth + 0.002F)), nullptr,
                                       moved_to({0, plinth.y / 2 - 0.001F, 0})}};
  put_up_label(site, keys.basics, stand.label,
               [stand](glm::vec2 size) { return stand.label_place(size); });
  resume_from_memory(*this, site.memory);
  std::optional<Source> source;
  std::optional<Delivery> at_once;
  if (ready != nullptr) {
    const StoredModel& model = *ready->fitted.content.value()->model;
    source = model.source;
    at_once = delivery_of(this, model.grade, *ready, nullptr);
  }
  const auto fetch = [exhibit = this, keys, stand, source, to_light = to_light_,
                      store = site.store](Grade grade) mutable {
    const auto load = [&] {
      source = source ? source : model_source(*store, keys);
      return stored_fitting(*store, stored_model(*store, *source, keys, grade), keys, stand);
    };
    const MountedModel mounted{attempt(keys.basics, load)};
    const auto& fitted = mounted.fitted.content;
    return delivery_of(
        exhibit, grade, mounted,
        fitted ? stored_shadows(*store, {*fitted, stand.plinth, to_light, keys.animate}) : nullptr);
  };
  const render::Box box = stand.space().piece;
  site.streamer->enrol(site, {box, glm::length(box.size()), true}, fetch,
                       at_once ? &*at_once : nullptr);
}

Delivery ModelExhibit::delivery_of(ModelExhibit* exhibit, Grade grade, const MountedModel& mounted,
                                   const std::shared_ptr<const ModelShadows>& shadows) {
  Delivery delivery{.grade = grade, .failed = !mounted.fitted.content, .show = [=] {
                      exhibit->show(mounted, shadows);
                    }};
  delivery.problem = mounted.fitted.message;
  if (mounted.fitted.content) {
    const StoredModel& model = *(*mounted.fitted.content)->model;
    // Whoever asks for whole meshes gets them, whatever the budget.
    delivery.bytes = grade.whole_meshes ? memory_of(model.parts).textures : model.memory_bytes;
    delivery.is_finest = model.is_finest();
    delivery.textures = model.textures;
  }
  return delivery;
}

void ModelExhibit::show(const MountedModel& mounted,
                        const std::shared_ptr<const ModelShadows>& shadows) {
  if (std::exchange(mounted_, true)) {
    fitted_ = mounted.fitted.content.value();
    if ((fitted_->model->pages != nullptr) != (clusters_ != nullptr)) {
      shadows_.reset();  // their parts are not a stand-in's if these are, or the reverse
    }
    annotations_.set_model(fitted_);
    take_up_clusters();
    apply_turn();
  } else {
    mount(mounted);
  }
  if (!fitted_) {
    return;
  }
  const ModelLighting lighting{fitted_, stand_.plinth, to_light_, keys_.animate};
  if (const auto cast =
          shadows ? shadows
                  : site_.store->find<ModelShadows>(config::utf8(keys_.basics.file), lighting)) {
    shade(cast);
    return;
  }
  site_.compute([lighting, store = site_.store] { return stored_shadows(*store, lighting); },
                [this, fitted = std::weak_ptr(fitted_)](auto cast) {
                  if (fitted.lock() == fitted_) {
                    shade(std::move(cast));
                  }
                });
}

void ModelExhibit::mount(const MountedModel& mounted) {
  SceneTree& tree = site_.tree;
  report_on_file(keys_.basics, config::Severity::warning, mounted.fitted.message,
                 site_.diagnostics);
  fitted_ = mounted.fitted.content.value_or(nullptr);
  if (!fitted_) {
    show_placeholder(mounted.fitted.cause);
    return;
  }
  report_fitting(keys_, *fitted_, site_.diagnostics);
  tree[piece_].transform = fitted_->shown_from_model;
  shadow_ = tree.spawn(site_.root, {.transform = moved_to({0, stand_.plinth.height, 0}),
                                    .touch = Touch::none,
                                    .detail_size = 0.04F * glm::length(stand_.plinth.size)});
  annotations_.set_model(fitted_);
  site_.piece = fitted_->box;
  site_.viewpoint.target = site_.placement.to_world(fitted_->box.centre());
  study_.set_piece(fitted_->box, true_scale_of(keys_, *fitted_),
                   whole_model_loader(site_.store, keys_, *fitted_));
  take_up_clusters();
  dress();
}

void ModelExhibit::take_up_clusters() {
  const std::shared_ptr<ClusterPages>& pages = fitted_->model->pages;
  if (!pages) {
    clusters_.reset();
  } else if (!clusters_) {
    const auto* before = std::any_cast<ModelLook>(&site_.memory.look);
    const bool is_same = before != nullptr && before->clusters.pages == pages;
    clusters_ = std::make_shared<ClusterSet>(
        site_, piece_, is_same ? before->clusters : ClusterSet::Resident{pages});
    site_.streamer->attach(site_, clusters_);
  }
}

Memory ModelExhibit::memory() const {
  return {Exhibit::memory().state,
          ModelLook{shadows_, clusters_ ? clusters_->resident() : ClusterSet::Resident()}};
}

void ModelExhibit::shade(std::shared_ptr<const ModelShadows> shadows) {
  shadows_ = std::move(shadows);
  site_.tree[shadow_].parts = {shadows_->on_plinth};
  dress();
}

void ModelExhibit::dress() {
  const StudyWork* work = study_.work();
  if (work == nullptr) {
    return;
  }
  SceneTree& tree = site_.tree;
  const StudyState& tools = study_.state();
  // The part that is cut away must not leave its shadow.
  tree[piece_].parts = shadows_ && !tools.slice ? shadows_->parts : fitted_->model->parts;
  tree[piece_].pick_shapes.clear();
  if (tools.alters_piece()) {
    alter_parts(tree[piece_].parts, *fitted_, tools, *work);
  }
  if (clusters_) {
    clusters_->set_in_full(tools.lamp && is_raked_in_full(*fitted_->model));
    clusters_->dress(std::move(tree[piece_].parts));
  }
  tree.despawn(std::exchange(cut_, {}));
  if (const Section* section = work->section()) {
    cut_ = tree.spawn(
        turned_,
        {.parts = section->parts, .pick_shapes = {section->parts.front()}, .glows = false});
  }
  site_.controls = room_for_handles(work->subject(), tools);
  pose_parts();
  offer_to_pointers();
  apply_turn();
}

void ModelExhibit::show_placeholder(const std::string& cause) {
  placeholder_ = true;
  const glm::vec2 size(std::max(stand_.piece_size.x, 0.5F), std::max(stand_.piece_size.y, 0.5F));
  Card card = placeholder_card(site_.typesetter, keys_.basics, cause, size);
  site_.tree[piece_] = {.transform = moved_to({0, stand_.plinth.height + card.size.y / 2, 0}),
                        .parts = std::move(card.parts),
                        .billboard = Billboard::upright};
  site_.piece = {{-card.size.x / 2, stand_.plinth.height, 0},
                 {card.size.x / 2, stand_.plinth.height + card.size.y, 0}};
  site_.viewpoint.target = site_.tree.world_from(piece_)[3];
}

// A coarse grade is a little out of shape, so the box of a turned piece may need the file again.
render::Box ModelExhibit::exact_box(const glm::mat4& world) const {
  if (keeps_axes(world)) {
    return render::transformed(fitted_->box, world);
  }
  std::shared_ptr<const StoredModel> model = fitted_->model;
  const glm::mat4 placed = world * site_.tree[piece_].transform;
  if (model->pages) {
    const auto bounds = attempt(keys_.basics, [&] { return model->pages->bounds(*model, placed); });
    if (bounds.content) {
      return render::transformed(*bounds.content, moved_to(placed[3]));
    }
  } else if (!model->has_all_vertices) {
    model = attempt(keys_.basics, [&] {
              return stored_model(*site_.store, model->source, keys_, {Grade::coarsest, true});
            }).content.value_or(model);
  }
  return render::transformed(model_bounds(*model, glm::mat3(placed)), moved_to(placed[3]));
}

void ModelExhibit::inspect(nlohmann::json& reply) const {
  const glm::mat4 world = site_.tree.world_from(turned_);
  report_piece(reply, fitted_ ? exact_box(world) : render::transformed(stand_.space().piece, world),
               fitted_ ? fitted_->model->triangles : 0);
  reply["placeholder"] = placeholder_;
  reply["turned"] = glm::degrees(2 * std::acos(std::min(std::abs(turntable_.rotation().w), 1.0F)));
  annotations_.markers().inspect(reply);
  study_.inspect(reply);
}

void ModelExhibit::describe(Description& description) const {
  annotations_.markers().describe(description);
}

void ModelExhibit::publish(Publication& publication) const {
  if (!fitted_) {
    return;
  }
  publication.roles = {{turned_, "turntable"}, {shadow_, "shadow"}};
  study_.publish(publication);
  if (!keys_.annotations.empty()) {
    const SightLines sight(*fitted_);
    const glm::vec3 size = fitted_->box.size();
    for (const Annotation& each : keys_.annotations) {
      publication.notes.push_back(
          {annotations_.spot_of(each), annotations_.facing_of(each, sight),
           static_cast<float>(each.width) * std::max({size.x, size.y, size.z}), each.text});
    }
  }
  if (clusters_) {
    publication.clustered = {piece_, fitted_->model->pages};
  }
  if (is_animated()) {
    publication.animated = piece_;
    publication.model = fitted_->model;
  }
}

std::optional<glm::dmat4> ModelExhibit::world_from_file() const {
  if (!fitted_) {
    return std::nullopt;
  }
  return glm::dmat4(site_.tree.world_from(turned_)) * fitted_->shown_from_file();
}

void ModelExhibit::on_focus(bool focused) {
  if (std::exchange(focused_, focused) && !focused && annotations_.markers().opened() != nullptr) {
    ease_to(annotations_.markers().change_to(0));
  }
  offer_to_pointers();
}

void ModelExhibit::offer_to_pointers() {
  // In focus it is there to be looked at, so it does not glow.
  site_.tree[turned_].touch = focused_ && fitted_ ? Touch::handle : Touch::inherit;
  site_.tree[turned_].glows = false;
  annotations_.show(focused_ && !study_.state().in_hand);
  annotations_.follow(site_.tree[turned_].transform, eye_);
}

}  // namespace vitrine::exhibits
