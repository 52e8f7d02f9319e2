// What a visitor or a presenter does on purpose, by a key, a button or a command.
#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "shell/room/answers_csv.hpp"
#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {
namespace {

std::string table_of(const room::Session& session) {
  const nlohmann::json answers = session.answers();
  return room::answers_csv(answers.value("question", session.status().at("question")), answers);
}

}  // namespace

using exhibits::CommandError;

void SharedVisit::follow(bool on) {
  session_.follow(on);
  led_to_ = whereabouts();
}

void SharedVisit::gather() {
  present();
  session_.gather();
}

void SharedVisit::ask(std::string_view text, const std::vector<std::string>& choices) {
  const std::optional<std::string>& focus = parts_.visitor.venue().focus();
  if (session_.is_presenter() && choices.empty() && !focus) {
    throw CommandError(
        parts_.visitor.venue().exhibition().prompts("Go to a piece first, or give some choices."));
  }
  present();
  session_.ask(text, choices, focus.value_or(""));
}

void SharedVisit::answer(std::size_t choice) {
  session_.answer(choice);
  if (standing_.question) {
    standing_.question->own_choice = choice;
  }
}

void SharedVisit::answer(const glm::dvec3& point) {
  session_.answer(point);
  if (standing_.question) {
    standing_.question->own_point = point;
  }
}

void SharedVisit::save_answers(const std::filesystem::path& file) const {
  if (const std::error_code error = config::write_atomically(file, table_of(session_))) {
    throw CommandError(fmt::format("cannot write {}: {}", config::utf8(file), error.message()));
  }
}

std::filesystem::path SharedVisit::save_answers() const {
  const std::string text = table_of(session_);
  for (int number = 1;; ++number) {
    const std::filesystem::path file = config::path_of(fmt::format("answers-{:03}.csv", number));
    std::error_code error = config::write_new_file(file, text);
    if (!error) {
      return std::filesystem::absolute(file, error);
    }
    if (error != std::errc::file_exists) {
      throw CommandError(fmt::format("cannot write {}: {}", config::utf8(file), error.message()));
    }
  }
}

void SharedVisit::leave() {
  if (link_->is_host()) {
    throw CommandError("the host cannot leave; `quit` ends the visit for everyone");
  }
  session_.leave();
}

void SharedVisit::take_keys(const Input& input) {
  if (!standing_.connected) {
    return;
  }
  for (const Action action : input.intent.begun) {
    if (action == Action::invite && !invitation().empty()) {
      room_bar_.toggle(RoomBar::Page::invitation);
    } else if (action == Action::follow) {
      room_bar_.attempt([this] {
        standing_.presenter ? gather() : follow(standing_.invited || !standing_.following);
      });
    }
  }
  const std::optional<Question>& question = standing_.question;
  if (!question || question->shows_results || standing_.presenter) {
    return;
  }
  constexpr std::size_t key_before_1 = 29;  // in USB's numbering
  constexpr std::size_t digits = 9;
  for (const Keystroke& stroke : input.keyboard.strokes) {
    const std::size_t choice =
        stroke.key ? static_cast<std::size_t>(*stroke.key) - key_before_1 : 0;
    if (!stroke.repeat && choice >= 1 && choice <= std::min(digits, question->choices.size())) {
      room_bar_.attempt([&] { answer(choice); });
    }
  }
}

}  // namespace vitrine::shell
