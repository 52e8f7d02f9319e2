// What the bar says, and what its buttons do.

#include <algorithm>

#include "exhibits/text/markdown.hpp"
#include "shell/bar/bar.hpp"
#include "shell/bar/guest.hpp"
#include "shell/bar/map_sheet.hpp"
#include "shell/bar/tool_keys.hpp"
#include "shell/kiosk/attendance.hpp"
#include "shell/layers/layer_places.hpp"
#include "shell/tour/guide.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

BarKey Bar::key(std::string name, std::string label, std::function<void()> action) {
  return {std::move(name), std::move(label),
          [this, action = std::move(action)] { clicked_ = action; }};
}

void Bar::toggle(Popup popup) {
  popup_ = popup_ == popup ? Popup::none : popup;
  page_ = MapSheet::page_of_focus(visitor_.venue());
  guide_.hold();
}

void Bar::offer_tours() {
  const std::size_t count = visitor_.venue().exhibition().tours.size();
  if (count > 1) {
    toggle(Popup::tours);
  } else if (count == 1) {
    close_sheet();
    guide_.start("");
  }
}

void Bar::go_on(int step) {
  close_sheet();
  if (guide_.tour() == nullptr) {
    visitor_.glide_onward(step);
  } else {
    step > 0 ? guide_.next() : guide_.back();
  }
}

StripWords Bar::strip_words() {
  const exhibits::Exhibition& exhibition = visitor_.venue().exhibition();
  const exhibits::Prompts& prompts = exhibition.prompts;
  const bool touring = guide_.tour() != nullptr;
  StripWords words{.fills_width = touring || attendance_ != nullptr};
  if (touring) {
    add_tour_words(words);
  }
  if (attendance_ != nullptr) {
    add_kiosk_keys(words);
  } else if (touring) {
    add_tour_keys(words);
  }
  if (exhibition.languages.size() > 1) {
    words.keys.push_back(
        key("language", prompts("Language"), [this] { toggle(Popup::languages); }));
  }
  if (touring) {
    words.keys.push_back(key("end", prompts("End tour"), [this] { guide_.stop(); }));
  } else if (!exhibition.tours.empty()) {
    words.keys.push_back(key("tour", prompts("Take a tour"), [this] { offer_tours(); }));
  }
  add_tool_keys(words, visitor_.venue(),
                [this](std::string name, std::string label, const auto& action) {
                  return key(std::move(name), std::move(label), [this, action] {
                    guide_.hold();
                    action();
                  });
                });
  return words;
}

void Bar::add_tour_words(StripWords& words) const {
  const exhibits::Tour& tour = *guide_.tour();
  const exhibits::TourStep& step = tour.steps[guide_.step()];
  const bool away = guide_.state() == Guide::State::left;
  words.heading = visitor_.venue().exhibition().prompts(
      "{title}  ·  {step} of {steps}", away || step.title.empty() ? tour.title : step.title,
      guide_.step() + 1, tour.steps.size());
  words.text = away ? "" : step.text;
  words.subtitle = guide_.subtitle();
}

void Bar::add_tour_keys(StripWords& words) {
  const exhibits::Prompts& prompts = visitor_.venue().exhibition().prompts;
  words.keys = {key("previous", prompts("Previous"), [this] { go_on(-1); }),
                key("next", prompts("Next"), [this] { go_on(1); })};
  const bool timed = guide_.step_seconds().has_value();
  if (guide_.state() == Guide::State::left || (timed && guide_.state() == Guide::State::held)) {
    words.extra_key = key("resume", prompts("Resume"), [this] {
      if (guide_.tour() != nullptr) {
        guide_.resume();
      }
    });
    words.extra_key->selected = true;
  } else if (timed) {
    words.extra_key = key("pause", prompts("Pause"), [this] { guide_.pause(); });
  }
}

void Bar::add_kiosk_keys(StripWords& words) {
  const exhibits::Prompts& prompts = visitor_.venue().exhibition().prompts;
  const auto go_home = [this] {
    close_sheet();
    guide_.stop();
    if (const std::string& first = visitor_.venue().exhibition().scenes.front().id;
        first != visitor_.venue().scene().id) {
      visitor_.enter_when_prepared(first);
    } else {
      visitor_.glide_home();
    }
  };
  words.keys = {key("previous", prompts("Previous"), [this] { go_on(-1); }),
                key("next", prompts("Next"), [this] { go_on(1); }),
                key("home", prompts("Home"), go_home),
                key("map", prompts("Map"), [this] { toggle(Popup::map); })};
  words.keys.back().selected = popup_ == Popup::map;
}

std::unique_ptr<Board> Bar::make_popup(const Look& look) {
  const exhibits::Exhibition& exhibition = visitor_.venue().exhibition();
  const exhibits::Prompts& prompts = exhibition.prompts;
  const BoardStock stock{typesetter_, popup_serial};
  const BarKey close = key("close", prompts("Close"), [this] { close_sheet(); });
  map_.reset();
  if (look.countdown) {
    return make_notice(stock, prompts("Still there?"),
                       prompts("Starting again in {seconds}", *look.countdown) + '\n' +
                           (look.worn ? prompts("Look round to go on")
                                      : prompts("Touch or move anything to go on")));
  }
  if (popup_ == Popup::guest) {
    return guest_->make_sheet(stock, close);
  }
  std::vector<BarKey> choices;
  if (popup_ == Popup::tours) {
    for (const exhibits::Tour& tour : exhibition.tours) {
      choices.push_back(
          key("tour=" + tour.id, exhibits::without_markdown(tour.title), [this, id = tour.id] {
            close_sheet();
            guide_.start(id);
          }));
    }
    return make_chooser(stock, prompts("Tours"), choices, close);
  }
  if (popup_ == Popup::languages) {
    for (const exhibits::Language& language : exhibition.languages) {
      choices.push_back(key("language=" + language.tag, language.name, [this, tag = language.tag] {
        close_sheet();
        ask_for_language_(tag);
      }));
      choices.back().selected = language == exhibition.language;
    }
    return make_chooser(stock, prompts("Language"), choices, close);
  }
  return popup_ == Popup::map ? make_map(look, close) : nullptr;
}

std::unique_ptr<Board> Bar::make_map(const Look& look, const BarKey& close) {
  const auto go_to_exhibit = [this](const std::string& id) {
    clicked_ = [this, id] {
      close_sheet();
      visitor_.glide(visitor_.venue().glide_to(id));
    };
  };
  const auto go_to_scene = [this](const std::string& id) {
    clicked_ = [this, id] { visitor_.enter_when_prepared(id); };
  };
  const glm::ivec2 size = visitor_.size();
  map_ = std::make_unique<MapSheet>(visitor_.venue(), !look.worn && size.x < size.y);
  return map_->make(
      {typesetter_, popup_serial}, visitor_.venue(), visitor_.pose(), page_,
      {go_to_exhibit, go_to_scene, [this](std::size_t page) { page_ = page; }, close});
}

void Bar::follow_tap_on_map(const glm::vec3& point) {
  const std::optional<MapSheet::Place> place =
      map_->place_at(glm::inverse(popup_board_->place()) * glm::vec4(point, 1));
  if (!place) {
    return;
  }
  clicked_ = [this, to = *place] {
    close_sheet();
    visitor_.glide(to.exhibit.empty() ? visitor_.glide_to_spot(to.spot)
                                      : visitor_.venue().glide_to(to.exhibit));
  };
}

}  // namespace vitrine::shell
