#pragma once

#include "shell/bar/bar.hpp"
#include "shell/bar/guest.hpp"
#include "shell/together/question.hpp"
#include "shell/together/question_form.hpp"

namespace vitrine::shell {

class SharedVisit;

/// How the shared visit stands, as far as the bar shows it.
struct Standing {
  bool connected = false;
  bool ended = false;
  bool presenter = false;
  bool following = false;
  bool invited = false;  // a headset's wearer is asked whether to go to the presenter
  bool locked = false;
  std::size_t present = 0;  // others
  std::optional<Question> question;
  std::string notice;

  bool operator==(const Standing&) const = default;
};

/// The shared visit's words and keys in the bar, and its sheets.
class RoomBar final : public BarGuest {
 public:
  enum class Page { invitation, question, visitors };

  /// The references must outlive it.
  RoomBar(SharedVisit& visit, Bar& bar, const Visitor& visitor,
          const exhibits::Typesetter& typesetter);

  void open(Page page);
  void close(Page page);
  void toggle(Page page) { shows(page) ? close(page) : open(page); }
  bool shows(Page page) const { return bar_.has_guest_sheet() && page_ == page; }
  /// For the page of the question.
  void type(const Keystroke& stroke);
  /// A refusal becomes a notice.
  void attempt(const std::function<void()>& action);
  /// Once a frame.
  void update();

  unsigned changes() const override { return changes_ + form_.changes(); }
  void add_to_strip(StripWords& words, float room) override;
  std::unique_ptr<Board> make_sheet(const BoardStock& stock, const BarKey& close) override;

 private:
  const exhibits::Prompts& prompts() const;
  BarKey key(std::string name, std::string label, std::function<void()> action,
             bool selected = false);
  QuestionForm::Ask asking();
  void add_presenter_keys(std::vector<BarKey>& keys);
  void add_follow_key(std::vector<BarKey>& keys);
  void add_question(StripWords& words, const Question& question, float room);
  // visitors_sheet.cpp
  std::unique_ptr<Board> make_visitors_sheet(const BoardStock& stock, const BarKey& close);

  SharedVisit& visit_;
  Bar& bar_;
  const Visitor& visitor_;
  const exhibits::Typesetter& typesetter_;
  Standing shown_;
  std::optional<Page> page_;
  QuestionForm form_;
  std::size_t first_name_ = 0;  // of the page of visitors
  std::string chosen_name_;
  unsigned changes_ = 1;
};

}  // namespace vitrine::shell
