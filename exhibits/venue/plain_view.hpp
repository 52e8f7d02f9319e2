#pragma once

#include <optional>
#include <vector>

#include "exhibits/venue/dock.hpp"

namespace vitrine::exhibits {

/// Decides what is seen of a scene in the plain surround. A figure that is alone or in focus has
/// the view to itself, and on a screen it is fitted to the room that its docked controls leave.
class PlainView {
 public:
  struct Scenery {
    std::vector<NodeId> for_headsets;
    std::vector<NodeId> for_overviews;  // a figure on a screen is without these
  };

  /// `sites` are those of the scene's exhibits, which have been built and must outlive it.
  PlainView(SceneTree& tree, const Typesetter& typesetter, const Exhibition& exhibition,
            const SceneSpec& scene, const std::vector<Site*>& sites, Scenery scenery);

  bool presents_figure() const { return presented_ != nullptr; }
  /// `site` may be null.
  void follow_focus(const Site* site);
  void face(const Viewer& viewer);
  /// Takes any event.
  std::optional<Request> on_pointer(const pointers::PointerEvent& event);

 private:
  struct Member {
    Site* site;
    Node root;          // as it stands
    glm::mat4 heading;  // likewise
    NodeId name;        // under it, in an overview
  };

  void stand_all();
  void show_scenery(bool in_headset, bool on_screen);
  void stand_panels(const Figure& figure, bool shown);
  void square_names(const Viewer& viewer);

  SceneTree& tree_;
  const Exhibition& exhibition_;
  Scenery scenery_;
  std::vector<Member> members_;
  Dock dock_;
  std::optional<std::size_t> focus_;
  const Member* presented_ = nullptr;
  bool fitted_ = false;
  bool arriving_ = false;  // it is shown as it will be when the glide to it has ended
};

}  // namespace vitrine::exhibits
