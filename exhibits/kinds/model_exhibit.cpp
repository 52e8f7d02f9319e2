#include "exhibits/kinds/model_exhibit.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/description.hpp"
#include "exhibits/kinds/framing.hpp"
#include "exhibits/reload/sources.hpp"
#include "exhibits/stage/contact_shadow.hpp"
#include "exhibits/stage/self_shadow.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

struct ModelShadows {
  std::vector<render::Part> parts;  // the model's own, shadowed
  render::Part on_plinth;
};

namespace {

glm::dmat4 shown_from_file(const FittedModel& fitted) {
  return glm::translate(fitted.shown_from_model, -fitted.model->origin);
}

render::Part shadow_under(const FittedModel& fitted, const Furniture& plinth,
                          const glm::vec3& to_light) {
  const glm::mat4 on_plinth = moved_to({0, -plinth.height, 0}) * glm::mat4(fitted.shown_from_model);
  std::vector<render::Part> parts = fitted.model->parts;
  for (render::Part& part : parts) {
    part.transform = on_plinth * part.transform;
  }
  return contact_shadow(parts, plinth.size - 0.02F, to_light);
}

// The faint shape that keeps a piece's place until it arrives.
render::Part ghost_of(const render::Box& box) {
  return {render::share(render::box_mesh(box.size() * 0.7F, 0.01F)),
          render::share(render::Material{.base_color = {0.7F, 0.7F, 0.7F, 0.25F},
                                         .alpha_mode = render::AlphaMode::blend}),
          moved_to(box.centre() - glm::vec3(0, box.size().y * 0.14F, 0))};
}

FittedModel fit_to_stand(const std::shared_ptr<const LoadedModel>& model, const ModelKeys& keys,
                         const ModelStand& stand) {
  FittedModel fitted{model};
  const render::Box bounds = model_bounds(*model, keys.rotation);
  if (bounds.empty()) {
    throw AssetError(keys.basics.file, "there is no mesh in it; export it again with its geometry");
  }
  const glm::vec3 size = bounds.size();
  // The plinth was cut from an estimate, which a fitted piece must not outgrow.
  const glm::vec2 room = (stand.plinth.size - 0.06F) / glm::max(glm::vec2(size.x, size.z), 1e-30F);
  const std::optional<float> given = given_scale(keys.sizing, size);
  const double scale = given.value_or(std::min({fitted_scale(size), room.x, room.y}));
  if (keys.sizing.given() && !given) {
    fitted.warning = fmt::format(
        "{}: it measures {:.4g} by {:.4g} by {:.4g} units, so at the size given it would be under "
        "1 mm or over {} m long, and it is fitted to its plinth instead; change `{}`",
        keys.basics.file.string(), size.x, size.y, size.z, longest_model_side,
        keys.sizing.height ? "height" : "scale");
  }
  // A hair above the plinth, so that a flat underside does not flicker with it.
  const double base = stand.plinth.height + 0.0005;
  const glm::dvec3 foot(bounds.centre().x, bounds.min.y, bounds.centre().z);
  fitted.shown_from_model = glm::translate(glm::dmat4(1), glm::dvec3(0, base, 0) - foot * scale) *
                            glm::dmat4(glm::dmat3(keys.rotation) * scale);
  const glm::vec3 shown = glm::dvec3(size) * scale;
  fitted.box = {{-shown.x / 2, base, -shown.z / 2}, {shown.x / 2, base + shown.y, shown.z / 2}};
  return fitted;
}

/// All that a model's shadows depend on.
struct Lighting {
  std::shared_ptr<const FittedModel> fitted;
  Furniture plinth;
  glm::vec3 to_light;
  bool animate;

  bool operator==(const Lighting&) const = default;
};

std::shared_ptr<const ModelShadows> stored_shadows(Store& store, const Basics& basics,
                                                   const Lighting& lighting) {
  return store.obtain(basics.file.string(), lighting, [&] {
    const FittedModel& fitted = *lighting.fitted;
    ModelShadows shadows{fitted.model->parts,
                         shadow_under(fitted, lighting.plinth, lighting.to_light)};
    if (!lighting.animate || !fitted.model->animated()) {
      cast_self_shadows(shadows.parts, fitted.shown_from_model, lighting.to_light);
    }
    return shadows;
  });
}

}  // namespace

std::shared_ptr<const LoadedModel> stored_model(Store& store, const std::filesystem::path& file,
                                                int max_texture_side) {
  return store.obtain(file.string(), piece_key(model_file_states(file), max_texture_side),
                      [&] { return load_model(file, max_texture_side); });
}

