#pragma once

#include "exhibits/hanging/hanger.hpp"
#include "exhibits/scene/site.hpp"
#include "render/draw_list.hpp"

namespace vitrine::shell {

/// With the box that a model has turned out to have, in place of the layout's estimate.
exhibits::Berth as_loaded(exhibits::Berth berth, const exhibits::Site& site);

/// Where the knobs of a selected piece are. Each is the same size from wherever it is seen, so from
/// afar, where they would cover the piece, there are none.
struct Knobs {
  Knobs(const exhibits::Berth& berth, const glm::vec3& eye, bool resizable);

  static float radius_at(const glm::vec3& knob, const glm::vec3& eye);

  std::optional<glm::vec3> resize;
  std::optional<glm::vec3> turn;  // on a ring round what stands
  float ring_radius = 0;
};

/// Draws the editor's outlines, knobs and guides in the world, all from a few shared meshes.
class Marks {
 public:
  Marks();

  /// For one frame. The marks and the list must outlive it.
  class Pen {
   public:
    Pen(const Marks& marks, render::DrawList& list, const glm::vec3& eye)
        : marks_(marks), list_(list), eye_(eye) {}

    void outline(const exhibits::Berth& berth, bool is_wrong) const;
    /// The stage draws plinths and panels, and they stay behind until the drop.
    void stand_ins(const exhibits::Berth& berth, bool is_wrong) const;
    void ring(const exhibits::Berth& berth, float radius) const;
    void knob(const glm::vec3& at, bool lit) const;
    void guide(const exhibits::GuideLine& guide) const;

   private:
    void line(const glm::vec3& from, const glm::vec3& to, const glm::vec4& color) const;
    void box_edges(const render::Box& box, const glm::mat4& world, const glm::vec4& color) const;

    const Marks& marks_;
    render::DrawList& list_;
    glm::vec3 eye_;
  };

 private:
  std::shared_ptr<const render::Mesh> cube_;
  std::shared_ptr<const render::Mesh> ball_;
  std::shared_ptr<const render::Material> flat_;
  std::shared_ptr<const render::Material> foremost_;
  std::shared_ptr<const render::Material> plaster_;
};

}  // namespace vitrine::shell
