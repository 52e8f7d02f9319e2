#include "exhibits/kinds/lettering.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/wall_graphics.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int lettered_picture_side = 2048;
constexpr float off_the_wall = 0.002F;

struct LetteringSpec {
  Basics basics;
  std::string heading;
  std::string text;
  std::optional<float> width;
  glm::vec2 picture_size{0};  // 0 for none
};

/// In the frame of its Space.
struct SetLettering {
  Card words;
  render::Box picture;
  render::Box whole;
};

// The longer the text, the smaller its letters and the wider its column.
Card set_words(const LetteringSpec& spec, const Typesetter& typesetter, Theme theme) {
  constexpr float tallest = 2.2F;
  constexpr float comfortable = 1.3F;
  CardStyle style{.max_height = tallest, .theme = theme, .backed = false, .font = spec.basics.font};
  Card card;
  for (const auto& [size, ems] :
       {std::pair(0.068F, 34.0F), {0.056F, 40.0F}, {0.044F, 48.0F}, {0.034F, 62.0F}}) {
    style.text_size = spec.text.empty() ? 2 * size : size;
    style.width = spec.width.value_or(ems * style.text_size);
    card = text_panel(typesetter, spec.heading, spec.text, style);
    if (card.size.y < comfortable) {
      break;
    }
  }
  return card;
}

SetLettering set_lettering(const LetteringSpec& spec, const Typesetter& typesetter, Theme theme) {
  SetLettering set{set_words(spec, typesetter, theme)};
  // A short line is centred by its ink, and not by its column.
  render::Box ink;
  for (const render::Part& part : set.words.parts) {
    ink.include(render::transformed(part.mesh->bounds, part.transform));
  }
  const bool has_words = !set.words.parts.empty();
  const glm::vec2 words(has_words ? ink.size().x : 0, set.words.size.y);
  const glm::vec2& picture = spec.picture_size;
  const float gap = has_words && picture.y > 0 ? 0.12F : 0;
  const glm::vec2 size(std::max({words.x, picture.x, 0.02F}),
                       std::max(words.y + gap + picture.y, 0.02F));
  const float foot = std::max(1.52F - size.y / 2, std::clamp(3 - size.y, 0.2F, 0.8F));
  for (render::Part& part : set.words.parts) {
    part.transform = moved_to({-ink.centre().x, foot + words.y / 2, off_the_wall}) * part.transform;
  }
  set.whole = {{-size.x / 2, foot, 0}, {size.x / 2, foot + size.y, off_the_wall}};
  set.picture = {{-picture.x / 2, set.whole.max.y - picture.y, off_the_wall},
                 {picture.x / 2, set.whole.max.y, off_the_wall}};
  return set;
}

Attempt<std::shared_ptr<const WallPicture>> lettered_picture(Store& store, const Basics& basics,
                                                             const glm::vec3& wall) {
  return attempt(
      basics, [&] { return stored_wall_picture(store, basics.file, wall, lettered_picture_side); });
}

void report_lettered_picture(const Attempt<std::shared_ptr<const WallPicture>>& picture,
                             const Basics& basics, config::Severity failure,
                             config::Diagnostics& diagnostics) {
  report_on_file(basics, failure, picture.message, diagnostics);
  if (picture.content) {
    for (const std::string& warning : (*picture.content)->warnings) {
      report_on_file(basics, config::Severity::warning, warning, diagnostics);
    }
  }
}

class Lettering final : public Exhibit {
 public:
  Lettering(Site& site, const LetteringSpec& spec) : site_(site), basics_(spec.basics) {
    SetLettering set =
        set_lettering(spec, site.typesetter, theme_on(site.wall_color, site.surround));
    make_legible_on(site.wall_color, set.words.parts);
    box_ = set.whole;
    for (const render::Part& part : set.words.parts) {
      triangles_ += part.mesh->triangle_count();
    }
    site.shows_caption = true;
    site.tree.spawn(site.root, {.parts = std::move(set.words.parts), .glows = false});
    if (spec.picture_size.x > 0) {
      triangles_ += 2;
      site.load([store = site.store, basics = basics_,
                 wall = site.wall_color] { return lettered_picture(*store, basics, wall); },
                [this, box = set.picture](const auto& picture) { show(picture, box); });
    }
  }

