// What the bar says, and what its buttons do.

#include <algorithm>

#include "shell/bar/bar.hpp"
#include "shell/bar/map_sheet.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

BarKey Bar::key(std::string name, std::string label, std::function<void()> wish) {
  return {std::move(name), std::move(label), [this, wish = std::move(wish)] { wish_ = wish; }};
}

void Bar::toggle(Sheet sheet) {
  sheet_ = sheet_ == sheet ? Sheet::none : sheet;
  page_ = MapSheet::page_of_focus(visit_.venue());
  visit_.guide().hold();
}

void Bar::offer_tours() {
  const std::size_t count = visit_.venue().exhibition().tours.size();
  if (count > 1) {
    toggle(Sheet::tours);
  } else if (count == 1) {
    close_sheet();
    visit_.guide().start("");
  }
}

StripWords Bar::strip_words() {
  const exhibits::Exhibition& exhibition = visit_.venue().exhibition();
  const exhibits::Prompts& prompts = exhibition.prompts;
  const bool touring = visit_.guide().tour() != nullptr;
  StripWords words{.fills_width = touring || visit_.is_kiosk()};
  if (touring) {
    add_tour_words(words);
  }
  if (visit_.is_kiosk()) {
    add_kiosk_keys(words);
  } else if (touring) {
    add_tour_keys(words);
  }
  if (exhibition.languages.size() > 1) {
    words.keys.push_back(
        key("language", prompts("Language"), [this] { toggle(Sheet::languages); }));
  }
  if (touring) {
    words.keys.push_back(key("end", prompts("End tour"), [this] { visit_.guide().stop(); }));
  } else if (!exhibition.tours.empty()) {
    words.keys.push_back(key("tour", prompts("Take a tour"), [this] { offer_tours(); }));
  }
  return words;
}

void Bar::add_tour_words(StripWords& words) const {
  const Guide& guide = visit_.guide();
  const exhibits::Tour& tour = *guide.tour();
  const exhibits::TourStep& step = tour.steps[guide.step()];
  const bool away = guide.state() == Guide::State::left;
  words.heading = visit_.venue().exhibition().prompts(
      "{title}  ·  {step} of {steps}", away || step.title.empty() ? tour.title : step.title,
      guide.step() + 1, tour.steps.size());
  words.text = away ? "" : step.text;
  words.subtitle = guide.subtitle();
}

void Bar::add_tour_keys(StripWords& words) {
  const exhibits::Prompts& prompts = visit_.venue().exhibition().prompts;
  Guide& guide = visit_.guide();
  words.keys = {key("previous", prompts("Previous"), [this] { visit_.go_on(-1); }),
                key("next", prompts("Next"), [this] { visit_.go_on(1); })};
  const bool timed = guide.step_seconds().has_value();
  if (guide.state() == Guide::State::left || (timed && guide.state() == Guide::State::held)) {
    words.extra_key = key("resume", prompts("Resume"), [&guide] {
      if (guide.tour() != nullptr) {
        guide.resume();
      }
    });
    words.extra_key->selected = true;
  } else if (timed) {
    words.extra_key = key("pause", prompts("Pause"), [&guide] { guide.pause(); });
  }
}

void Bar::add_kiosk_keys(StripWords& words) {
  const exhibits::Prompts& prompts = visit_.venue().exhibition().prompts;
  const auto go_home = [this] {
    close_sheet();
    visit_.guide().stop();
    if (const std::string& first = visit_.venue().exhibition().scenes.front().id;
        first != visit_.venue().scene().id) {
      visit_.enter(first);
    } else {
      visit_.glide_home();
    }
  };
  words.keys = {key("previous", prompts("Previous"), [this] { visit_.go_on(-1); }),
                key("next", prompts("Next"), [this] { visit_.go_on(1); }),
                key("home", prompts("Home"), go_home),
                key("map", prompts("Map"), [this] { toggle(Sheet::map); })};
  words.keys.back().selected = sheet_ == Sheet::map;
}

std::unique_ptr<Board> Bar::make_sheet(const Look& look) {
  const exhibits::Exhibition& exhibition = visit_.venue().exhibition();
  const exhibits::Prompts& prompts = exhibition.prompts;
  const BoardStock stock{typesetter_, sheet_serial};
  const BarKey close = key("close", prompts("Close"), [this] { close_sheet(); });
  map_.reset();
  if (look.countdown) {
    return make_notice(stock, prompts("Still there?"),
                       prompts("Starting again in {seconds}", *look.countdown) + '\n' +
                           (look.worn ? prompts("Look round to go on")
                                      : prompts("Touch or move anything to go on")));
  }
  std::vector<BarKey> choices;
  if (sheet_ == Sheet::tours) {
    for (const exhibits::Tour& tour : exhibition.tours) {
      choices.push_back(key("tour=" + tour.id, tour.title, [this, id = tour.id] {
        close_sheet();
        visit_.guide().start(id);
      }));
    }
    return make_chooser(stock, prompts("Tours"), choices, close);
  }
  if (sheet_ == Sheet::languages) {
    for (const exhibits::Language& language : exhibition.languages) {
      choices.push_back(key("language=" + language.tag, language.name, [this, tag = language.tag] {
        close_sheet();
        visit_.ask_for_language(tag);
      }));
      choices.back().selected = language == exhibition.language;
    }
    return make_chooser(stock, prompts("Language"), choices, close);
  }
  return sheet_ == Sheet::map ? make_map(look, close) : nullptr;
}

std::unique_ptr<Board> Bar::make_map(const Look& look, const BarKey& close) {
  const auto go_to_exhibit = [this](const std::string& id) {
    wish_ = [this, id] {
      close_sheet();
      visit_.glide(visit_.venue().glide_to(id));
    };
  };
  const auto go_to_scene = [this](const std::string& id) {
    wish_ = [this, id] { visit_.enter(id); };
  };
  const glm::ivec2 size = visit_.still_input().size;
  map_ = std::make_unique<MapSheet>(visit_.venue(), !look.worn && size.x < size.y);
  return map_->make(
      {typesetter_, sheet_serial}, visit_.venue(), visit_.mode().pose(), page_,
      {go_to_exhibit, go_to_scene, [this](std::size_t page) { page_ = page; }, close});
}

void Bar::follow_tap_on_map(const glm::vec3& point) {
  const std::optional<MapSheet::Place> place =
      map_->place_at(glm::inverse(sheet_board_->place()) * glm::vec4(point, 1));
  if (!place) {
    return;
  }
  wish_ = [this, to = *place] {
    close_sheet();
    const double eye_height = visit_.settings()[config::Setting::sv_eye_height];
    visit_.glide(to.exhibit.empty()
                     ? exhibits::GlideRequest{.viewpoint = camera::viewpoint_facing(
                                                  to.spot, visit_.mode().pose().yaw, eye_height)}
                     : visit_.venue().glide_to(to.exhibit));
  };
}

}  // namespace vitrine::shell
