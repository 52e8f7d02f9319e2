// Each gesture, as a change to the text. This is where what the visitor sees becomes numbers.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/editing/key_edits.hpp"
#include "exhibits/editing/piece_edits.hpp"
#include "exhibits/editing/room_edits.hpp"
#include "exhibits/editing/tour_edits.hpp"
#include "exhibits/scene/publication.hpp"
#include "exhibits/streaming/picture_canvas.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/editing/edits_in_hand.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {
namespace {

using config::TomlValue;
using exhibits::Edit;

// To a tenth of a millimetre as it is shown, whatever the file's unit.
TomlValue point_in_file(const glm::dmat4& world_from_file, const glm::vec3& point) {
  const glm::dvec3 at = glm::inverse(world_from_file) * glm::dvec4(point, 1);
  const int decimals =
      4 + static_cast<int>(std::ceil(std::log10(glm::length(glm::dvec3(world_from_file[0])))));
  return TomlValue::list({TomlValue::rounded(at.x, decimals), TomlValue::rounded(at.y, decimals),
                          TomlValue::rounded(at.z, decimals)});
}

// A model's own box is known only once it has loaded, and a picture's lies within its frame.
double shown_height(exhibits::Venue& venue, std::size_t index) {
  const std::string& id = venue.scene().exhibits[index].id;
  if (venue.exhibit(id).world_from_file()) {
    const nlohmann::json box = venue.inspect(id);
    return box["max"][1].get<double>() - box["min"][1].get<double>();
  }
  exhibits::Publication shown;
  venue.exhibit(id).publish(shown);
  return shown.flat ? shown.flat->size.y
                    : venue.built_scene().layout().berths[index].space.piece.size().y;
}

// Nothing if it is the view that a step at the exhibit in focus has anyway.
std::optional<camera::Viewpoint> own_view(const Visitor& visitor) {
  const exhibits::Venue& venue = visitor.venue();
  const ViewState view = visitor.view_state();
  if (view.focus && (view.glide || venue.presents_figure())) {
    return std::nullopt;
  }
  const glm::dvec2 spot = camera::on_floor(view.eye.position);
  const glm::dvec3 gaze = camera::look_direction(view.eye);
  double distance = view.orbit_distance.value_or(3);
  if (view.focus) {
    const camera::Viewpoint usual = venue.glide_to(*view.focus).viewpoint;
    constexpr double shuffle = 0.15;
    distance = glm::distance(usual.target, view.eye.position);
    if (glm::distance(usual.spot, spot) < shuffle &&
        glm::distance(usual.target, view.eye.position + gaze * distance) < shuffle * distance) {
      return std::nullopt;
    }
  }
  return camera::Viewpoint{
      venue.area().nearest_clear(spot, exhibits::design_body_radius).value_or(spot),
      view.eye.position + gaze * distance};
}

}  // namespace

void EditSession::change_piece(std::string_view verb, std::string_view id,
                               const std::function<void(Edit&, std::size_t)>& change) {
  const std::string own(id);  // which may lie in the venue
  ready().make(fmt::format("{} {}", verb, own),
               [change, own](Edit& edit) { change(edit, edit.index_of(own)); });
}

void EditSession::move(std::string_view id, const PiecePlace& place) {
  change_piece("move", id, [place](Edit& edit, std::size_t index) {
    exhibits::move_piece(edit, index, place.position, place.yaw, place.elevation);
  });
}

void EditSession::turn(std::string_view id, float yaw) {
  change_piece("turn", id,
               [yaw](Edit& edit, std::size_t index) { exhibits::turn_piece(edit, index, yaw); });
}

void EditSession::resize(std::string_view id, float factor) {
  const std::string own(id);  // which may lie in the venue
  ready();
  const double height = shown_height(venue(), exhibits::index_in(venue().scene(), own));
  change_piece("resize", own, [height, factor](Edit& edit, std::size_t index) {
    exhibits::resize_piece(edit, index, height, factor);
  });
}

void EditSession::stand_upright(std::string_view id) {
  change_piece("upright", id, exhibits::stand_piece_upright);
}

std::vector<std::string> EditSession::add(std::span<const std::filesystem::path> files) {
  std::vector<std::filesystem::path> unshown(files.begin(), files.end());
  std::vector<std::string> ids;
  ready();
  // A bare folder shows a file as soon as it is put there. Only then is that its exhibit's place.
  for (const exhibits::ExhibitSpec& spec : venue().scene().exhibits) {
    const auto is_its_file = [&](const std::filesystem::path& file) {
      std::error_code ignored;
      return equivalent(file, config::path_of(spec.place.file), ignored);
    };
    if (std::erase_if(unshown, is_its_file) > 0) {
      ids.push_back(spec.id);
    }
  }
  if (unshown.empty() && !ids.empty()) {
    return ids;
  }
  const glm::vec2 spot = camera::on_floor(hand_->parts().visitor.pose().position);
  const std::string name = files.size() == 1 ? config::utf8(files.front().filename())
                                             : fmt::format("{} files", files.size());
  ready().make("add " + name, [&](Edit& edit) {
    const std::size_t first = edit.scene().exhibits.size();
    exhibits::add_pieces(edit, unshown, exhibits::room_at(edit.arrangement(), {spot}));
    for (const exhibits::ExhibitSpec& spec : std::span(edit.scene().exhibits).subspan(first)) {
      ids.push_back(spec.id);
    }
  });
  return ids;
}

