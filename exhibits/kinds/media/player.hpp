#pragma once

#include "exhibits/kinds/media/player_blueprint.hpp"
#include "exhibits/kinds/media/player_controls.hpp"
#include "exhibits/scene/playhead.hpp"
#include "exhibits/signs/transcript.hpp"

namespace vitrine::exhibits {

/// What a video and a sound have in common: a playhead, which moves only while the piece has the
/// focus, and the controls and subtitles that it then shows.
class Player : public Exhibit {
 public:
  void inspect(nlohmann::json& reply) const override;
  void describe(Description& description) const override;
  void publish(Publication& publication) const final;

  void update(const Moment& moment) final;
  bool at_rest() const final { return !focused_; }
  std::optional<Request> on_pointer(const pointers::PointerEvent& event) final;
  void on_focus(bool focused) final;
  bool takes_media_keys() const final { return !placeholder_; }
  void on_media_key(MediaKey key) final;
  Playhead* playhead() final { return placeholder_ ? nullptr : &playhead_; }

  ExhibitState visitor_state(StateTime when) const final;
  void apply_change(const ExhibitChange& change) final;

 protected:
  Player(Site& site, const PlayerSpec& spec, const HungPiece& hung);

  /// Puts up a placeholder for good, and reports `message` unless it is empty.
  void give_up(const std::string& cause, const std::string& message);

  Site& site() const { return site_; }
  const PlayerSpec& spec() const { return spec_; }
  /// At the middle of the piece.
  NodeId screen() const { return screen_; }
  const Playhead& time() const { return playhead_; }
  bool is_active() const { return focused_ && !placeholder_; }

 private:
  /// Brings the piece's look up to date. `time_passed` is false for a still.
  virtual void show(bool time_passed) = 0;
  void show_controls(float text_scale);
  void hide_controls();
  void seek(double seconds);
  void play_or_pause();

  Site& site_;
  const PlayerSpec& spec_;
  NodeId screen_;
  render::Box controls_room_;
  Playhead playhead_;
  Transcript subtitles_;
  std::string subtitles_text_;
  std::optional<ControlBoard> board_;
  std::optional<PlayerControls> controls_;
  bool focused_ = false;
  bool placeholder_ = false;
};

}  // namespace vitrine::exhibits