std::shared_ptr<const FittedModel> stored_fitting(Store& store,
                                                  const std::shared_ptr<const LoadedModel>& model,
                                                  const ModelKeys& keys, const ModelStand& stand) {
  return store.obtain(keys.basics.file.string(),
                      std::tuple(model, keys.sizing, keys.rotation, stand.plinth),
                      [&] { return fit_to_stand(model, keys, stand); });
}

void report_fitting(const ModelKeys& keys, const FittedModel& fitted,
                    config::Diagnostics& diagnostics) {
  for (const std::string& warning : fitted.model->warnings) {
    report_on_file(keys.basics, config::Severity::warning, warning, diagnostics);
  }
  report_on_file(keys.basics, config::Severity::warning, fitted.warning, diagnostics);
  for (const Annotation& annotation : keys.annotations) {
    const glm::vec3 point = shown_from_file(fitted) * glm::dvec4(annotation.at, 1);
    const glm::vec3 nearest = glm::clamp(point, fitted.box.min, fitted.box.max);
    if (glm::distance(point, nearest) > glm::length(fitted.box.size()) * 0.1F) {
      const glm::dvec3 middle = fitted.model->origin;
      diagnostics.warning(
          annotation.place,
          fmt::format("this point is not on the model, whose middle is at [{:.4g}, "
                      "{:.4g}, {:.4g}]; give it in the model file's own coordinates",
                      middle.x, middle.y, middle.z));
    }
  }
}

ModelExhibit::ModelExhibit(Site& site, const ModelKeys& keys, const ModelStand& stand,
                           int max_texture_side, const MountedModel* ready)
    : site_(site),
      keys_(keys),
      stand_(stand),
      turned_(site.tree.spawn(site.root)),
      piece_(site.tree.spawn(turned_, {.parts = {ghost_of(stand.space().piece)}})) {
  // The stage draws the plinth, and a click on it counts as one on the piece.
  const glm::vec3 plinth(stand.plinth.size.x, stand.plinth.height, stand.plinth.size.y);
  site.tree[site.root].pick_shapes = {{render::share(render::box_mesh(plinth + 0.002F)), nullptr,
                                       moved_to({0, plinth.y / 2 - 0.001F, 0})}};
  const glm::vec3 to_light = glm::transpose(glm::mat3(site.placement.matrix())) * site.to_key_light;
  if (const auto* seconds = std::any_cast<double>(&site.memory.state)) {
    seconds_ = *seconds;
  }
  Lighting lighting{nullptr, stand.plinth, to_light, keys.animate};
  if (ready != nullptr) {
    mount(*ready);
    lighting.fitted = fitted_;
    if (auto shadows = site.store->find<ModelShadows>(keys.basics.file.string(), lighting)) {
      shade(std::move(shadows));
    } else {
      site.compute([basics = keys.basics, lighting,
                    store = site.store] { return stored_shadows(*store, basics, lighting); },
                   [this](auto cast) { shade(std::move(cast)); });
    }
    return;
  }
  site.load(
      [keys, stand, max_texture_side, lighting, store = site.store,
       &typesetter = site.typesetter]() mutable {
        const auto load = [&] {
          return stored_fitting(*store, stored_model(*store, keys.basics.file, max_texture_side),
                                keys, stand);
        };
        const MountedModel mounted{
            attempt(keys.basics, load),
            stored_placard(*store, typesetter, keys.basics.caption, stand.label)};
        lighting.fitted = mounted.fitted.content.value_or(nullptr);
        return std::pair(mounted,
                         lighting.fitted ? stored_shadows(*store, keys.basics, lighting) : nullptr);
      },
      [this](auto loaded) {
        mount(loaded.first);
        if (loaded.second) {
          shade(std::move(loaded.second));
        }
      });
}

void ModelExhibit::mount(const MountedModel& mounted) {
  SceneTree& tree = site_.tree;
  label_ = mounted.label;
  site_.labels.push_back(
      tree.spawn(site_.root, {.parts = lectern_parts(stand_, *label_), .glows = false}));
  report_on_file(keys_.basics, config::Severity::warning, mounted.fitted.message,
                 site_.diagnostics);
  fitted_ = mounted.fitted.content.value_or(nullptr);
  if (!fitted_) {
    show_placeholder(mounted.fitted.cause);
    return;
  }
  report_fitting(keys_, *fitted_, site_.diagnostics);
  tree[piece_].transform = fitted_->shown_from_model;
  tree[piece_].parts = fitted_->model->parts;
  pose_parts();
  shadow_ = tree.spawn(site_.root,
                       {.transform = moved_to({0, stand_.plinth.height, 0}), .touch = Touch::none});
  if (!keys_.annotations.empty()) {
    pins_.emplace(site_, stand_, keys_.annotations, shown_from_file(*fitted_));
  }
  site_.viewpoint.target = site_.placement.to_world(fitted_->box.centre());
  on_focus(focused_);
}