void EditSession::remove(std::string_view id) {
  change_piece("remove", id, exhibits::remove_piece);
}

void EditSession::set(std::string_view id, std::string_view key, std::string_view value) {
  change_piece(fmt::format("set {} of", key), id,
               [key, own = std::string(value)](Edit& edit, std::size_t index) {
                 exhibits::set_piece_key(edit, index, key, own);
               });
}

void EditSession::unset(std::string_view id, std::string_view key) {
  change_piece(fmt::format("unset {} of", key), id, [&](Edit& edit, std::size_t index) {
    exhibits::set_piece_key(edit, index, key, std::nullopt);
  });
}

std::optional<std::string> EditSession::value(std::string_view id, std::string_view key) const {
  return exhibits::typed_form(venue().exhibition(), hand_->document(),
                              exhibits::exhibit_path(exhibits::index_in(venue().scene(), id), key));
}

void EditSession::set_in_scene(std::string_view key, std::optional<std::string_view> value) {
  ready().make(fmt::format("{} {}", value ? "set" : "unset", key),
               [&](Edit& edit) { exhibits::set_scene_key(edit, key, value); });
}

int EditSession::annotate(std::string_view id, const glm::vec3& spot, const glm::vec3& eye,
                          std::string_view text) {
  int number = 0;
  change_piece("annotate", id, [&](Edit& edit, std::size_t index) {
    const exhibits::ExhibitSpec& spec = edit.scene().exhibits[index];
    exhibits::Exhibit& exhibit = venue().exhibit(spec.id);
    const exhibits::PictureCanvas* canvas = exhibit.canvas();
    if (const std::optional<glm::dmat4> model = exhibit.world_from_file()) {
      number = exhibits::add_annotation(edit, index, point_in_file(*model, spot),
                                        {{"from", point_in_file(*model, eye)}}, text);
    } else if (spec.kind == "picture" && canvas != nullptr && canvas->is_shown()) {
      const glm::dvec2 at = glm::inverse(canvas->world_from_uv()) * glm::dvec4(spot, 1);
      if (at != glm::clamp(at, 0.0, 1.0)) {
        throw exhibits::CommandError("that spot is beside the picture; choose one on it");
      }
      TomlValue::Entries view;
      if (const auto& zoom = canvas->zoom()) {
        view.emplace_back("width", TomlValue::rounded(std::clamp(zoom->width, 1e-4, 1.0), 4));
      }
      number = exhibits::add_annotation(
          edit, index, TomlValue::list({TomlValue::rounded(at.x, 5), TomlValue::rounded(at.y, 5)}),
          view, text);
    } else {
      throw exhibits::CommandError(fmt::format(
          "\"{}\" takes no notes; choose a model or a picture that has loaded", spec.id));
    }
  });
  return number;
}

void EditSession::reword_annotation(std::string_view id, int number, std::string_view text) {
  change_piece("reword a note of", id, [&](Edit& edit, std::size_t index) {
    exhibits::change_annotation(edit, index, number, text);
  });
}

void EditSession::remove_annotation(std::string_view id, int number) {
  change_piece("remove a note of", id, [&](Edit& edit, std::size_t index) {
    exhibits::change_annotation(edit, index, number, std::nullopt);
  });
}

void EditSession::set_start() {
  ready().make("set the start",
               [&](Edit& edit) { exhibits::set_start(edit, hand_->parts().visitor.pose()); });
}

int EditSession::add_tour_step(std::string_view title, std::string_view text) {
  int number = 0;
  ready().make("add a step", [&](Edit& edit) {
    exhibits::NewStep step{.exhibit = venue().focus().value_or(""),
                           .viewpoint = own_view(hand_->parts().visitor),
                           .title = std::string(title),
                           .text = std::string(text)};
    if (!step.exhibit.empty()) {
      const exhibits::Exhibit& exhibit = venue().exhibit(step.exhibit);
      step.state = exhibit.visitor_state(exhibits::StateTime::settled);
      step.opening = exhibit.visitor_state(exhibits::StateTime::opening);
    }
    number = exhibits::add_step(edit, step);
  });
  return number;
}

std::vector<std::string> EditSession::rooms() const {
  return exhibits::room_names(venue().built_scene().arrangement());
}

std::string EditSession::room_of(std::string_view id) const {
  const exhibits::Arrangement& arranged = venue().built_scene().arrangement();
  return exhibits::room_at(arranged,
                           arranged.wholes[exhibits::index_in(venue().scene(), id)].placement);
}

void EditSession::add_room(std::string_view title) {
  ready().make(fmt::format("add the room {}", title),
               [&](Edit& edit) { exhibits::add_room(edit, title); });
}

void EditSession::name_room(std::string_view room, std::string_view title) {
  ready().make(fmt::format("name the room {}", title),
               [&](Edit& edit) { exhibits::name_room(edit, room, title); });
}

void EditSession::rearrange() {
  ready().make("rearrange", exhibits::rearrange);
}

}  // namespace vitrine::shell
