#include "exhibits/kinds/picture.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/kinds/framing.hpp"
#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/stage/picture_frame.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float hanging_line = 1.5F;

/// Where a picture, its placard and its viewer go.
struct Hang {
  glm::vec2 size{1};
  float centre_height = hanging_line;
  float gaze_height = hanging_line;
  PictureFrame frame;
  float distance = 1;
  CardStyle label;
  float label_left = 0;
};

glm::vec2 size_for(float aspect, std::optional<double> width, std::optional<double> height) {
  constexpr float longest_given = 30;
  if (width || height) {
    const auto tall = static_cast<float>(
        std::min(height.value_or(longest_given), width.value_or(longest_given) / aspect));
    return {tall * aspect, tall};
  }
  // Pictures of every shape carry the same weight on the wall when they have the same area.
  constexpr float area = 1.25F;
  const float tall = std::min({std::sqrt(area / aspect), 1.25F, 2.8F / aspect});
  return {tall * aspect, tall};
}

Hang hang_for(const glm::vec2& size, const Caption& caption, Surround surround) {
  Hang hang{.size = size, .frame = frame_for(size)};
  const glm::vec2 half = glm::vec2(hang.frame.outer_size) / 2.0F;
  hang.centre_height = std::max(hanging_line, half.y + 0.25F);
  hang.label_left = half.x + 0.12F;
  // The placard grows with the distance, so it takes a fixed share of the view's width.
  const float label_share = placard_style(caption, 1, surround).width;
  // A gaze that is nearly level keeps the picture's sides upright.
  hang.gaze_height = hang.centre_height + std::clamp((design_eye_height - hang.centre_height) / 2,
                                                     -half.y / 5, half.y / 5);
  const float off_level = std::abs(hang.centre_height - hang.gaze_height);
  hang.distance = std::max({1.1F, (half.y + off_level) / (half_view().y * 0.86F),
                            hang.label_left / (half_view().x * 0.93F - label_share)});
  hang.label = placard_style(caption, hang.distance + 0.08F, surround);
  hang.label.max_height = std::min(hang.label.max_height, 2.0F);
  return hang;
}

// Transparent parts show the white of a mount.
void lay_on_white(render::Image& image) {
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    const int alpha = image.pixels[at + 3];
    for (std::size_t channel = at; channel < at + 3; ++channel) {
      image.pixels[channel] =
          static_cast<std::uint8_t>((image.pixels[channel] * alpha + 255 * (255 - alpha)) / 255);
    }
    image.pixels[at + 3] = 255;
  }
}

struct Canvas {
  std::shared_ptr<const render::Material> material;
  std::vector<std::string> warnings;
};

Canvas load_canvas(const std::filesystem::path& file, int max_side) {
  LoadedPicture picture = load_picture(file, max_side);
  if (picture.has_alpha) {
    lay_on_white(picture.image);
  }
  constexpr int largest_pixel_art = 64;
  const bool pixel_art = std::max(picture.full_size.x, picture.full_size.y) <= largest_pixel_art;
  return {render::share(render::Material{
              .shading = render::Shading::unlit,
              .base_color_map = {render::share(std::move(picture.image)), render::Wrap::clamp,
                                 render::Wrap::clamp, pixel_art}}),
          std::move(picture.warnings)};
}

/// All that is slow to make of a picture.
struct Print {
  Attempt<std::shared_ptr<const Canvas>> canvas;
  std::shared_ptr<const Card> label;
};

Print make_print(Store& store, const Typesetter& typesetter, const Basics& basics,
                 const CardStyle& style, int max_side) {
  const auto load = [&] {
    return store.obtain(basics.file.string(),
                        piece_key({{basics.file, state_of(basics.file)}}, max_side),
                        [&] { return load_canvas(basics.file, max_side); });
  };
  return {attempt(basics, load), stored_placard(store, typesetter, basics.caption, style)};
}

class Picture final : public Exhibit {
 public:
  Picture(Site& site, const Basics& basics, const Hang& hang, int max_side, const Print* ready)
      : site_(site), basics_(basics), size_(hang.size) {
    const NodeId frame = site.tree.spawn(
        site.root, {.transform = moved_to({0, hang.centre_height, 0}), .parts = hang.frame.parts});
    const render::Material blank{.shading = render::Shading::unlit,
                                 .base_color = render::srgb(0x77746F)};
    // Only the frame answers a hover: the picture keeps its colours.
    canvas_ = site.tree.spawn(
        frame, {.transform = moved_to({0, 0, hang.frame.picture_z}),
                .parts = {{render::share(render::picture_mesh(size_)), render::share(blank)}},
                .glows = false});
    const auto receive = [this, left = hang.label_left](Print print) {
      print_ = std::move(print);
      show(print_.canvas);
      put_up(*print_.label, left);
    };
    if (ready != nullptr) {
      receive(*ready);
      return;
    }
    site.load(
        [basics, max_side, style = hang.label, store = site.store, &typesetter = site.typesetter] {
          return make_print(*store, typesetter, basics, style, max_side);
        },
        receive);
  }

