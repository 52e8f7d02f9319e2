#include "shell/web/wasm/room/attendance.hpp"

#include "shell/room/answers_csv.hpp"
#include "shell/web/wasm/camera/requests.hpp"

namespace vitrine::web {
namespace {

template <typename Items>
Json stretch_of(const Items& items) {
  return {reinterpret_cast<std::uintptr_t>(items.data()), items.size() * sizeof(items[0])};
}

room::Hands hands_of(const Json& rays) {
  room::Hands hands;
  for (std::size_t side = 0; side < hands.size(); ++side) {
    if (const Json& ray = rays.at(side); !ray.is_null()) {
      hands[side] = camera::looking_at(triple_of(ray.at("from")), triple_of(ray.at("to")));
    }
  }
  return hands;
}

std::optional<room::Beam> beam_of(const Json& beam) {
  if (beam.is_null()) {
    return std::nullopt;
  }
  return room::Beam{triple_of(beam.at("from")), triple_of(beam.at("to")), beam.at("exhibit")};
}

/// In the order of the attributes of src/room/scene/figures.ts.
void write_figure(const room::Figure& figure, std::vector<float>& numbers) {
  const auto add = [&numbers](const glm::dvec3& three, double fourth) {
    const glm::vec4 four(three, fourth);
    numbers.insert(numbers.end(), {four.x, four.y, four.z, four.w});
  };
  const room::Posture& posture = figure.posture;
  const bool stands = posture.stance != room::Stance::orbit;
  add(posture.head.position, figure.opacity);
  add({posture.head.yaw, posture.head.pitch, stands ? posture.head.position.y - posture.floor : 0},
      figure.presenter ? -1 : figure.id);
  for (const std::optional<camera::Pose>& hand : posture.hands) {
    add(hand ? hand->position : glm::dvec3(0), hand ? 1 : 0);
    add(hand ? glm::dvec3(hand->yaw, hand->pitch, 0) : glm::dvec3(0), 0);
  }
}

}  // namespace

Json Attendance::reply_to(const Json& request) {
  Json reply{{"value", value_of(request.at("room"), request)}, {"outgoing", Json::array()}};
  outgoing_ = session_.take_outgoing();
  for (const std::string& message : outgoing_) {
    reply["outgoing"].push_back(stretch_of(message));
  }
  return reply;
}

Json Attendance::value_of(const std::string& what, const Json& request) {
  if (what == "advance") {
    return advance(request);
  }
  if (what == "figures") {
    return figures(request.at("pieces"));
  }
  if (what == "reserve") {
    incoming_.resize(request.at("size"));
    return stretch_of(incoming_);
  }
  if (what == "status" || what == "roster") {
    return what == "status" ? session_.status() : session_.roster();
  }
  if (what == "answers") {
    return session_.answers();
  }
  if (what == "count") {
    return session_.answers().at("answers").size();
  }
  if (what == "csv") {
    const Json answers = session_.answers();
    return room::answers_csv(answers.value("question", session_.status().at("question")), answers);
  }
  carry_out(what, request);
  return nullptr;
}

void Attendance::carry_out(const std::string& what, const Json& request) {
  if (what == "receive") {
    session_.receive(incoming_);
  } else if (what == "connected") {
    session_.connected();
  } else if (what == "disconnected") {
    session_.disconnected();
  } else if (what == "leave") {
    session_.leave();
  } else if (what == "rename") {
    session_.rename(request.at("name").get<std::string>());
  } else if (what == "follow") {
    session_.follow(request.at("on"));
  } else if (what == "choose") {
    session_.answer(request.at("choice").get<std::size_t>());
  } else if (what == "point") {
    session_.answer(triple_of(request.at("point")));
  } else if (what == "present") {
    session_.present(with_exact_view(request.at("state")));
  } else if (what == "gather") {
    session_.gather();
  } else if (what == "free") {
    session_.set_free();
  } else if (what == "ask") {
    session_.ask(request.at("text").get<std::string>(), request.at("choices"),
                 request.at("exhibit").get<std::string>());
  } else if (what == "show") {
    session_.show_answers();
  } else if (what == "end") {
    session_.end_question();
  } else if (what == "remove") {
    session_.remove(request.at("name").get<std::string>());
  } else if (what == "lock") {
    session_.lock(request.at("on"));
  }
}

Json Attendance::advance(const Json& frame) {
  shell::Mode& mode = walker_.mode();
  const std::string scene = frame.at("scene");
  session_.advance(frame.at("seconds"), {scene, mode.pose(), mode.body(), mode.walker(),
                                         hands_of(frame.at("hands")), beam_of(frame.at("beam"))});
  return {{"dial", session_.take_dial()}, {"events", session_.take_events()}};
}

Json Attendance::figures(const Json& pieces) {
  std::vector<room::Piece> spheres;
  for (const Json& piece : pieces) {
    spheres.push_back({triple_of(piece), piece.at(3)});
  }
  const camera::Pose eye = walker_.mode().pose();
  std::vector<room::Figure> all = session_.figures(eye, spheres);
  // The farthest first, as blending needs.
  std::ranges::sort(all, std::ranges::greater(), [&eye](const room::Figure& figure) {
    return glm::distance(figure.posture.head.position, eye.position);
  });
  Json crowd{{"names", Json::array()}, {"beam", nullptr}};
  figure_numbers_.clear();
  for (const room::Figure& figure : all) {
    if (figure.opacity > 0) {
      write_figure(figure, figure_numbers_);
    }
    if (figure.name_opacity > 0) {
      crowd["names"].push_back({{"name", figure.name},
                                {"head", numbers_of(figure.posture.head.position)},
                                {"opacity", figure.name_opacity}});
    }
    if (const std::optional<room::Beam>& beam = figure.posture.pointer) {
      crowd["beam"] = {{"from", numbers_of(beam->from)},
                       {"to", numbers_of(beam->to)},
                       {"exhibit", beam->exhibit}};
    }
  }
  crowd["figures"] = stretch_of(figure_numbers_);
  return crowd;
}

// The program's `state` has these of the view, which the page's has no use for.
Json Attendance::with_exact_view(Json state) const {
  Json& pose = state["pose"];
  if (const std::optional<double> distance = walker_.mode().orbit_distance()) {
    pose["distance"] = *distance;
  }
  if (walker_.mode().gliding()) {
    const exhibits::GlideRequest& glide = walker_.latest_glide();
    pose["glide"] = {{"spot", {glide.viewpoint.spot.x, glide.viewpoint.spot.y}},
                     {"target", numbers_of(glide.viewpoint.target)},
                     {"raised_eye", glide.raised_eye ? numbers_of(*glide.raised_eye) : Json()}};
  }
  return state;
}

}  // namespace vitrine::web
