#include "exhibits/kinds/hung_piece.hpp"

#include <algorithm>

#include "exhibits/kinds/piece_label.hpp"
#include "exhibits/reading/style_keys.hpp"
#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float hanging_line = 1.5F;

// A small piece draws its viewer in as far as a body can come. On a screen the lens does the rest.
float viewing_distance(const render::Box& shown, float piece_width) {
  const glm::vec2 size(shown.size());
  const float nearest = std::clamp(1.8F * std::max(size.x, size.y), 0.55F, 1.1F);
  return std::max({nearest, piece_width / 2 / widest_piece, size.y / 2 / (half_view().y * 0.8F)});
}

}  // namespace

void read_hanging(const config::Table& table, Basics& basics) {
  read_label(table, basics);
  basics.label = basics.grouped ? LabelLength::none : basics.label;
  basics.frame = read_frame_style(table, basics.frame);
}

HungPiece::HungPiece(const Basics& basics, const glm::vec2& size, Surround surround,
                     const glm::vec2& controls)
    : basics_(basics),
      size_(size),
      controls_(controls),
      frame_(frame_for(size, basics.frame)),
      label_(label_style(basics, surround)),
      centre_height_(std::max(hanging_line, frame_.outer_size.y / 2 + controls.y + 0.25F)) {}

render::Box HungPiece::piece() const {
  const glm::vec3 centre(0, centre_height_, frame_.picture_z);
  return {centre - glm::vec3(size_ / 2.0F, 0), centre + glm::vec3(size_ / 2.0F, 0)};
}

render::Box HungPiece::outer() const {
  const glm::vec3 size = frame_.outer_size;
  return {{-size.x / 2, centre_height_ - size.y / 2, 0},
          {size.x / 2, centre_height_ + size.y / 2, size.z}};
}

render::Box HungPiece::controls() const {
  if (controls_.y <= 0) {
    return {};
  }
  const float top = outer().min.y - controls_.y / 4;
  return {{-controls_.x / 2, top - controls_.y, 0}, {controls_.x / 2, top, frame_.picture_z}};
}

glm::vec2 HungPiece::label_corner() const {
  const float gap = std::clamp(0.12F * frame_.outer_size.x, 0.07F, 0.18F);
  return {std::max(outer().max.x, controls_.x / 2) + gap, 1.45F};
}

Space HungPiece::space() const {
  render::Box shown = outer();
  shown.include(controls());
  Space space{
      .mounting = Mounting::hung,
      .piece = outer(),
      .extent = shown,
      .view_spot = {0, frame_.picture_z + viewing_distance(shown, std::max(size_.x, controls_.x))},
      .view_target = piece().centre()};
  if (label_.width > 0) {
    space.extent.include(glm::vec3(label_corner() + glm::vec2(label_.width, 0), 0));
  }
  return space;
}

NodeId HungPiece::spawn(Site& site) const {
  site.piece = piece();
  site.controls = controls();
  put_up_label(site, basics_, label_, [corner = label_corner()](glm::vec2 size) {
    // A long label grows both ways, so that its end is not down by the knees.
    return moved_to({corner.x + size.x / 2, corner.y - std::min(size.y / 2, 0.08F), 0});
  });
  // Only the moulding answers a hover: the piece and its mount keep their colours.
  Node moulding{.transform = moved_to({0, centre_height_, 0})};
  Node mount{.glows = false};
  for (const render::Part& part : frame_.parts) {
    (part.material->shading == render::Shading::lit ? moulding : mount).parts.push_back(part);
  }
  const NodeId frame = site.tree.spawn(site.root, std::move(moulding));
  site.tree.spawn(frame, std::move(mount));
  return site.tree.spawn(frame, {.transform = moved_to({0, 0, frame_.picture_z}), .glows = false});
}

std::shared_ptr<const Card> HungPiece::prepare(Store& store, const Typesetter& typesetter) const {
  return stored_label(store, typesetter, basics_, label_);
}

void HungPiece::check(const Typesetter& typesetter, config::Diagnostics& diagnostics) const {
  check_label(typesetter, basics_, label_, diagnostics);
}

}  // namespace vitrine::exhibits
