#include "exhibits/maths/meshing/cube_cases.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace vitrine::exhibits::maths {
namespace {

constexpr int no_edge = -1;

int edge_between(unsigned a, unsigned b) {
  return 8 * std::countr_zero(a ^ b) + static_cast<int>(a & b);
}

bool share_a_face(int a, int b) {
  for (int axis = 0; axis < 3; ++axis) {
    if (a / 8 != axis && b / 8 != axis && (((a ^ b) >> axis) & 1) == 0) {
      return true;
    }
  }
  return false;
}

/// For each crossed edge, the next along the outline. Each face cuts off its runs of negative
/// corners, so two cubes agree about the face between them and the surface has no cracks.
std::array<int, 24> outline_steps(unsigned pattern) {
  const auto negative = [&](unsigned corner) { return ((pattern >> corner) & 1) != 0; };
  std::array<int, 24> next{};
  next.fill(no_edge);
  for (unsigned face = 0; face < 6; ++face) {
    const unsigned axis = face / 2;
    const unsigned base = (face % 2) << axis;
    const unsigned u = 1U << (axis + 1) % 3;
    const unsigned v = 1U << (axis + 2) % 3;
    std::array corners{base, base | u, base | u | v, base | v};  // anticlockwise from outside
    if (base == 0) {
      std::swap(corners[1], corners[3]);
    }
    for (int i = 0; i < 4; ++i) {
      if (negative(corners[i]) || !negative(corners[(i + 1) % 4])) {
        continue;
      }
      int last = i + 1;
      while (negative(corners[(last + 1) % 4])) {
        ++last;
      }
      next[edge_between(corners[i], corners[(i + 1) % 4])] =
          edge_between(corners[last % 4], corners[(last + 1) % 4]);
    }
  }
  return next;
}

CubeCase case_of(unsigned pattern) {
  std::array<int, 24> next = outline_steps(pattern);
  CubeCase result;
  for (int start = 0; start < 24; ++start) {
    std::vector<int> outline;
    for (int edge = start; next[edge] != no_edge; edge = std::exchange(next[edge], no_edge)) {
      outline.push_back(edge);
    }
    // A diagonal that lay in a face could be drawn by the next cube too.
    const auto in_face = [&](int edge) { return share_a_face(outline[0], edge); };
    for (std::size_t turn = 0; turn < outline.size() && outline.size() > 3 &&
                               std::any_of(outline.begin() + 2, outline.end() - 1, in_face);
         ++turn) {
      std::ranges::rotate(outline, outline.begin() + 1);
    }
    for (std::size_t i = 2; i < outline.size(); ++i) {
      for (const int edge : {outline[0], outline[i - 1], outline[i]}) {
        result.edges[result.count++] = static_cast<std::uint8_t>(edge);
      }
    }
  }
  return result;
}

}  // namespace

const std::array<CubeCase, 256>& cube_cases() {
  static const std::array<CubeCase, 256> cases = [] {
    std::array<CubeCase, 256> all;
    for (unsigned pattern = 0; pattern < all.size(); ++pattern) {
      all[pattern] = case_of(pattern);
    }
    return all;
  }();
  return cases;
}

}  // namespace vitrine::exhibits::maths
