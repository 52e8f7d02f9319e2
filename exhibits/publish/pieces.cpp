#include "exhibits/publish/pieces.hpp"

#include <algorithm>

#include "exhibits/handout/html.hpp"
#include "exhibits/publish/clustered.hpp"
#include "exhibits/publish/flat_piece.hpp"
#include "exhibits/publish/json_numbers.hpp"
#include "exhibits/publish/recordings.hpp"
#include "exhibits/publish/streamed.hpp"
#include "exhibits/publish/words.hpp"
#include "exhibits/text/markdown.hpp"
#include "exhibits/venue/built_scene.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t pieces_at_once = 4;  // in memory at their finest

Publication publication_of(const BuiltExhibit& built) {
  Publication publication;
  built.exhibit->publish(publication);
  return publication;
}

/// An exhibit on its way through the grades.
struct Climb {
  BuiltExhibit& built;
  Publication publication;
  StreamedEntry entry;
  std::optional<float> streamed_length = std::nullopt;  // that a resolution spans
  std::optional<Snapshot> snapshot = std::nullopt;      // if the present grade is one of its own
  nlohmann::json flat = nlohmann::json::object();

  bool is_studied() const { return publication.entry.contains("study") && !publication.flat; }

  bool has_grade(int resolution) const {
    if (streamed_length) {
      return true;
    }
    // A plot only stands in until the browser has its own.
    return resolution == 512 || (!publication.entry.contains("plot") &&
                                 (resolution == 64 || resolution == Grade::finest));
  }
};

void add_grade(const Publishing& publishing, Climb& climb, int resolution) {
  const Site& site = climb.built.site;
  const float length =
      climb.streamed_length.value_or(std::max(glm::length(site.piece.size()), 0.01F));
  const float pixels_per_metre = static_cast<float>(resolution) / (length * site.placement.scale);
  GltfDetail detail{.max_pixels = publishing.max_pixels, .simplifies = !climb.streamed_length};
  detail.is_studied = resolution == Grade::finest && climb.is_studied();
  if (resolution < Grade::finest) {
    detail.pixels_per_metre = pixels_per_metre;
  }
  if (const std::optional<Snapshot> snapshot = std::exchange(climb.snapshot, std::nullopt)) {
    climb.entry.add(*snapshot, pixels_per_metre, detail);
  }
}

void add_grades(const Publishing& publishing, Venue& venue, std::vector<Climb>& climbs) {
  const SceneTree& tree = venue.built_scene().tree();
  for (int resolution = Grade::coarsest; resolution <= Grade::finest; resolution *= 2) {
    for (Climb& climb : climbs) {
      const Site& site = climb.built.site;
      climb.streamed_length = site.streamer->hold(
          site, climb.publication.flat ? std::min(resolution, finest_flat_grade) : resolution);
    }
    settle_exhibits(venue);
    for (Climb& climb : climbs) {
      if (climb.has_grade(resolution)) {
        climb.publication = publication_of(climb.built);
        climb.snapshot = snapshot_of(tree, climb.built.site.root, climb.publication);
      }
    }
    publishing.jobs.for_each(climbs.size(), [&](std::size_t index) {
      publishing.carry_on();
      add_grade(publishing, climbs[index], resolution);
    });
  }
}

void add_tiles_of(const Publishing& publishing, const SceneTree& tree, std::vector<Climb>& climbs) {
  publishing.jobs.for_each(climbs.size(), [&](std::size_t index) {
    if (const std::optional<Publication::Flat>& flat = climbs[index].publication.flat) {
      climbs[index].flat = flat_entry(publishing, *flat, tree.world_from(flat->node));
    }
  });
}

nlohmann::json exhibit_entry(const Publishing& publishing, Venue& venue, Climb& climb) {
  const ExhibitSpec& spec = climb.built.spec;
  const Site& site = climb.built.site;
  const Publication& publication = climb.publication;
  const nlohmann::json reply = venue.inspect(spec.id);
  const bool has_box = reply.contains("min") && reply["min"].is_array();
  nlohmann::json entry = climb.entry.finish();
  entry.update(
      {{"id", spec.id},
       {"kind", spec.kind},
       {"title", without_markdown(spec.caption.title)},
       {"html", caption_html(spec.caption, site.shows_caption)},
       {"alt", spec.alt},
       {"placement", numbers(site.placement.matrix())},
       {"toKeyLight", numbers(site.to_key_light)},
       {"piece", has_box ? nlohmann::json{{"min", reply["min"]}, {"max", reply["max"]}}
                         : numbers(render::transformed(site.piece, site.placement.matrix()))},
       {"viewpoint",
        {{"spot", numbers(site.viewpoint.spot)}, {"target", numbers(site.viewpoint.target)}}},
       {"inspect", reply},
       {"state", climb.built.exhibit->visitor_state(StateTime::opening)},
       {"turns", std::ranges::count(publication.roles, "turntable", &Publication::Role::name) > 0},
       {"stop", spec.is_stop}});
  for (const Publication::Note& note : publication.notes) {
    const glm::mat3 turn(site.placement.matrix());
    entry["annotations"].push_back({{"at", numbers(site.placement.to_world(note.at))},
                                    {"facing", numbers(glm::normalize(turn * note.facing))},
                                    {"metres", numbers(note.metres * site.placement.scale)},
                                    {"html", prose_html(note.text, 3)}});
  }
  if (publication.media != nullptr) {
    if (nlohmann::json media =
            recording_entry(publishing, *publication.media, publication.subtitles);
        !media.empty()) {
      entry["media"] = std::move(media);
    }
  }
  if (publication.clustered) {
    entry["clusters"] = clusters_entry(publishing, venue.built_scene().tree(),
                                       *publication.clustered, climb.is_studied());
  }
  add_narration(publishing, spec.narration, entry);
  entry.update(climb.flat);
  entry.update(publication.entry);
  return entry;
}

}  // namespace

void settle_exhibits(Venue& venue) {
  do {
    venue.built_scene().update({.eye = venue.opening().start.position});
  } while (venue.wait_for_next());
}

nlohmann::json exhibit_entries(const Publishing& publishing, Venue& venue,
                               const std::function<void(std::size_t)>& report) {
  std::deque<BuiltExhibit>& exhibits = venue.built_scene().exhibits();
  nlohmann::json entries = nlohmann::json::array();
  while (entries.size() < exhibits.size()) {
    std::vector<Climb> climbs;
    for (std::size_t index = entries.size();
         index < exhibits.size() && climbs.size() < pieces_at_once; ++index) {
      climbs.push_back(
          {exhibits[index], publication_of(exhibits[index]), StreamedEntry(publishing.folder)});
    }
    add_grades(publishing, venue, climbs);
    add_tiles_of(publishing, venue.built_scene().tree(), climbs);
    for (Climb& climb : climbs) {
      entries.push_back(exhibit_entry(publishing, venue, climb));
      climb.built.site.streamer->hold(climb.built.site, Grade::coarsest);
    }
    settle_exhibits(venue);
    report(entries.size());
  }
  return entries;
}

}  // namespace vitrine::exhibits
