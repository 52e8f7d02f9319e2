#include "exhibits/maths/meshing/quadric_patches.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "exhibits/maths/formula/compiler.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr Range full_turn{0, 2 * std::numbers::pi};

/// The box as seen from the quadric's standard position, a little enlarged.
Region standard_bounds(const Quadric& quadric, const Region& box) {
  const glm::dvec3 centre = (box.centre() - quadric.origin) * quadric.axes;
  glm::dvec3 half(0);
  for (int axis = 0; axis < 3; ++axis) {
    half[axis] = 0.505 * glm::dot(glm::abs(quadric.axes[axis]), box.size());
  }
  return {centre - half, centre + half};
}

class QuadricCover {
 public:
  QuadricCover(const Quadric& quadric, const Region& box)
      : quadric_(quadric),
        scale_(box.size()),
        bounds_(standard_bounds(quadric, box)),
        far_(glm::max(-bounds_.min, bounds_.max)),
        radii_(
            glm::sqrt(glm::abs((quadric.constant == 0 ? 1 : quadric.constant) / quadric.squares))),
        widest_(std::hypot(far_.x / radii_.x, far_.y / radii_.y)) {}

  bool is_far_off() const {
    const glm::dvec3 curved = glm::abs(glm::sign(quadric_.squares));
    return quadric_.squares.y != 0 && quadric_.kind != QuadricKind::line &&
           quadric_.kind != QuadricKind::intersecting_planes &&
           glm::length(bounds_.centre() * curved) > 2 * glm::length(bounds_.size() * curved);
  }

  std::vector<Patch> patches() {
    const Range height = bounds_.along(2);
    switch (quadric_.kind) {
      case QuadricKind::sphere:
      case QuadricKind::ellipsoid: {
        const auto latitude = [&](double z) {
          return std::asin(std::clamp(z / radii_.z, -1.0, 1.0));
        };
        add("(cos u cos v, sin u cos v, sin v)", radii_, full_turn,
            {latitude(height.min), latitude(height.max)});
        break;
      }
      case QuadricKind::hyperboloid_of_one_sheet: {
        const double limit = std::acosh(std::max(widest_, 1.0));
        add("(cos u cosh v, sin u cosh v, sinh v)", radii_, full_turn,
            {std::max(std::asinh(height.min / radii_.z), -limit),
             std::min(std::asinh(height.max / radii_.z), limit)});
        break;
      }
      case QuadricKind::hyperboloid_of_two_sheets:
        add_mirrored(
            2, "(cos u sinh v, sin u sinh v, cosh v)", radii_, full_turn,
            {0, std::min(std::acosh(std::max(far_.z / radii_.z, 1.0)), std::asinh(widest_))});
        break;
      case QuadricKind::cone:
        add_mirrored(2, "(v cos u, v sin u, v)", radii_, full_turn,
                     {0, std::min(far_.z / radii_.z, widest_)});
        break;
      case QuadricKind::elliptic_cylinder:
        add("(cos u, sin u, v)", {radii_.x, radii_.y, 1}, full_turn, height);
        break;
      case QuadricKind::hyperbolic_cylinder:
        add_hyperbolic_cylinder();
        break;
      case QuadricKind::intersecting_planes:
        for (const double side : {1, -1}) {  // in halves, because the front changes at the crossing
          add_mirrored(0, "(u, u, v)", {radii_.x, side * radii_.y, 1},
                       {0, std::min(far_.x / radii_.x, far_.y / radii_.y)}, height);
        }
        break;
      case QuadricKind::parallel_planes:
        add_mirrored(0, "(1, u, v)", {radii_.x, 1, 1}, bounds_.along(1), height);
        break;
      case QuadricKind::line:
        add("(0, 0, u)", glm::dvec3(1), height, {});
        break;
      default:
        if (quadric_.slope != 0) {
          add_graph();
        } else if (quadric_.kind == QuadricKind::plane) {
          add("(0, u, v)", glm::dvec3(1), bounds_.along(1), height);
        }
    }
    return std::move(patches_);
  }

 private:
  void add(std::string_view shape, const glm::dvec3& stretch, const Range& u, const Range& v,
           const Parameters& parameters = {}) {
    const bool shows = u.min < u.max && (v.min < v.max || quadric_.kind == QuadricKind::line);
    if (!shows) {
      return;
    }
    TapeBuilder builder;
    const Scope scope = scope_of(builder, parameters, {"u", "v"});
    const Formula formula(shape);
    Patch patch{{}, {{u.min, v.min, 0}, {u.max, v.max, 0}}, scale_};
    for (int axis = 0; axis < 3; ++axis) {
      Slot sum = builder.constant(quadric_.origin[axis]);
      for (int i = 0; i < 3; ++i) {
        const Slot standard = compile(builder, formula.syntax().statements[i].sides[0], scope);
        const Slot weight = builder.constant(quadric_.axes[i][axis] * stretch[i]);
        sum = builder.apply(Operation::add, sum,
                            builder.apply(Operation::multiply, standard, weight));
      }
      patch.coordinates.emplace_back(builder.finish({sum}));
    }
    patches_.push_back(std::move(patch));
  }

  void add_mirrored(int axis, std::string_view shape, glm::dvec3 stretch, const Range& u,
                    const Range& v) {
    add(shape, stretch, u, v);
    stretch[axis] = -stretch[axis];
    add(shape, stretch, u, v);
  }

  void add_hyperbolic_cylinder() {
    const int across = quadric_.constant < 0 ? 0 : 1;  // the axis that both sheets cross
    const double limit = std::min(std::acosh(std::max(far_[across] / radii_[across], 1.0)),
                                  std::asinh(far_[1 - across] / radii_[1 - across]));
    add_mirrored(across, across == 0 ? "(cosh u, sinh u, v)" : "(sinh u, cosh u, v)",
                 {radii_.x, radii_.y, 1}, {-limit, limit}, bounds_.along(2));
  }

  /// A paraboloid, a parabolic cylinder or a plane. A narrow one is sampled only where it shows.
  void add_graph() {
    const glm::dvec3 bends = -quadric_.squares / quadric_.slope;
    Region shown = bounds_;
    for (int axis = 0; axis < 2; ++axis) {
      if (bends[axis] < 0 && bends.y <= 0) {
        const double limit = std::sqrt(std::min(bounds_.min.z, 0.0) / bends[axis]);
        shown.min[axis] = std::max(shown.min[axis], -limit);
        shown.max[axis] = std::min(shown.max[axis], limit);
      }
    }
    add("(u, v, a u^2 + b v^2)", glm::dvec3(1), shown.along(0), shown.along(1),
        {{"a", bends.x}, {"b", bends.y}});
  }

  const Quadric& quadric_;
  glm::dvec3 scale_;
  Region bounds_;
  glm::dvec3 far_;    // how far the box reaches from the origin along each axis
  glm::dvec3 radii_;  // the semi-axes, or for a cone their proportions
  double widest_;     // the largest cross-section that meets the box, in radii
  std::vector<Patch> patches_;
};

}  // namespace

std::optional<std::vector<Patch>> patches_of(const Quadric& quadric, const Region& box) {
  QuadricCover cover(quadric, box);
  return cover.is_far_off() ? std::nullopt : std::optional(cover.patches());
}

}  // namespace vitrine::exhibits::maths
