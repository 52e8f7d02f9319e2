#pragma once

#include "exhibits/kinds/media/page_controls.hpp"
#include "exhibits/kinds/media/page_leaf.hpp"
#include "exhibits/kinds/media/page_loader.hpp"
#include "exhibits/streaming/picture_canvas.hpp"

namespace vitrine::exhibits {

struct DocumentSpec {
  Basics basics;
  Attempt<int> pages;
  glm::vec2 size{1};
  int first_page = 1;

  int page_count() const { return pages.content.value_or(1); }
};

/// A PDF on the wall, open at one page. Pages count from 1, as they do for a visitor.
class DocumentExhibit final : public Exhibit {
 public:
  DocumentExhibit(Site& site, const DocumentSpec& spec, const HungPiece& hung);

  void inspect(nlohmann::json& reply) const override;
  void describe(Description& description) const override;
  void publish(Publication& publication) const override;
  PictureCanvas* canvas() override { return &canvas_; }

  void update(const Moment& moment) override;
  bool at_rest() const override { return !focused_ && !turn_; }
  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override;
  void on_focus(bool focused) override;
  bool takes_media_keys() const override { return spec_.page_count() > 1; }
  void on_media_key(MediaKey key) override;

  ExhibitState visitor_state(StateTime when) const override;
  void apply_change(const ExhibitChange& change) override;

 private:
  /// The leaf is always the earlier of the two pages, and the canvas under it the later.
  struct Turn {
    bool forward = true;
    double seconds = 0;
    double elapsed = 0;
  };

  void turn_by(int step);
  void show_open_page();
  void show_failure(const std::string& cause, const std::string& message);
  void lift_leaf(const GradedPicture& picture, bool forward);

  Site& site_;
  const DocumentSpec& spec_;
  NodeId node_;
  NodeId failure_;  // a placeholder, while the open page has one
  render::Box controls_room_;
  PictureCanvas canvas_;
  std::optional<PageLoader> loader_;
  int page_;
  double turn_seconds_ = 0;  // for the turn to it, once it has come
  int shown_page_ = 0;
  GradedPicture shown_;
  std::optional<Turn> turn_;
  std::optional<PageLeaf> leaf_;
  std::optional<ControlBoard> board_;
  std::optional<PageControls> controls_;
  bool focused_ = false;
};

}  // namespace vitrine::exhibits
