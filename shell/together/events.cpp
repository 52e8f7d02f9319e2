// How a visit carries out what its session tells it.
#include <numeric>

#include "exhibits/base/state_merging.hpp"
#include "shell/process/terminal.hpp"
#include "shell/together/running_clocks.hpp"
#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {
namespace {

glm::dvec3 point_in(const nlohmann::json& list) {
  return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

std::string text_in(const nlohmann::json& object, const char* key) {
  return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

exhibits::GlideRequest glide_in(const nlohmann::json& event) {
  const nlohmann::json& spot = event.at("spot");
  const nlohmann::json& raised = event.at("raised_eye");
  return {text_in(event, "exhibit"),
          {{spot.at(0).get<double>(), spot.at(1).get<double>()}, point_in(event.at("target"))},
          raised.is_null() ? std::nullopt : std::optional(point_in(raised))};
}

}  // namespace

bool SharedVisit::take_events() {
  const std::vector<nlohmann::json> events = session_.take_events();
  for (const nlohmann::json& event : events) {
    // The presenter may name what this copy of the exhibition lacks until it is fetched again.
    try {
      const std::string kind = event.at("event");
      take_news(kind, event);
      take_lead(kind, event);
    } catch (const exhibits::CommandError&) {
      link_->fetch_again();
    } catch (const nlohmann::json::exception& error) {
      tell(std::string("warning: something that the host sent is passed over: ") + error.what());
    }
  }
  return !events.empty();
}

void SharedVisit::take_news(const std::string& kind, const nlohmann::json& event) {
  const exhibits::Prompts& prompts = parts_.visitor.venue().exhibition().prompts;
  if (kind == "joined") {
    was_admitted_ = true;
    set_notice("");
    link_->fetch_again();
  } else if (kind == "reload") {
    link_->fetch_again();
  } else if (kind == "dropped") {
    set_notice(prompts("The connection is lost. Trying again…"));
    tell(standing_.notice);
  } else if (kind == "ended") {
    end(event);
  } else if (kind == "question") {
    take_question(event.at("question"));
  } else if (kind == "unshared") {
    tell("warning: visitors do not get your changes to \"" + text_in(event, "exhibit") +
         "\", since its state is too large to share");
  } else if (kind == "results") {
    take_results(event.at("results"));
  }
}

void SharedVisit::take_lead(const std::string& kind, const nlohmann::json& event) {
  Visitor& visitor = parts_.visitor;
  if (kind == "scene" || kind == "goto" || kind == "following") {
    tow_.let_go();
  }
  if (kind == "scene") {
    follow_into(text_in(event, "scene"));
  } else if (kind == "change") {
    take_change(event.at("change").get<exhibits::ExhibitChange>());
  } else if (kind == "goto") {
    visitor.glide(visitor.venue().glide_to(text_in(event, "exhibit")));
  } else if (kind == "glide") {
    if (const exhibits::GlideRequest view = glide_in(event); !tow_.take(view, visitor)) {
      visitor.glide(view);
    }
  } else if (kind == "place") {
    visitor.place({point_in({event.at("x"), event.at("y"), event.at("z")}), event.at("yaw")});
  } else if (kind == "tour" && event.at("tour").is_null()) {
    // One who breaks off keeps the step's words, and can lead themselves from there.
    if (std::exchange(tour_, std::nullopt) && session_.is_following()) {
      parts_.guide.stop();
    }
  } else if (kind == "tour") {
    tour_ = {text_in(event, "tour"), event.at("step").get<std::size_t>() - 1};
  }
}

void SharedVisit::follow_into(const std::string& scene) {
  is_led_away_ = true;
  parts_.visitor.when_prepared(scene, [this, scene] {
    if (std::exchange(is_led_away_, false)) {
      parts_.visitor.enter(scene);
      led_to_ = whereabouts();
    }
  });
}

void SharedVisit::take_change(exhibits::ExhibitChange change) const {
  constexpr double unnoticed_seconds = 1.5;
  exhibits::Venue& venue = parts_.visitor.venue();
  const exhibits::ExhibitState own =
      venue.exhibit(change.exhibit).visitor_state(exhibits::StateTime::present);
  keep_running_clocks(change.values, own, unnoticed_seconds);
  if (change.values != own) {
    exhibits::apply_what_fits(std::move(change),
                              [&venue](const exhibits::ExhibitChange& rest) { venue.apply(rest); });
  }
}

void SharedVisit::take_question(const nlohmann::json& question) {
  if (question.is_null()) {
    standing_.question.reset();
    return;
  }
  // One who returns after a drop is asked the same again, and their answer stands.
  if (!standing_.question || standing_.question->number != question.at("number")) {
    standing_.question = {question.at("number"), question.at("text"), question.at("choices"),
                          text_in(question, "scene"), text_in(question, "exhibit")};
    set_notice("");  // "Saved" would now seem to be about this one
  }
}

void SharedVisit::take_results(const nlohmann::json& results) {
  if (!standing_.question) {
    return;
  }
  Question& question = *standing_.question;
  question.shows_results = !results.is_null();
  question.counts.clear();
  question.points.clear();
  if (question.shows_results) {
    results.at("counts").get_to(question.counts);
    std::ranges::transform(results.at("points"), std::back_inserter(question.points), point_in);
    question.answered =
        std::reduce(question.counts.begin(), question.counts.end(), question.points.size());
  }
}

void SharedVisit::end(const nlohmann::json& event) {
  const exhibits::Prompts& prompts = parts_.visitor.venue().exhibition().prompts;
  const std::map<std::string, std::string> causes{
      {"host_left", prompts("The host has ended the visit.")},
      {"unreachable", prompts("The host cannot be reached.")},
      {"removed", prompts("The presenter has removed you from the visit.")},
      {"left", prompts("You have left the visit.")}};
  const auto cause = causes.find(text_in(event, "reason"));
  standing_.ended = true;
  standing_.question.reset();
  if (!was_admitted_) {
    set_notice(text_in(event, "text"));
    return;
  }
  set_notice((cause != causes.end() ? cause->second : text_in(event, "text") + '.') + ' ' +
             prompts("You can go on by yourself."));
  tell(standing_.notice);
}

}  // namespace vitrine::shell