void ModelExhibit::shade(std::shared_ptr<const ModelShadows> shadows) {
  shadows_ = std::move(shadows);
  site_.tree[piece_].parts = shadows_->parts;
  site_.tree[shadow_].parts = {shadows_->on_plinth};
  pose_parts();
}

void ModelExhibit::show_placeholder(const std::string& cause) {
  placeholder_ = true;
  const glm::vec2 size(std::max(stand_.piece_size.x, 0.5F), std::max(stand_.piece_size.y, 0.5F));
  Card card = placeholder_card(site_.typesetter, keys_.basics, cause, size);
  site_.tree[piece_] = {.transform = moved_to({0, stand_.plinth.height + card.size.y / 2, 0}),
                        .parts = std::move(card.parts),
                        .billboard = Billboard::upright};
  site_.viewpoint.target = site_.tree.world_from(piece_)[3];
}

void ModelExhibit::inspect(nlohmann::json& reply) const {
  const glm::mat4 world = site_.tree.world_from(turned_);
  render::Box box = render::transformed(fitted_ ? fitted_->box : stand_.space().piece, world);
  if (fitted_) {
    const glm::mat4 placed = world * site_.tree[piece_].transform;
    box =
        render::transformed(model_bounds(*fitted_->model, glm::mat3(placed)), moved_to(placed[3]));
  }
  report_piece(reply, box, fitted_ ? fitted_->model->triangles : 0);
  reply["placeholder"] = placeholder_;
  reply["turned"] = glm::degrees(2 * std::acos(std::min(std::abs(turntable_.rotation().w), 1.0F)));
  reply["annotations"] = keys_.annotations.size();
}

void ModelExhibit::describe(Description& description) const {
  for (const Annotation& annotation : keys_.annotations) {
    description.notes.push_back({{annotation.text}});
    description.half_view = half_view();  // their labels stand to either side
  }
}

void ModelExhibit::update(const Moment& moment) {
  if (!fitted_) {
    return;
  }
  const bool turned = turntable_.advance(moment.seconds);
  if (turned) {
    apply_turn();
  }
  if (pins_ && (turned || focused_)) {
    pins_->follow(site_.tree[turned_].transform,
                  glm::inverse(site_.placement.matrix()) * glm::vec4(moment.eye, 1));
  }
  if (moment.seconds > 0) {
    seconds_ += moment.seconds;
    pose_parts();
  }
}

void ModelExhibit::pose_parts() {
  if (keys_.animate && fitted_->model->animated() && seconds_ > 0) {
    const std::vector<glm::mat4> transforms = part_transforms_at(*fitted_->model, seconds_);
    std::vector<render::Part>& parts = site_.tree[piece_].parts;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      parts[index].transform = transforms[index];
    }
  }
}

void ModelExhibit::apply_turn() {
  const render::Box& box = fitted_->box;
  const glm::mat4 facing(glm::mat3(site_.placement.matrix()));
  const glm::mat4 turn = glm::transpose(facing) * glm::mat4_cast(turntable_.rotation()) * facing;
  // It rises as it tilts, so that it never sinks into the plinth.
  const float reach = render::transformed({box.size() * -0.5F, box.size() * 0.5F}, turn).max.y;
  const glm::vec3 lift(0, std::max(reach - box.size().y / 2, 0.0F), 0);
  const glm::mat4 moved = moved_to(box.centre() + lift) * turn * moved_to(-box.centre());
  site_.tree[turned_].transform = moved;
  // The shadow is that of the piece at rest.
  site_.tree[shadow_].tint.a = 0.35F + 0.65F * std::pow(std::abs(turntable_.rotation().w), 24.0F);
}

std::optional<Request> ModelExhibit::on_pointer(const pointers::PointerEvent& event) {
  if (event.action == pointers::PointerAction::click) {
    return site_.glide();
  }
  if (fitted_) {
    turntable_.on_pointer(event, std::max(glm::length(fitted_->box.size()) * 0.35F, 0.1F));
  }
  return std::nullopt;
}

void ModelExhibit::on_focus(bool focused) {
  focused_ = focused;
  // In focus it is there to be looked at, so it does not glow.
  site_.tree[turned_].touch = focused && fitted_ ? Touch::handle : Touch::inherit;
  site_.tree[turned_].glows = false;
  if (pins_) {
    pins_->show_labels(focused);
  }
}

}  // namespace vitrine::exhibits
