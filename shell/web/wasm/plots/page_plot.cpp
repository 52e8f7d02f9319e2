#include "shell/web/wasm/plots/page_plot.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/scene/figure.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/surface/surface_spec_json.hpp"
#include "exhibits/venue/figure_view.hpp"
#include "shell/web/wasm/plots/page_markdown.hpp"
#include "shell/web/wasm/plots/panel_json.hpp"

namespace vitrine::exhibits {

// A browser has no files, and publishes nothing.
void SurfaceExhibit::export_mesh(const std::filesystem::path& file) const {
  Exhibit::export_mesh(file);
}

void SurfaceExhibit::publish(Publication& /*publication*/) const {}

}  // namespace vitrine::exhibits

namespace vitrine::web {
namespace {

using namespace exhibits;
using nlohmann::json;

glm::dvec3 vector_from(const json& list) {
  return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

glm::mat4 matrix_from(const json& list) {
  return glm::make_mat4(list.get<std::array<float, 16>>().data());
}

/// The page lists the names in the order of the enumeration.
template <typename Enum>
Enum enum_from(const json& number) {
  return static_cast<Enum>(number.get<int>());
}

pointers::PointerEvent event_from(const json& action) {
  const pointers::Ray ray{vector_from(action.at("origin")), vector_from(action.at("direction"))};
  return {.action = enum_from<pointers::PointerAction>(action.at("action")),
          .pointer = action.at("pointer"),
          .hit = pointers::Hit{action.at("target"), action.at("distance"),
                               vector_from(action.at("point"))},
          .ray = ray};
}

}  // namespace

void WaitingJobs::submit(JobPriority priority, std::function<void()> job) {
  (priority == JobPriority::interactive ? quick_ : slow_).push_back(std::move(job));
}

void WaitingJobs::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  inline_jobs().for_each(count, task);
}

bool WaitingJobs::run_next(bool slow) {
  std::deque<std::function<void()>>& waiting = slow ? slow_ : quick_;
  if (waiting.empty()) {
    return false;
  }
  const std::function<void()> job = std::move(waiting.front());
  waiting.pop_front();
  job();
  return true;
}

PagePlot::PagePlot(const json& opening, const Typesetter& typesetter)
    : site_{tree_,
            typesetter,
            workers_,
            diagnostics_,
            enum_from<Surround>(opening.at("surround")),
            opening.at("id")} {
  const json& viewpoint = opening.at("viewpoint");
  const json& spot = viewpoint.at("spot");
  site_.viewpoint = {{spot.at(0).get<double>(), spot.at(1).get<double>()},
                     vector_from(viewpoint.at("target"))};
  site_.root = tree_.spawn_root({.transform = matrix_from(opening.at("placement")),
                                 .touch = Touch::piece,
                                 .to_key_light = vector_from(opening.at("toKeyLight"))});
  use_parsed_markdown(opening.at("plot").at("markdown"));
  Prompts prompts(opening.at("prompts").get<Prompts::ByEnglish>(), false);
  plot_ = build_surface(site_, std::make_shared<const SurfaceSpec>(spec_from_json(
                                   opening.at("plot").at("spec"), std::move(prompts))));
  standing_ = tree_[site_.root];
  if (site_.figure) {
    heading_ = tree_[site_.figure->heading].transform;
  }
  jobs_->run_next(true);  // the first drawing counts as a load
  finish_jobs(false);
}

json PagePlot::take_turn(const json& turn) {
  const json& sight = turn.at("sight");
  eye_ = vector_from(sight.at("eye"));
  if (focused_ != sight.at("focused")) {
    focused_ = !focused_;
    plot_->on_focus(focused_);
  }
  json report{{"results", json::array()}};
  for (const json& action : turn.at("actions")) {
    try {
      report["results"].push_back({{"value", carry_out(action)}});
    } catch (const CommandError& error) {
      report["results"].push_back({{"error", error.what()}});
    }
  }
  // The page has no keys for the field in the world, so it offers its own.
  if (plot_->wants_keyboard() && !plot_->state().shows_keypad && !sight.at("inHeadset")) {
    plot_->on_key(EditKey::escape);
    report["wantsTyping"] = true;
  }
  finish_jobs(false);
  show_to(sight);
  report["picture"] = writer_.write(
      tree_, eye_, sight.at("pagePanel") && !site_.figure ? site_.labels : std::vector<NodeId>());
  if (!report["picture"].is_null()) {
    const glm::mat4 root = tree_.world_from(site_.root) * plot_->piece_turn();
    report["picture"]["root"] = std::vector(glm::value_ptr(root), glm::value_ptr(root) + 16);
  }
  report["state"] = plot_->visitor_state(StateTime::settled);
  report["changing"] = plot_->is_changing();
  report["flowing"] = plot_->nodes().has_particles();
  report["rough"] = jobs_->has_slow();
  if (focused_) {
    json panel = panel_json(*plot_, enum_from<Theme>(sight.at("theme")));
    if (panel != panel_) {
      report["panel"] = panel_ = std::move(panel);
    }
  }
  return report;
}

json PagePlot::carry_out(const json& action) {
  const std::string verb = action.at("do");
  json reply;
  if (verb == "wait") {
    plot_->update({action.at("seconds"), eye_});
  } else if (verb == "apply") {
    check_shape(action.at("values"));
    deliver_change(*plot_, {site_.id, action.at("values"), action.value("fromStart", false),
                            action.value("seconds", 0.0), action.value("nearest", false)});
  } else if (verb == "refine") {
    finish_jobs(true);
  } else if (verb == "inspect") {
    finish_jobs(true);
    plot_->inspect(reply);
  } else if (verb == "point") {
    plot_->on_pointer(event_from(action));
  } else {
    use_control(verb, action);
    plot_->on_key(EditKey::escape);  // the page's own field has the keyboard
  }
  return reply;
}

void PagePlot::use_control(const std::string& verb, const json& action) {
  if (verb == "choose") {
    plot_->choose(plot_->lesson().entries().at(action.at("index")).choice);
  } else if (verb == "type") {
    plot_->type_whole(action.at("text").get<std::string>());
  } else if (verb == "act") {
    plot_->act({enum_from<PanelAction::Kind>(action.at("kind")), action.at("name")});
  } else if (const auto slider =
                 plot_->controls().sliders().find(action.at("name").get<std::string>());
             slider != plot_->controls().sliders().end()) {
    // A knob that is held rests at round values. A key would never get it away from one.
    const SliderScale& scale = slider->second->scale();
    const double value = action.at("value");
    ExhibitChange change = param_change(
        site_.id, slider->first,
        action.at("held") ? scale.value_at((value - scale.min) / (scale.max - scale.min)) : value);
    change.nearest = true;
    plot_->apply_change(change);
  }
}

void PagePlot::finish_jobs(bool slow_ones_too) {
  do {
    workers_.finish();
  } while (jobs_->run_next(false) || (slow_ones_too && jobs_->run_next(true)));
}

void PagePlot::show_to(const json& sight) {
  tree_[site_.root] = standing_;
  if (const std::shared_ptr<Figure>& figure = site_.figure) {
    figure->pixel = 0;
    tree_[figure->heading].transform = heading_;
    tree_[figure->heading].tint.a = sight.at("pageEquation") ? 0 : 1;
    for (const FigurePanel& panel : figure->panels) {
      tree_[panel.node].transform = panel.standing;
      tree_[panel.node].visible = focused_ && !sight.contains("screen");
    }
  } else {
    plot_->nodes().set_label_pixel(sight.at("pagePanel") ? sight.at("pixel").get<float>() : 0);
  }
  if (site_.figure && sight.contains("screen")) {
    const json& screen = sight.at("screen");
    const glm::vec2 half(screen.at("right").get<float>(), screen.at("up").get<float>());
    const Viewer viewer{.view = {matrix_from(screen.at("worldFromEye")), -half.x, half.x, -half.y,
                                 half.y, screen.at("near")},
                        .text_scale = screen.at("textScale")};
    const glm::vec2 margin(dock_gap);
    fit_to_screen(site_, standing_.transform, viewer,
                  {margin, ScreenPlane(viewer).size() - 2.0F * margin}, false);
  }
  plot_->update({0, eye_});
}

}  // namespace vitrine::web
