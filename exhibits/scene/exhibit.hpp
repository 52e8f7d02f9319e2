#pragma once

#include <any>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "exhibits/base/state.hpp"
#include "exhibits/scene/site.hpp"
#include "pointers/pointer_event.hpp"

namespace vitrine::config {
class Table;
}

namespace vitrine::exhibits {

class Playhead;
class PictureCanvas;
class Study;
struct Description;
struct Publication;

struct Moment {
  double seconds = 0;    // since the last update
  glm::vec3 eye{0};      // in the world
  float text_scale = 1;  // the visitor's choice
  bool reduced_motion = false;
  float text_angle = 0.025F;  // in radians: the size of text that is easy to read, through any lens
};

enum class EditKey { left, right, home, end, backspace, erase, enter, escape };
enum class MediaKey { play, back, forward };

/// An exhibit that stands in the present scene. It is made when the scene is entered and destroyed
/// when it is left; its nodes go with the scene. One thread at a time calls it.
class Exhibit {
 public:
  Exhibit() = default;
  Exhibit(const Exhibit&) = delete;
  Exhibit& operator=(const Exhibit&) = delete;
  virtual ~Exhibit() = default;

  /// Adds `min`, `max` and `triangles` (see `report_piece`), and whatever the kind computes, to a
  /// reply that already has `kind`, `title` and an empty `params`.
  virtual void inspect(nlohmann::json& reply) const = 0;

  /// For a handout.
  virtual void describe(Description& /*description*/) const {}
  /// The picture or page that a visitor can look into, if it shows one.
  virtual PictureCanvas* canvas() { return nullptr; }

  virtual void update(const Moment& /*moment*/) {}
  /// While it is at rest it gets no updates, so that a thousand such cost nothing. It is asked
  /// again after an event, a change of focus, or anything that its jobs deliver.
  virtual bool at_rest() const { return false; }

  /// An event on one of its nodes with Touch::button or Touch::handle, which is
  /// `NodeId::unpacked(event.target())`. Rays and points are in the world.
  virtual std::optional<Request> on_pointer(const pointers::PointerEvent& /*event*/) {
    return std::nullopt;
  }
  /// The focus comes when a glide to it starts.
  virtual void on_focus(bool /*focused*/) {}

  /// While it wants them, typed text and editing keys go to it and not to walking. It gets an
  /// escape when the visitor presses on anything that is not its own.
  virtual bool wants_keyboard() const { return false; }
  virtual void on_text(std::string_view /*utf8*/) {}
  virtual void on_key(EditKey /*key*/) {}

  /// If so, it gets the keys that play and turn pages while it has the focus.
  virtual bool takes_media_keys() const { return false; }
  virtual void on_media_key(MediaKey /*key*/) {}
  /// The time of a film or a recording, whose sound the shell plays while it has the focus.
  virtual Playhead* playhead() { return nullptr; }

  /// All that a visitor can alter, as an object. Null, as by default, if it keeps no such state.
  virtual ExhibitState visitor_state(StateTime when) const;
  /// The one way in which that state is set, by its own `on_pointer` too. It throws CommandError,
  /// and then has changed nothing. A StateReader throws one that names the part at fault.
  virtual void apply_change(const ExhibitChange& change);

  /// For a reload. An exhibit with a `visitor_state` overrides it only to add a look.
  virtual Memory memory() const;
  // For an exhibit without one, these stand in for `apply_change`: see state_bridge.hpp.
  /// Passes, over so many seconds, to what its blueprint's `read_step` gave. An empty state is the
  /// one in which it was built.
  virtual void take_state(const std::any& /*state*/, double /*seconds*/) {}
  virtual void set_param(std::string_view name, double value);

  // The console's `export` and `bench N ID`. They throw CommandError, and by default do.
  virtual void export_mesh(const std::filesystem::path& file) const;
  /// Meshes once, on the calling thread, and returns the number of triangles.
  virtual std::size_t mesh_once() const;

  /// For a published site, which otherwise shows it as it is drawn.
  virtual void publish(Publication& /*publication*/) const {}

  /// The tape, the slicing plane and the lamp, if it is a piece that can have them.
  virtual Study* study() { return nullptr; }
  /// From the coordinates of its model's file, as the piece is turned now, if it shows a model.
  virtual std::optional<glm::dmat4> world_from_file() const { return std::nullopt; }
};

/// Sets `min` and `max`, the box in the world of the piece alone, and `triangles`.
void report_piece(nlohmann::json& reply, const render::Box& world_box, std::size_t triangles);

/// What is known when a scene is laid out.
struct Surroundings {
  const Typesetter& typesetter;
  Surround surround = Surround::gallery;
  std::size_t exhibit_count = 1;  // in this scene
  bool cramped = false;  // the author's floor is too small: take less room, if there is a way
  std::shared_ptr<JobSystem> jobs = std::make_shared<InlineJobs>();  // for `Blueprint::check`
};

/// What a kind has read from one [[exhibit]] table. It never changes, and builds a fresh exhibit
/// each time that its scene is entered.
class Blueprint {
 public:
  virtual ~Blueprint() = default;

  /// It must be quick: the room cannot open before every exhibit has answered.
  virtual Space space(const Surroundings& surroundings) const = 0;

  /// The blueprint outlives the exhibit, but perhaps not the exhibit's jobs.
  virtual std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const = 0;

  /// For a reload, on any thread and before all else. If the store holds its file, it makes ready
  /// what `build` will show at once for as long as the result is held. Throws AssetError.
  virtual std::shared_ptr<const void> prepare(Store& /*store*/,
                                              const Surroundings& /*surroundings*/) const {
    return nullptr;
  }

  /// Reads its own keys of a tour's step, and returns every key of the state that this step and
  /// those before it set. `before` is null at first. It returns null if it has nothing to set.
  virtual ExhibitState state_after_step(const config::Table& step,
                                        const ExhibitState& before) const;
  /// The same for an exhibit without a `visitor_state`: see state_bridge.hpp.
  virtual std::any read_step(const config::Table& step, const std::any& before) const;

  /// For `vitrine check`: reports whatever reading its keys could not find, however long that
  /// takes, and returns the bytes that its meshes and textures need.
  virtual std::size_t check(const Surroundings& /*surroundings*/,
                            config::Diagnostics& /*diagnostics*/) const {
    return 0;
  }
};

}  // namespace vitrine::exhibits
