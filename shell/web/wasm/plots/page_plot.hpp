#pragma once

#include <deque>

#include "exhibits/scene/viewer.hpp"
#include "exhibits/surface/surface_exhibit.hpp"
#include "shell/web/wasm/plots/picture_writer.hpp"

namespace vitrine::web {

/// Jobs for one thread, which wait until they are asked for.
class WaitingJobs final : public exhibits::JobSystem {
 public:
  void submit(exhibits::JobPriority priority, std::function<void()> job) override;
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override;

  /// Runs the next one, and says whether there was any.
  bool run_next(bool slow);
  bool has_slow() const { return !slow_.empty(); }

 private:
  std::deque<std::function<void()>> quick_;
  std::deque<std::function<void()>> slow_;
};

/// One of the program's plots, in a scene of its own. The JSON is that of src/plots/messages.ts.
class PagePlot {
 public:
  PagePlot(const nlohmann::json& opening, const exhibits::Typesetter& typesetter);

  /// Carries out a `Turn`, draws, and gives the `Report`.
  nlohmann::json take_turn(const nlohmann::json& turn);

 private:
  /// Throws CommandError.
  nlohmann::json carry_out(const nlohmann::json& action);
  void use_control(const std::string& verb, const nlohmann::json& action);
  void finish_jobs(bool slow_ones_too);
  void show_to(const nlohmann::json& sight);

  exhibits::SceneTree tree_;
  std::shared_ptr<WaitingJobs> jobs_ = std::make_shared<WaitingJobs>();
  exhibits::Workers workers_{jobs_};
  config::Diagnostics diagnostics_;
  exhibits::Site site_;
  exhibits::Node standing_;  // its root
  glm::mat4 heading_{1};     // of a figure, as it stands
  std::unique_ptr<exhibits::SurfaceExhibit> plot_;
  PictureWriter writer_;
  glm::vec3 eye_{0};
  bool focused_ = false;
  nlohmann::json panel_;  // as it was last reported
};

}  // namespace vitrine::web
