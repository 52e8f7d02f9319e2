#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "exhibits/scene/exhibit.hpp"
#include "exhibits/scene/turnable.hpp"
#include "exhibits/surface/panels/control_panel.hpp"
#include "exhibits/surface/panels/lesson_panel.hpp"
#include "exhibits/surface/plot_nodes.hpp"

namespace vitrine::exhibits {

/// A plot, of one surface or of many objects, with its controls. They change its state at once, and
/// a worker draws that state. One drawing is under way at a time, and the next starts from the
/// latest state, so a drag neither stalls a frame nor builds a queue.
class SurfaceExhibit : public Exhibit, public Turnable {
 public:
  SurfaceExhibit(Site& site, const std::shared_ptr<const SurfaceSpec>& given);
  ~SurfaceExhibit() override;

  void inspect(nlohmann::json& reply) const override;
  void describe(Description& description) const override;
  glm::mat4 piece_turn() const override { return plot_.turned_in_root(); }
  void update(const Moment& moment) override;
  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override;
  void on_focus(bool focused) override;

  bool wants_keyboard() const override;
  void on_text(std::string_view utf8) override;
  void on_key(EditKey key) override;

  void export_mesh(const std::filesystem::path& file) const override;
  void publish(Publication& publication) const override;
  std::size_t mesh_once() const override;

  ExhibitState visitor_state(StateTime when) const override;
  void apply_change(const ExhibitChange& change) override;
  /// Adds its look.
  Memory memory() const override;
  /// For a caller written for 0.2.0.
  void take_state(const std::any& state, double seconds) override;

  /// Runs on a worker. It is handed in because a published site has no simplifier.
  using LevelMaker = std::function<std::shared_ptr<const render::Mesh>(
      const std::shared_ptr<const render::Mesh>&)>;
  /// From now on a lone surface has levels of detail while it rests and the visitor is away.
  void make_levels_with(LevelMaker maker) { level_maker_ = std::move(maker); }

  // For controls that stand outside the scene, as those of a web page do.
  const SurfaceSpec& spec() const { return *context_.spec; }
  const SurfaceState& state() const { return state_; }
  /// Null until the first has been made.
  const Drawing* drawing() const { return drawing_.get(); }
  const LessonPanel& lesson() const { return lesson_; }
  const ControlPanel& controls() const { return controls_; }
  const std::string& problem() const { return fault_.empty() ? failure_ : fault_; }
  std::vector<RichText> readouts() const;
  void act(const PanelAction& action);
  void choose(const LessonPanel::Choice& choice);
  /// As if all of it had been typed into the field of an editable plot.
  void type_whole(std::string_view text);
  /// Whether updates have more to do, besides moving its particles.
  bool is_changing() const;
  PlotNodes& nodes() { return plot_; }
  const PlotNodes& nodes() const { return plot_; }

 private:
  struct Outcome {
    std::shared_ptr<const Drawing> drawing;  // null after a failure
    std::vector<render::Part> banner;
    std::string failure;
  };

  maths::PlotResult present_plot() const;
  /// Of the present state, with every integral worked in full.
  std::shared_ptr<const Drawing> refined_drawing() const;

  void toggle_play(const std::string& slider);
  /// Says whether any slider moved.
  bool play_on(double seconds);
  void edit(const std::string& id);
  void remove_edited();
  void read_typing();
  /// If its formula cannot be drawn, says why and keeps the last one.
  void apply_or_refuse_formula(const ExhibitChange& change);
  /// Starts the numbers that the change sets on their way, and puts `next` at the start of that.
  void ease_into(SurfaceState& next, const ExhibitChange& change);
  void show_formula();

  void show_earlier_look(const Memory& memory);
  void state_changed();
  void start_drawing();
  void finish_drawing(Outcome outcome);
  void refine_if_at_rest();
  void use_levels(bool wanted);
  void show_readouts();
  void follow_text_size(float scale);

  Site& site_;
  PlotContext context_;
  SurfaceState state_;
  Easing easing_;
  std::optional<pointers::Ray> pull_;    // on the point, until a drawing takes it
  std::optional<double> until_reading_;  // seconds, while the field holds unread typing
  std::string fault_;                    // in the formula that was typed last
  std::string failure_;                  // of the last drawing

  bool focused_ = false;
  float text_scale_ = 1;

  PlotNodes plot_;
  NodeId banner_;
  LessonPanel lesson_;
  ControlPanel controls_;

  mutable std::shared_ptr<const Drawing> drawing_;  // `inspect` leaves in it what it has worked out
  std::shared_ptr<std::atomic<bool>> refining_abandoned_;  // while integrals are being refined
  LevelMaker level_maker_;
  std::shared_ptr<const Sketch> whole_surface_;     // the latest to have been given levels
  std::shared_ptr<const Sketch> levelled_surface_;  // the same with them; null until they are made
  double until_rest_ = 0;  // seconds, since a hand or a motion last changed the state
  bool reads_typing_ = false;
  bool drawing_under_way_ = false;
  bool drawing_outdated_ = false;
  bool resumed_ = false;  // it shows its look from before a reload, until the first drawing
  bool opens_see_through_ = false;
  bool point_is_pulled_ = false;  // by the drawing under way, whose point the state must then take
};

/// In the plain surround it first makes the site that of a figure.
std::unique_ptr<SurfaceExhibit> build_surface(Site& site,
                                              const std::shared_ptr<const SurfaceSpec>& spec);

}  // namespace vitrine::exhibits
