#include "exhibits/kinds/picture.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "config/platform/paths.hpp"
#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/assets/pictures/texture_packing.hpp"
#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/cache/prepared.hpp"
#include "exhibits/kinds/hung_piece.hpp"
#include "exhibits/kinds/hung_size.hpp"
#include "exhibits/kinds/picture_annotations.hpp"
#include "exhibits/kinds/picture_check.hpp"
#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/kinds/tools/study.hpp"
#include "exhibits/kinds/tools/tool_keys.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/publication.hpp"
#include "exhibits/streaming/picture_canvas.hpp"
#include "exhibits/streaming/picture_material.hpp"
#include "exhibits/streaming/streamer.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

struct HeldPicture {
  GradedPicture picture;
  Source source;
  std::shared_ptr<const render::Material> material;  // held for a reload
};

using PictureKey = std::pair<FileStates, Grade>;

std::shared_ptr<const HeldPicture> stored_picture(Store& store, const Source& source, Grade grade) {
  return store.obtain(config::utf8(source.file), PictureKey(source.states, grade), [&] {
    const GradedPicture picture =
        prepared_picture(store.disk(), source, grade.resolution, 0, grade.packing, store.jobs());
    return HeldPicture{picture, source, picture_material(store, source, picture)};
  });
}

/// All that is slow to make of a picture.
struct Print {
  Grade grade;
  Attempt<std::shared_ptr<const HeldPicture>> held;
  std::shared_ptr<const Card> label;  // held for a reload
};

struct PictureTools {
  ToolSet offered;
  TrueScale scale;
};

StudyWork::Load whole_picture_loader(glm::vec2 size) {
  return [size]() -> Attempt<std::shared_ptr<const WholePiece>> {
    TriangleSoup soup;
    soup.add(render::picture_mesh(size), glm::mat4(1));
    return {std::make_shared<const WholePiece>(WholePiece{Specimen(std::move(soup))})};
  };
}

class Picture final : public Exhibit {
 public:
  Picture(Site& site, const Basics& basics, const HungPiece& hung, glm::ivec2 pixels,
          std::span<const Annotation> annotations, const PictureTools& tools, const Print* ready)
      : site_(site),
        basics_(basics),
        size_(hung.size()),
        pixels_(pixels),
        node_(hung.spawn(site)),
        canvas_(site, node_, size_),
        annotations_(site, annotations, canvas_, node_, size_),
        study_(*this, site, node_, tools.offered, basics.prompts, [this] { offer_to_pointers(); }) {
    const glm::vec3 half(size_ / 2.0F, 0);
    study_.set_piece({-half, half}, tools.scale, whole_picture_loader(size_));
    std::optional<Source> source;
    std::optional<Delivery> at_once;
    if (ready != nullptr) {
      source = ready->held.content.value()->source;
      at_once = delivery_of(this, *ready);
    }
    const auto fetch = [exhibit = this, basics, source, store = site.store](Grade grade) mutable {
      const auto load = [&] {
        source = source ? source : picture_source(store->disk(), basics.file);
        return stored_picture(*store, *source, grade);
      };
      return delivery_of(exhibit, {grade, attempt(basics, load)});
    };
    site.streamer->enrol(site, {hung.piece(), std::max(size_.x, size_.y)}, fetch,
                         at_once ? &*at_once : nullptr);
  }

  void update(const Moment& moment) override { study_.update(moment, focused_); }
  bool at_rest() const override { return !study_.is_on(); }

  void inspect(nlohmann::json& reply) const override {
    const glm::vec3 half(size_ / 2.0F, 0);
    report_piece(reply, render::transformed({-half, half}, site_.tree.world_from(node_)), 2);
    reply["placeholder"] = placeholder_;
    reply["pixels"] = placeholder_ ? nlohmann::json() : nlohmann::json{pixels_.x, pixels_.y};
    reply["tiles"] = canvas_.tile_count();
    annotations_.markers().inspect(reply);
    study_.inspect(reply);
  }

  void describe(Description& description) const override {
    annotations_.markers().describe(description);
  }

  void publish(Publication& publication) const override {
    if (!placeholder_) {
      publication.flat = {node_, size_, pixels_, basics_.file};
      annotations_.publish(publication);
      study_.publish(publication);
    }
  }

  PictureCanvas* canvas() override { return &canvas_; }
  Study* study() override { return placeholder_ ? nullptr : &study_; }

  void on_focus(bool focused) override {
    focused_ = focused;
    annotations_.on_focus(focused);
    offer_to_pointers();
  }

  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override {
    if (study_.take(event)) {
      return std::nullopt;
    }
    if (const std::optional<ExhibitChange> change = annotations_.markers().change_for(event)) {
      apply_change(*change);
    }
    return std::nullopt;
  }

  bool takes_media_keys() const override { return !annotations_.markers().empty(); }
  void on_media_key(MediaKey key) override { apply_change(annotations_.markers().change_for(key)); }

  ExhibitState visitor_state(StateTime when) const override {
    ExhibitState state = ExhibitState::object();
    canvas_.write_state(state, when);
    annotations_.markers().write_state(state, when);
    study_.write_state(state, when);
    return state;
  }

  void apply_change(const ExhibitChange& change) override {
    study_.apply_change(change, [this](const ExhibitChange& rest) {
      StateReader(rest).allow_only({"params", "zoom"});
      annotations_.apply_change(rest);
    });
  }

