// When an edit is worked out: at once, or on a worker while frames go on.
#include <utility>

#include "shell/editing/edits_in_hand.hpp"
#include "shell/reload/live_exhibition.hpp"

namespace vitrine::shell {

void EditsInHand::make(const std::string& name,
                       const std::function<void(exhibits::Edit&)>& change) {
  if (!in_background_) {
    take_up(work_out(files_, name, change));
    return;
  }
  making_.emplace(*parts_.exhibition.venue().jobs(), exhibits::JobPriority::interactive,
                  [this, files = files_, name, change] { return work_out(files, name, change); });
}

void EditsInHand::in_background(const std::function<void()>& edit) {
  in_background_ = parts_.exhibition.prepares_in_background();
  try {
    edit();
  } catch (...) {
    in_background_ = false;
    throw;
  }
  in_background_ = false;
}

void EditsInHand::advance() {
  if (making_ && making_->ready()) {
    made_ = std::exchange(making_, std::nullopt).value().get();
  }
  if (made_ && parts_.exhibition.prepare(made_->revision)) {
    finish();
  }
}

void EditsInHand::finish() {
  if (auto making = std::exchange(making_, std::nullopt)) {
    take_up(making->get());
  } else if (auto made = std::exchange(made_, std::nullopt)) {
    take_up(*std::move(made));
  }
}

void EditsInHand::take_up(Made made) {
  if (made.step.is_empty()) {
    files_ = std::move(made.files);
    return;
  }
  put_on_show(std::move(made.files), std::move(made.revision));
  record(std::move(made.step));
}

}  // namespace vitrine::shell
