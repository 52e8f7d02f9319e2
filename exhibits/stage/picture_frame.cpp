#include "exhibits/stage/picture_frame.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exhibits/stage/moulding.hpp"
#include "exhibits/stage/wall_shadow.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// clang-format off
constexpr auto box_profile = std::to_array<ProfilePoint>({
    {0, 0.9F, 0.5F}, {0, 1.44F}, {0.06F, 1.5F}, {0.94F, 1.5F}, {1, 1.44F}, {1, 0, 0.7F}});
constexpr auto chamfered_profile = std::to_array<ProfilePoint>({
    {0, 0.6F, 0.5F}, {0, 0.86F}, {0.26F, 1.06F}, {0.9F, 1.06F}, {0.97F, 1.03F, 1, true},
    {1, 0.96F}, {1, 0, 0.7F}});
constexpr auto slip_profile = std::to_array<ProfilePoint>({
    {0, 0.3F, 0.5F}, {0, 0.4F}, {0.09F, 0.47F}, {0.14F, 0.47F}});
constexpr auto scoop_profile = std::to_array<ProfilePoint>({
    {0.14F, 0.47F, 0.4F}, {0.14F, 0.53F}, {0.2F, 0.55F, 1, true}, {0.26F, 0.5F, 0.5F},
    {0.42F, 0.5F, 0.8F, true}, {0.56F, 0.56F, 0.9F, true}, {0.66F, 0.7F, 0.8F},
    {0.7F, 0.7F, 0.45F}, {0.72F, 0.8F, 1, true}, {0.82F, 0.86F, 1, true}, {0.93F, 0.81F, 1, true},
    {0.95F, 0.72F, 0.5F}, {1, 0.68F}, {1, 0, 0.7F}});
// Its zones are those of the carving.
constexpr auto carved_profile = std::to_array<ProfilePoint>({
    {0, 0.2F, 0.4F}, {0, 0.28F}, {0.04F, 0.32F}, {0.085F, 0.32F, 0.8F}, {0.13F, 0.37F, 1, true},
    {0.175F, 0.32F, 0.5F}, {0.3F, 0.31F, 0.8F}, {0.315F, 0.34F}, {0.335F, 0.32F, 0.6F},
    {0.44F, 0.34F, 0.8F, true}, {0.53F, 0.42F, 0.85F, true}, {0.575F, 0.53F}, {0.61F, 0.53F, 0.6F},
    {0.655F, 0.62F, 1, true}, {0.745F, 0.66F, 1, true}, {0.835F, 0.62F, 1, true},
    {0.88F, 0.52F, 0.5F}, {0.91F, 0.51F}, {0.94F, 0.4F, 0.65F, true}, {1, 0.34F}, {1, 0, 0.6F}});
constexpr auto stretcher_profile = std::to_array<ProfilePoint>({{0, 1}, {0, 0, 0.7F}});
// clang-format on

struct Pattern {
  std::span<const ProfilePoint> profile;
  FrameFinish finish;
  float width;
};

// `side` is that of a square as large as the opening. A mounted work has a slimmer frame.
Pattern pattern_for(Moulding moulding, float side, bool mounted) {
  const auto width = [&](float least, float growth, float most) {
    return std::min(least + growth * std::pow(side, 0.75F), most);
  };
  switch (moulding) {
    case Moulding::black:
      return {box_profile, FrameFinish::black, width(0.007F, 0.019F, 0.045F)};
    case Moulding::white:
      return {box_profile, FrameFinish::white, width(0.008F, 0.021F, 0.05F)};
    case Moulding::oak:
      return {chamfered_profile, FrameFinish::oak, width(0.008F, mounted ? 0.022F : 0.038F, 0.08F)};
    case Moulding::walnut:
      return {scoop_profile, FrameFinish::walnut, width(0.014F, mounted ? 0.026F : 0.056F, 0.13F)};
    case Moulding::gilt:
      return {carved_profile, FrameFinish::carved_gilt,
              width(0.012F, mounted ? 0.04F : 0.11F, 0.24F)};
    case Moulding::none:
      break;
  }
  return {stretcher_profile, FrameFinish::canvas, width(0.004F, mounted ? 0.004F : 0.026F, 0.045F)};
}