 private:
  static Delivery delivery_of(Picture* exhibit, const Print& print) {
    Delivery delivery{
        .grade = print.grade, .failed = !print.held.content, .show = [=] { exhibit->show(print); }};
    delivery.problem = print.held.message;
    if (print.held.content) {
      const GradedPicture& picture = (*print.held.content)->picture;
      delivery.bytes = render::bytes_of(*picture.texture);
      delivery.textures.saved_bytes =
          bytes_saved_by(picture.texture->levels.front().coding, *picture.texture);
      delivery.is_finest =
          print.grade.resolution >= std::max(picture.full_size.x, picture.full_size.y);
    }
    return delivery;
  }

  void offer_to_pointers() {
    const bool is_measured = focused_ && study_.state().in_hand == Tool::measure;
    site_.tree[node_].touch = is_measured ? Touch::button : Touch::inherit;
  }

  void show(const Print& print) {
    if (!std::exchange(print_, print)) {
      report(print.held);
    }
    if (print.held.content) {
      canvas_.show((*print.held.content)->source, (*print.held.content)->picture);
    }
  }

  void report(const Attempt<std::shared_ptr<const HeldPicture>>& held) {
    report_on_file(basics_, config::Severity::warning, held.message, site_.diagnostics);
    placeholder_ = !held.content;
    if (placeholder_) {
      site_.tree.spawn(
          node_,
          {.transform = moved_to({0, 0, 0.002F}),
           .parts = placeholder_card(site_.typesetter, basics_, held.cause, size_ * 0.85F).parts});
      return;
    }
    for (const std::string& warning : (*held.content)->picture.warnings) {
      report_on_file(basics_, config::Severity::warning, warning, site_.diagnostics);
    }
  }

  Site& site_;
  const Basics& basics_;
  glm::vec2 size_;
  glm::ivec2 pixels_;
  NodeId node_;
  PictureCanvas canvas_;
  PictureAnnotations annotations_;
  Study study_;
  std::optional<Print> print_;
  bool focused_ = false;
  bool placeholder_ = false;
};

class PictureBlueprint final : public Blueprint {
 public:
  PictureBlueprint(Basics basics, const glm::vec2& size, glm::ivec2 pixels,
                   std::vector<Annotation> annotations, const PictureTools& tools)
      : basics_(std::move(basics)),
        size_(size),
        pixels_(pixels),
        annotations_(std::move(annotations)),
        tools_(tools) {}

  Space space(const Surroundings& surroundings) const override {
    return hung(surroundings).space();
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<Picture>(site, basics_, hung(surroundings), pixels_, annotations_,
                                     tools_, ready_.lock().get());
  }

  std::shared_ptr<const void> prepare(Store& store,
                                      const Surroundings& surroundings) const override {
    const auto held = store.key_of<HeldPicture, PictureKey>(config::utf8(basics_.file));
    if (!basics_.file_problem.empty() || !held) {
      return nullptr;
    }
    const Grade grade = held->second;
    const auto print = std::make_shared<const Print>(
        Print{grade,
              {stored_picture(store, picture_source(store.disk(), basics_.file), grade)},
              hung(surroundings).prepare(store, surroundings.typesetter)});
    ready_ = print;
    return print;
  }

  ExhibitState state_after_step(const config::Table& step,
                                const ExhibitState& before) const override {
    ExhibitState state = annotation_of_step(step, annotations_.size());
    if (const auto zoom = step["zoom"].triple({0, Zoom::greatest_width})) {
      state["zoom"] = {std::min(zoom->x, 1.0), std::min(zoom->y, 1.0),
                       std::max(zoom->z, Zoom::least_width)};
    } else if (before.contains("zoom") && !step["annotation"]) {
      state["zoom"] = nullptr;
    }
    return with_tools_of_step(std::move(state), step, tools_.offered);
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    hung(surroundings).check(surroundings.typesetter, diagnostics);
    check_annotations(surroundings.typesetter, annotations_, diagnostics);
    return check_picture(basics_, diagnostics,
                         [&](int side) { return load_picture(basics_.file, side); });
  }

 private:
  HungPiece hung(const Surroundings& surroundings) const {
    return {basics_, size_, surroundings.surround};
  }

  Basics basics_;
  glm::vec2 size_;
  glm::ivec2 pixels_;
  std::vector<Annotation> annotations_;
  PictureTools tools_;
  mutable std::weak_ptr<const Print> ready_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_picture(const config::Table& table, Basics& basics) {
  read_hanging(table, basics);
  // A header that cannot be read is reported when the picture is loaded.
  const auto found = attempt(basics, [&] { return picture_facts(basics.file); }).content;
  const PictureFacts facts = found.value_or(PictureFacts{.aspect = 4.0 / 3});
  const glm::vec2 size = read_hung_size(table, found ? std::optional(facts.aspect) : std::nullopt);
  const ToolSet offered = read_picture_tools(table);
  const PictureTools tools{offered, read_picture_scale(table, offered, size, facts.size)};
  if (found && tools.scale.units == Units::pixels) {
    warn_of_unknown_size(table, offered, "`dimensions`");
  }
  return std::make_shared<PictureBlueprint>(basics, size, facts.size,
                                            read_picture_annotations(table["annotations"]), tools);
}

}  // namespace vitrine::exhibits
