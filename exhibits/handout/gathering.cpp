#include "exhibits/handout/gathering.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "exhibits/handout/framing.hpp"
#include "exhibits/handout/logo.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/plan/built_plan.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/viewer.hpp"
#include "exhibits/signs/transcript.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "exhibits/venue/groups.hpp"
#include "exhibits/venue/staging.hpp"

namespace vitrine::exhibits {
namespace {

camera::Pose standing_at(const camera::Viewpoint& viewpoint) {
  return camera::looking_at(camera::at_height(viewpoint.spot, design_eye_height), viewpoint.target);
}

render::Box piece_box(const nlohmann::json& reply) {
  const auto corner = [&](const char* key) {
    const auto xyz = reply.at(key).get<std::array<float, 3>>();
    return glm::vec3(xyz[0], xyz[1], xyz[2]);
  };
  const bool has_box = reply.contains("min") && reply["min"].is_array();
  return has_box ? render::Box{corner("min"), corner("max")} : render::Box();
}

/// Empty where the exhibit stands in no room that has a title.
std::string room_title(const BuiltScene& scene, std::size_t exhibit) {
  if (scene.plan() == nullptr) {
    return {};
  }
  const Building& building = scene.plan()->building();
  const Placement& placement = scene.layout().berths.at(exhibit).placement;
  const int bay = building.bay_before(placement.position, placement.yaw);
  const int room = bay == no_bay ? no_room : building.survey.bays()[bay].room;
  return room == no_room ? "" : building.survey.plan().rooms[room].title;
}

class Gatherer {
 public:
  Gatherer(Venue& venue, const Photographer& photograph)
      : venue_(venue),
        exhibition_(venue.exhibition()),
        prompts_(exhibition_.prompts),
        photograph_(photograph) {}

  Handout gather() {
    Handout handout{.title = exhibition_.title,
                    .language = exhibition_.language,
                    .prompts = prompts_,
                    .logo = handout_logo(exhibition_.style.logo),
                    .accent = exhibition_.style.accent};
    if (handout.title.empty()) {
      handout.title = prompts_("Exhibition");
    }
    for (const SceneSpec& scene : exhibition_.scenes) {
      std::ranges::move(scene_sections(scene), std::back_inserter(handout.sections));
    }
    // The first scene is the cover, and gives up to it whatever would be said twice.
    HandoutSection& first = handout.sections.front();
    handout.cover = *std::exchange(first.overview, std::nullopt);
    if (const SceneSpec& scene = exhibition_.scenes.front(); scene.title == exhibition_.title) {
      handout.text = std::exchange(first.text, {});
      first.title = exhibition_.scenes.size() > 1 && scene.tab != scene.title
                        ? scene.tab
                        : prompts_("Exhibits");
    }
    if (first.entries.empty() && first.text.empty() &&
        !exhibition_.scenes.front().exhibits.empty()) {
      handout.sections.erase(handout.sections.begin());  // its rooms hold it all
    }
    for (const Tour& tour : exhibition_.tours) {
      handout.sections.push_back(tour_section(tour));
    }
    return handout;
  }

 private:
  /// Its own, and then one for each room.
  std::vector<HandoutSection> scene_sections(const SceneSpec& scene) {
    if (&venue_.scene() != &scene) {
      venue_.enter(scene.id);
    }
    const bool has_own_title = !scene.title.empty() && scene.title != exhibition_.title;
    HandoutSection section{.anchor = anchor_for("scene-" + scene.id),
                           .title = has_own_title ? scene.title : scene.tab,
                           .text = scene.text};
    if (scene.exhibits.size() != 1 || &scene == exhibition_.scenes.data()) {
      section.overview = overview(scene);
    }
    std::vector sections{section};
    const std::optional<std::size_t> introduction = introduction_of(scene);
    for (const ExhibitSpec& spec : scene.exhibits) {
      const std::size_t index = &spec - scene.exhibits.data();
      const std::string room = room_title(venue_.built_scene(), index);
      auto home = room.empty() ? sections.begin()
                               : std::ranges::find(sections.begin() + 1, sections.end(), room,
                                                   &HandoutSection::title);
      if (home == sections.end()) {
        home =
            sections.insert(home, {.anchor = anchor_for("room-" + room),
                                   .title = room,
                                   .kicker = exhibition_.scenes.size() > 1 ? section.title : ""});
      }
      HandoutEntry entry = spec.kind == "lettering" ? lettering_entry(spec) : exhibit_entry(spec);
      entry.anchor = anchor_for(exhibition_.scenes.size() > 1 ? scene.id + '-' + spec.id : spec.id);
      home->entries.insert(index == introduction ? home->entries.begin() : home->entries.end(),
                           std::move(entry));
    }
    return sections;
  }

  HandoutEntry lettering_entry(const ExhibitSpec& spec) {
    HandoutEntry entry{.caption = spec.caption, .is_lettering = true};
    Caption& caption = entry.caption;
    if (caption.text.empty()) {
      // It may be a picture, whose title only names it.
      entry.still = exhibit_entry(spec).still;
      caption.title.clear();
    } else if (caption.text.substr(0, caption.text.find('\n')) == "# " + caption.title) {
      caption.title.clear();
    }
    return entry;
  }