  void inspect(nlohmann::json& reply) const override {
    const glm::vec3 half(size_ / 2.0F, 0);
    report_piece(reply, render::transformed({-half, half}, site_.tree.world_from(canvas_)), 2);
    reply["placeholder"] = placeholder_;
  }

 private:
  void show(const Attempt<std::shared_ptr<const Canvas>>& canvas) {
    report_on_file(basics_, config::Severity::warning, canvas.message, site_.diagnostics);
    placeholder_ = !canvas.content;
    if (placeholder_) {
      site_.tree.spawn(
          canvas_,
          {.transform = moved_to({0, 0, 0.002F}),
           .parts =
               placeholder_card(site_.typesetter, basics_, canvas.cause, size_ * 0.85F).parts});
      return;
    }
    site_.tree[canvas_].parts.front().material = (*canvas.content)->material;
    for (const std::string& warning : (*canvas.content)->warnings) {
      report_on_file(basics_, config::Severity::warning, warning, site_.diagnostics);
    }
  }

  void put_up(const Card& label, float left) {
    const float height = std::max(1.4F, 0.8F + label.size.y / 2);
    site_.labels.push_back(
        site_.tree.spawn(site_.root, {.transform = moved_to({left + label.size.x / 2, height, 0}),
                                      .parts = label.parts,
                                      .glows = false}));
  }

  Site& site_;
  const Basics& basics_;
  glm::vec2 size_;
  NodeId canvas_;
  Print print_;
  bool placeholder_ = false;
};

class PictureBlueprint final : public Blueprint {
 public:
  PictureBlueprint(Basics basics, const glm::vec2& size)
      : basics_(std::move(basics)), size_(size) {}

  Space space(const Surroundings& surroundings) const override {
    const Hang hang = hang_for(size_, basics_.caption, surroundings.surround);
    const glm::vec3 outer = hang.frame.outer_size;
    Space space{.mounting = Mounting::hung,
                .piece = {{-outer.x / 2, hang.centre_height - outer.y / 2, 0},
                          {outer.x / 2, hang.centre_height + outer.y / 2, outer.z}},
                .view_spot = {0, hang.distance},
                .view_target = {0, hang.gaze_height, hang.frame.picture_z}};
    space.extent = space.piece;
    space.extent.include(glm::vec3(hang.label_left + hang.label.width, hanging_line, 0));
    return space;
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<Picture>(
        site, basics_, hang_for(size_, basics_.caption, surroundings.surround),
        texture_side_among(surroundings.exhibit_count), ready_.lock().get());
  }

  std::shared_ptr<const void> prepare(Store& store,
                                      const Surroundings& surroundings) const override {
    if (!basics_.file_problem.empty() || !store.holds(basics_.file.string())) {
      return nullptr;
    }
    const auto print = std::make_shared<const Print>(
        make_print(store, surroundings.typesetter, basics_,
                   hang_for(size_, basics_.caption, surroundings.surround).label,
                   texture_side_among(surroundings.exhibit_count)));
    if (!print->canvas.content) {
      throw AssetError(basics_.file, print->canvas.cause);
    }
    ready_ = print;
    return print;
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    check_placard(surroundings.typesetter, basics_.caption,
                  hang_for(size_, basics_.caption, surroundings.surround).label, basics_.place,
                  diagnostics);
    const auto picture = attempt(basics_, [&] {
      return load_picture(basics_.file, texture_side_among(surroundings.exhibit_count));
    });
    report_on_file(basics_, config::Severity::error, picture.message, diagnostics);
    if (!picture.content) {
      return 0;
    }
    for (const std::string& warning : picture.content->warnings) {
      report_on_file(basics_, config::Severity::warning, warning, diagnostics);
    }
    return picture.content->image.pixels.size() * 4 / 3;
  }

 private:
  Basics basics_;
  glm::vec2 size_;
  mutable std::weak_ptr<const Print> ready_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_picture(const config::Table& table, Basics& basics) {
  constexpr config::Bounds metres{0.02, 20};
  const std::optional<double> width = table["width"].number(metres);
  const std::optional<double> height = table["height"].number(metres);
  // A header that cannot be read is reported when the picture is loaded.
  const glm::vec2 pixels = attempt(basics, [&] {
                             return probe_picture(basics.file);
                           }).content.value_or(glm::ivec2(4, 3));
  return std::make_shared<PictureBlueprint>(basics, size_for(pixels.x / pixels.y, width, height));
}

}  // namespace vitrine::exhibits
