#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/editing/changed_meanwhile.hpp"

namespace vitrine::exhibits {
class Edit;
class Venue;
struct Revision;
}  // namespace vitrine::exhibits

namespace vitrine::shell {

class EditsInHand;
class LiveExhibition;
class Visitor;

/// Where a piece is to go: the origin of its own frame, as in `Berth::placement`.
struct PiecePlace {
  glm::vec2 position{0};
  std::optional<float> yaw;        // radians; without it, what stands is not turned
  std::optional<float> elevation;  // of the middle of what hangs; without it, that stays
};

using exhibits::ChangedMeanwhile;

/// The edits that are in hand for an exhibition. Each is one step to undo, and is on show when its
/// call returns, so no reference into the venue outlasts a call. One that cannot be made throws
/// CommandError with the reason, and has changed nothing. Ids are those of the present scene.
class EditSession {
 public:
  struct Parts {
    LiveExhibition& exhibition;
    Visitor& visitor;
    std::function<void(exhibits::Revision)> show;
    std::filesystem::path recovery_folder;  // empty for none
  };
  explicit EditSession(Parts parts);
  EditSession(const EditSession&) = delete;
  EditSession& operator=(const EditSession&) = delete;
  ~EditSession();

  /// Keeps it from starting, as in a kiosk. An empty reason allows it again.
  void forbid(std::string reason);
  /// Why `start` would throw.
  std::optional<std::string> refusal() const;
  void start();
  /// The edits stay in hand and on show.
  void stop();
  bool active() const;

  // These are in gestures.cpp. The first six leave everything else where it is.
  /// A member of a group takes the group with it.
  void move(std::string_view id, const PiecePlace& place);
  void turn(std::string_view id, float yaw);
  void resize(std::string_view id, float factor);
  /// Stands a z-up scan upright. Called again, it tries the model's other sides in turn.
  void stand_upright(std::string_view id);
  /// Returns their ids. A file outside the exhibition's folder is named where it is. They go
  /// where there is space, in the room where the visitor is.
  std::vector<std::string> add(std::span<const std::filesystem::path> files);
  /// With the steps of tours that stop at it. Its file is not deleted.
  void remove(std::string_view id);

  /// `value` is as a user types it: the key decides whether it is text, a number or a list. A text
  /// is set in the language on show. A `room` that is not there yet is added.
  void set(std::string_view id, std::string_view key, std::string_view value);
  void unset(std::string_view id, std::string_view key);
  /// As `set` takes it. Nothing if the exhibition's file does not give it; the catalogue still may.
  std::optional<std::string> value(std::string_view id, std::string_view key) const;
  /// A key of the scene, such as "title" or "style.wall_color". Without a value it is removed.
  void set_in_scene(std::string_view key, std::optional<std::string_view> value);

  /// `spot` is on the piece, and both points are in the world. Returns the note's number, from 1.
  int annotate(std::string_view id, const glm::vec3& spot, const glm::vec3& eye,
               std::string_view text);
  void reword_annotation(std::string_view id, int number, std::string_view text);
  void remove_annotation(std::string_view id, int number);

  /// To where the visitor is, and the way that they face.
  void set_start();
  /// The piece in focus and its state, at the end of the first tour. Returns its number, from 1.
  int add_tour_step(std::string_view title = {}, std::string_view text = {});

  /// Titles, or letters for rooms without one. Empty for a single room.
  std::vector<std::string> rooms() const;
  /// One of `rooms`, or empty.
  std::string room_of(std::string_view id) const;
  /// Builds an empty room on, with a doorway.
  void add_room(std::string_view title);
  /// `room` is one of `rooms`.
  void name_room(std::string_view room, std::string_view title);
  /// Has Vitrine place every piece afresh, each in its room.
  void rearrange();

  /// Makes one step of all the edits that `edits` makes. If it throws, none is made.
  void as_one_step(const std::function<void()>& edits);
  /// `edit` makes one call of `move`, `turn` or `resize`. Where frames must go on, a worker makes
  /// that edit, and the session `is_busy` until it is on show.
  void in_background(const std::function<void()>& edit);
  bool is_busy() const;
  /// Once a frame. It shows that edit if it is ready, or throws why it cannot be made.
  void advance();
  /// The same, but it waits. Every other edit starts with it.
  void finish();

  bool can_undo() const;
  bool can_redo() const;
  /// Each returns what the step was, such as "move mill".
  std::string undo();
  std::string redo();
  /// It changes whenever the text in hand does.
  std::size_t changes() const;

  /// Whether leaving must ask first: then call `save` or `discard`, or stay.
  bool is_modified() const;
  /// Returns the files that it wrote. Throws ChangedMeanwhile, or CommandError if the disk refuses.
  std::vector<std::filesystem::path> save();
  /// The way out of ChangedMeanwhile: writes the edited text under new names, and returns those.
  std::vector<std::filesystem::path> save_copy();
  /// Goes back to the files on the disk. It can be undone, unless another program changed them.
  void discard();

  /// Whether an earlier run ended with edits in hand. Ask the user once it is `active`.
  bool offers_recovery() const;
  void recover();
  void decline_recovery();

 private:
  exhibits::Venue& venue() const;
  /// Throws unless it is `active`.
  EditsInHand& ready();
  void change_piece(std::string_view verb, std::string_view id,
                    const std::function<void(exhibits::Edit&, std::size_t)>& change);

  std::unique_ptr<EditsInHand> hand_;
  std::string forbidden_;
  bool active_ = false;
};

}  // namespace vitrine::shell