  HandoutSection tour_section(const Tour& tour) {
    HandoutSection section{.anchor = anchor_for(tour.id), .is_tour = true, .title = tour.title};
    for (std::size_t number = 1; number <= tour.steps.size(); ++number) {
      const TourStep& step = tour.steps[number - 1];
      // Entering undoes an earlier tour, and brings back the labels for an overview.
      if (number == 1 || step.scene != venue_.scene().id || step.exhibit.empty()) {
        venue_.enter(step.scene);
      }
      stage_tour(venue_, tour, number);
      HandoutEntry entry = step_entry(step);
      entry.anchor = anchor_for(fmt::format("{}-{}", tour.id, number));
      entry.kicker =
          prompts_("{title}  ·  {step} of {steps}", tour.title, number, tour.steps.size());
      section.entries.push_back(std::move(entry));
    }
    return section;
  }

  HandoutEntry step_entry(const TourStep& step) {
    const SceneSpec& scene = venue_.scene();
    const auto spec = std::ranges::find(scene.exhibits, step.exhibit, &ExhibitSpec::id);
    HandoutEntry entry =
        spec != scene.exhibits.end()
            ? exhibit_entry(*spec)
            : HandoutEntry{.caption = {title_of(scene)}, .still = overview(scene, step.viewpoint)};
    entry.caption = {.title = step.title.empty() ? entry.caption.title : step.title,
                     .text = step.text,
                     .credit = entry.caption.credit,
                     .rights = entry.caption.rights};
    entry.transcript = Transcript::as_prose(step.narration.transcript);
    return entry;
  }

  std::string title_of(const SceneSpec& scene) const {
    return scene.title.empty() ? prompts_("Exhibition") : scene.title;
  }

  Still overview(const SceneSpec& scene, const std::optional<camera::Viewpoint>& from = {}) {
    const camera::Pose eye = from ? standing_at(*from) : venue_.opening().start;
    settle(eye);
    return take_still(centred_view(eye, half_view()), prompts_("View of {title}", title_of(scene)));
  }

  HandoutEntry exhibit_entry(const ExhibitSpec& spec) {
    const camera::Pose eye = standing_at(venue_.glide_to(spec.id).viewpoint);
    const std::size_t index = &spec - venue_.scene().exhibits.data();
    venue_.set_focus(spec.id);
    settle(eye);
    venue_.hide_labels();
    HandoutEntry entry{.caption = spec.caption,
                       .is_wall_text = spec.kind == "text",
                       .transcript = Transcript::as_prose(spec.narration.transcript)};
    if (entry.caption.title.empty()) {
      entry.caption.title = prompts_("Exhibit {number}", index + 1);
    }
    venue_.exhibit(spec.id).describe(entry.description);
    const std::optional<glm::vec2>& half = entry.description.half_view;
    const Berth& berth = venue_.built_scene().layout().berths.at(index);
    const bool is_hung = berth.space.mounting == Mounting::hung;
    const render::Box piece =
        is_hung
            ? render::transformed(berth.space.piece, berth.placement.matrix())  // with its frame
            : piece_box(venue_.inspect(spec.id));
    if (const std::string& own = entry.description.transcript; !own.empty()) {
      entry.transcript += entry.transcript.empty() ? own : "\n\n" + own;
    }
    entry.notes_are_in_still =
        spec.kind != "video" && spec.kind != "sound" && spec.kind != "document";
    if (!entry.notes_are_in_still) {
      venue_.set_focus(std::nullopt);  // which takes away its controls and subtitles
      settle(eye);
    }
    entry.still =
        take_still(venue_.presents_figure() ? fit_figure_to_still(eye)
                   : half                   ? centred_view(eye, *half)
                          : view_of_piece(eye, piece, is_hung || entry.is_wall_text),
                   spec.alt.empty() ? prompts_("View of {title}", entry.caption.title) : spec.alt);
    return entry;
  }

  /// As on a screen, with larger labels, since a page shows it small.
  render::View fit_figure_to_still(const camera::Pose& eye) {
    const render::View view = centred_view(eye, {0.28F, 0.21F});
    venue_.face({.view = view, .text_scale = 1.3F, .bare = true});
    settle(eye);
    return view;
  }

  /// What is loaded, and how finely, follows the eye.
  void settle(const camera::Pose& eye) {
    do {
      venue_.update({.eye = eye.position});
    } while (venue_.wait_for_next());
  }

  Still take_still(const render::View& view, std::string alt) {
    render::DrawList list;
    venue_.draw(list, view.position());
    Still still = photograph_(list, view);
    still.alt = std::move(alt);
    return still;
  }

  /// One that no other part of the page has, and that needs no escaping in a link.
  std::string anchor_for(std::string name) {
    std::ranges::replace_if(
        name,
        [](char byte) {
          const auto code = static_cast<unsigned char>(byte);
          return code < 0x80 && std::isalnum(code) == 0 && byte != '_';
        },
        '-');
    std::string anchor = name;
    for (int number = 2; !anchors_.insert(anchor).second; ++number) {
      anchor = fmt::format("{}-{}", name, number);
    }
    return anchor;
  }

  Venue& venue_;
  const Exhibition& exhibition_;
  const Prompts& prompts_;
  const Photographer& photograph_;
  std::set<std::string> anchors_{"contents"};
};

}  // namespace

Handout gather_handout(Venue& venue, const Photographer& photograph) {
  return Gatherer(venue, photograph).gather();
}

}  // namespace vitrine::exhibits