  bool at_rest() const override { return true; }

  void inspect(nlohmann::json& reply) const override {
    report_piece(reply, render::transformed(box_, site_.placement.matrix()), triangles_);
    reply["placeholder"] = placeholder_;
  }

 private:
  void show(const Attempt<std::shared_ptr<const WallPicture>>& picture, const render::Box& box) {
    report_lettered_picture(picture, basics_, config::Severity::warning, site_.diagnostics);
    placeholder_ = !picture.content;
    const glm::vec2 size(box.size());
    site_.tree.spawn(
        site_.root,
        {.transform = moved_to(box.centre()),
         .parts = picture.content
                      ? std::vector{wall_picture_part(*picture.content, size)}
                      : placeholder_card(site_.typesetter, basics_, picture.cause, size).parts,
         .glows = false});
  }

  Site& site_;
  const Basics& basics_;
  render::Box box_;
  std::size_t triangles_ = 0;
  bool placeholder_ = false;
};

class LetteringBlueprint final : public Blueprint {
 public:
  explicit LetteringBlueprint(LetteringSpec spec) : spec_(std::move(spec)) {}

  Space space(const Surroundings& surroundings) const override {
    const render::Box box = set_lettering(spec_, surroundings.typesetter, Theme::light).whole;
    const glm::vec2 fills = glm::vec2(box.size()) / 2.0F / (half_view() * 0.7F);
    return {.mounting = Mounting::lettering,
            .piece = box,
            .extent = box,
            .view_spot = {0, std::max({fills.x, fills.y, 1.1F})},
            .view_target = box.centre()};
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& /*surroundings*/) const override {
    return std::make_unique<Lettering>(site, spec_);
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    if (set_words(spec_, surroundings.typesetter, Theme::light).shortened) {
      diagnostics.warning(spec_.basics.place,
                          "the text is too long for one wall, and is cut short; give it a greater "
                          "`width`, or share it among several exhibits");
    }
    if (spec_.picture_size.x <= 0) {
      return 0;
    }
    Store store;
    const auto picture = lettered_picture(store, spec_.basics, usual_wall_color);
    report_lettered_picture(picture, spec_.basics, config::Severity::error, diagnostics);
    return picture.content ? render::bytes_of(*(*picture.content)->material->base_color_map.texture)
                           : 0;
  }

 private:
  LetteringSpec spec_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_lettering(const config::Table& table, Basics& basics) {
  constexpr config::Bounds metres{0.02, 20};
  LetteringSpec spec{.basics = basics, .text = basics.caption.text};
  spec.width = table["width"].length(metres);
  const std::optional<float> height = table["height"].length(metres);
  // A picture's title only names it.
  if (basics.file.empty() && !basics.caption.title.empty()) {
    spec.heading = basics.caption.title;
  } else if (spec.text.starts_with("# ")) {
    const std::size_t end = std::min(spec.text.find_first_of("\r\n"), spec.text.size());
    spec.heading = spec.text.substr(2, end - 2);
    spec.text.erase(0, end);
    basics.caption.title = basics.caption.title.empty() ? spec.heading : basics.caption.title;
  }
  if (!basics.file.empty()) {
    const glm::vec2 pixels = attempt(basics, [&] {
                               return probe_picture(basics.file);
                             }).content.value_or(glm::ivec2(4, 3));
    const glm::vec2 usual = spec.width || height ? glm::vec2(30) : glm::vec2(1.8F, 1.2F);
    const glm::vec2 room =
        glm::vec2(spec.width.value_or(usual.x), height.value_or(usual.y)) / pixels;
    spec.picture_size = pixels * std::min(room.x, room.y);
  } else if (spec.heading.empty() && spec.text.empty()) {
    table.error("this lettering has nothing to show; give it a `text` or a `file`");
    return nullptr;
  } else if (height) {
    table["height"].warning("the height of text follows from its `width`; remove this");
  }
  return std::make_shared<LetteringBlueprint>(std::move(spec));
}

}  // namespace vitrine::exhibits
