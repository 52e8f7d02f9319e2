// How a visit becomes part of a shared one.
#include "shell/together/shared_visit.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

void Visit::share(std::unique_ptr<RoomLink> link, const exhibits::Typesetter& typesetter,
                  const Options& options) {
  const bool is_host = link->is_host();
  shared_ = std::make_shared<SharedVisit>(
      SharedVisit::Parts{visitor_, guide_, bar_, pointing_.router(), typesetter,
                         std::bind_front(&Visit::state, this)},
      std::move(link), options.name, !is_host || !options.headless || in_headset());
  if (!is_host) {
    edits_.forbid("only the host of a shared visit can edit its exhibition");
  }
  layers_.insert(shared_->layer(), reader_);
  if (is_host && !options.headless && !in_headset()) {
    shared_->room_bar().open(RoomBar::Page::invitation);
  }
}

void Visit::break_off() {
  if (shared_) {
    shared_->break_off();
  }
}

}  // namespace vitrine::shell
