#include "shell/together/room_bar.hpp"

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "shell/together/invitation.hpp"
#include "shell/together/question_face.hpp"
#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {

RoomBar::RoomBar(SharedVisit& visit, Bar& bar, const Visitor& visitor,
                 const exhibits::Typesetter& typesetter)
    : visit_(visit), bar_(bar), visitor_(visitor), typesetter_(typesetter) {
  bar_.receive(*this);
}

const exhibits::Prompts& RoomBar::prompts() const {
  return visitor_.venue().exhibition().prompts;
}

void RoomBar::open(Page page) {
  page_ = page;
  first_name_ = 0;
  chosen_name_.clear();
  bar_.open_guest_sheet();
  ++changes_;
}

void RoomBar::close(Page page) {
  if (shows(page)) {
    bar_.close_sheet();
  }
}

void RoomBar::update() {
  if (shown_ != visit_.standing()) {
    shown_ = visit_.standing();
    ++changes_;
  }
  if (shown_.ended && bar_.has_guest_sheet()) {
    bar_.close_sheet();
  }
}

void RoomBar::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const room::Refusal& refusal) {
    visit_.set_notice(refusal.what());
  } catch (const exhibits::CommandError& error) {
    visit_.set_notice(error.what());
  }
}

BarKey RoomBar::key(std::string name, std::string label, std::function<void()> action,
                    bool selected) {
  BarKey made = bar_.key(std::move(name), std::move(label), [this, action = std::move(action)] {
    attempt(action);
    ++changes_;
  });
  made.selected = selected;
  return made;
}

QuestionForm::Ask RoomBar::asking() {
  return [this](const std::string& text, const std::vector<std::string>& choices) {
    attempt([&] {
      visit_.ask(text, choices);
      form_.clear();
      close(Page::question);
    });
  };
}

void RoomBar::type(const Keystroke& stroke) {
  if (stroke.key == Key::escape) {
    close(Page::question);
  } else if (form_.type(stroke)) {
    form_.submit(prompts(), asking());
  }
}

void RoomBar::add_presenter_keys(std::vector<BarKey>& keys) {
  const exhibits::Prompts& prompts = this->prompts();
  if (!shown_.question) {
    if (!visit_.invitation().empty()) {
      keys.push_back(key(
          "invite", prompts("Invite"), [this] { toggle(Page::invitation); },
          shows(Page::invitation)));
    }
    keys.push_back(key(
        "visitors", prompts("Here now: {count}", shown_.present),
        [this] { toggle(Page::visitors); }, shows(Page::visitors)));
  }
  keys.push_back(key("gather", prompts("Gather everyone"), [this] { visit_.gather(); }));
  keys.push_back(key("free", prompts("Let them explore"), [this] { visit_.session().set_free(); }));
  if (!shown_.question) {
    keys.push_back(
        key("ask", prompts("Ask"), [this] { toggle(Page::question); }, shows(Page::question)));
    return;
  }
  if (shown_.question->shows_results) {
    keys.push_back(key("save", prompts("Save answers"), [this] {
      visit_.set_notice(this->prompts()("Saved {file}", config::utf8(visit_.save_answers())));
    }));
  } else {
    keys.push_back(
        key("answers", prompts("Show answers"), [this] { visit_.session().show_answers(); }, true));
  }
  keys.push_back(
      key("end_question", prompts("End question"), [this] { visit_.session().end_question(); }));
}

void RoomBar::add_follow_key(std::vector<BarKey>& keys) {
  const exhibits::Prompts& prompts = this->prompts();
  if (shown_.invited) {
    keys.push_back(
        key("follow", prompts("Go to the presenter"), [this] { visit_.follow(true); }, true));
    keys.push_back(key("free", prompts("Not now"), [this] { visit_.follow(false); }));
  } else if (shown_.following) {
    keys.push_back(key("free", prompts("Following"), [this] { visit_.follow(false); }));
  } else {
    keys.push_back(key("follow", prompts("Follow"), [this] { visit_.follow(true); }, true));
  }
}

void RoomBar::add_question(StripWords& words, const Question& question, float room) {
  const exhibits::Prompts& prompts = this->prompts();
  words = {.heading = shown_.presenter || question.shows_results
                          ? prompts("Answers so far: {count}", question.answered)
                          : prompts("Question"),
           .text = question.text,
           .fills_width = true};
  if (question.choices.empty()) {
    if (!shown_.presenter && !question.shows_results) {
      words.subtitle = question.own_point ? prompts("Your answer is in. You can still change it.")
                                          : prompts("Tap or click the place on the piece.");
    }
  } else if (question.shows_results) {
    add_result_bars(words, question, room, typesetter_);
  } else {
    std::vector<BarKey> keys;
    for (const std::string& label : question.choices) {
      const std::size_t choice = keys.size() + 1;
      const auto answer = [this, choice] {
        if (!shown_.presenter) {
          visit_.answer(choice);
        }
      };
      keys.push_back(
          key(fmt::format("answer={}", choice), label, answer, question.own_choice == choice));
    }
    add_choice_keys(words, std::move(keys), room, typesetter_);
  }
}

void RoomBar::add_to_strip(StripWords& words, float room) {
  if (shown_.connected && shown_.following) {  // the tour is the presenter's to lead
    std::erase_if(words.keys, [](const BarKey& own) { return own.name != "language"; });
    words.extra_key.reset();
  }
  if (shown_.connected && shown_.question) {
    add_question(words, *shown_.question, room);
  }
  if (!shown_.notice.empty()) {
    words.fills_width = true;
    words.subtitle = as_plain_words(shown_.notice);
    if (words.heading.empty()) {
      words.heading = prompts()("Shared visit");
    }
    words.keys.push_back(key("dismiss", prompts()("Done"), [this] { visit_.set_notice(""); }));
  }
  if (shown_.connected && shown_.presenter) {
    add_presenter_keys(words.keys);
  } else if (shown_.connected) {
    add_follow_key(words.keys);
  }
}

std::unique_ptr<Board> RoomBar::make_sheet(const BoardStock& stock, const BarKey& close) {
  if (page_ == Page::invitation) {
    return make_invitation(stock, prompts(), close, visit_.invitation(), shown_.present,
                           visitor_.in_headset());
  }
  if (page_ == Page::question) {
    return form_.make(stock, prompts(), close, visitor_.venue().focus().has_value(), asking());
  }
  return make_visitors_sheet(stock, close);
}

}  // namespace vitrine::shell