struct BoardEdge {
  glm::vec2 min;
  glm::vec2 max;
  float z = 0;
  std::array<float, 4> shades{1, 1, 1, 1};  // right, top, left, bottom
};

void add_board_band(render::Mesh& mesh, const BoardEdge& inner, const BoardEdge& outer,
                    std::uint32_t rgb) {
  constexpr std::array<glm::vec2, 5> corners{{{1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}}};
  for (std::size_t side = 0; side < 4; ++side) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const BoardEdge* edge : {&inner, &outer}) {
      for (const glm::vec2& corner : {corners.at(side), corners.at(side + 1)}) {
        mesh.positions.emplace_back(glm::mix(edge->min, edge->max, corner), edge->z);
        mesh.colors.emplace_back(glm::vec3(render::srgb(rgb)) * edge->shades.at(side), 1);
      }
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 2, first + 3, first, first + 3, first + 1});
  }
}

// The board behind the picture, and the mat round it. Like the picture it is unlit, so its colours
// carry the light: the white core in its bevel, and the shadow of a frame that stands `lip` proud.
render::Part mount_board(const glm::vec2& picture_size, float mount, float face, float thickness,
                         float lip) {
  constexpr std::uint32_t paper = 0xF1ECDF;
  const glm::vec2 half = picture_size / 2.0F;
  render::Mesh mesh;
  const BoardEdge window{-half, half, face - 1.5F * thickness};
  add_board_band(mesh, {{0, 0}, {0, 0}, window.z}, window, paper);
  if (mount > 0) {
    const float bevel = std::min(1.3F * thickness, mount / 3);
    const glm::vec2 edge = half + mount;
    const glm::vec2 shadow = glm::min(lip * glm::vec2(0.7F, 1.8F), mount / 2);
    constexpr std::array bevel_shades{0.74F, 0.52F, 0.8F, 1.0F};
    const BoardEdge rim{-half - bevel, half + bevel, face};
    const BoardEdge lit{shadow.x - edge, edge - shadow, face};
    add_board_band(mesh, {window.min, window.max, window.z, bevel_shades},
                   {rim.min, rim.max, face, bevel_shades}, 0xFFFEFA);
    add_board_band(mesh, rim, lit, paper);
    add_board_band(mesh, lit, {-edge, edge, face, {0.72F, 0.42F, 0.72F, 0.85F}}, paper);
  }
  static const auto unlit = render::share(render::Material{.shading = render::Shading::unlit});
  return {render::share(std::move(mesh)), unlit};
}

}  // namespace

PictureFrame frame_for(const glm::vec2& picture_size, const FrameStyle& style) {
  const glm::vec2 opening = picture_size + 2 * style.mount;
  const float side = std::sqrt(opening.x * opening.y);
  const auto [profile, finish, width] = pattern_for(style.moulding, side, style.mount > 0);
  const bool has_slip = style.moulding == Moulding::walnut;
  const float face = (has_slip ? slip_profile.front() : profile.front()).up * width;
  const float depth = std::ranges::max(profile, {}, &ProfilePoint::up).up * width;
  const float board = std::min(0.002F + 0.001F * side, face / 2);

  PictureFrame frame{.outer_size = {opening + 2 * width * profile.back().out, depth},
                     .picture_z = style.mount > 0 ? face - board : face};
  frame.parts = {mitred_moulding(profile, opening, width, finish),
                 mount_board(picture_size, style.mount, face, board, depth - face),
                 wall_shadow(frame.outer_size)};
  if (has_slip) {
    frame.parts.push_back(mitred_moulding(slip_profile, opening, width, FrameFinish::gold_leaf));
  }
  return frame;
}

}  // namespace vitrine::exhibits
