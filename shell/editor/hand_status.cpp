// What the toolbar says of a drag, and of the place of the piece that is selected.
#include <array>

#include <fmt/format.h>

#include "exhibits/text/markdown.hpp"
#include "shell/editor/hand.hpp"

namespace vitrine::shell {
namespace {

std::string centimetres(float metres) {
  return fmt::format("{:.0f} cm", metres * 100);
}

std::string words_for(const exhibits::Objection& objection, const EditorDesk& desk) {
  const exhibits::Prompts& prompts = desk.prompts();
  if (objection.kind == exhibits::Objection::Kind::overlaps_exhibit) {
    const exhibits::ExhibitSpec& other = desk.visitor.venue().scene().exhibits.at(objection.other);
    const std::string title = exhibits::without_markdown(other.caption.title);
    constexpr std::size_t most_letters = 30;
    return prompts("It overlaps “{title}”, or that piece's label.",
                   exhibits::characters_of(title.empty() ? other.id : title, 0, most_letters));
  }
  return objection.kind == exhibits::Objection::Kind::overlaps_fixture
             ? prompts("It overlaps a wall, a sign or the furniture.")
             : prompts("It blocks the way, or visitors cannot get to it.");
}

std::string words_for(const Drag& drag, const exhibits::Prompts& prompts) {
  const exhibits::Proposal& proposal = drag.proposal();
  if (drag.kind() == Drag::Kind::resize) {
    return prompts("Height") + ' ' + centimetres(drag.height());
  }
  if (drag.kind() == Drag::Kind::turn) {
    return fmt::format("{:.0f}°", glm::degrees(camera::wrap_angle(proposal.berth.placement.yaw)));
  }
  constexpr std::array names{"On the eye line", "In the middle", "In line with a neighbour",
                             "Even gaps"};
  std::string words = proposal.elevation
                          ? prompts("Centred at") + ' ' + centimetres(*proposal.elevation)
                          : prompts("On the floor");
  for (const exhibits::GuideLine& guide : proposal.guides) {
    const std::string name = prompts(names.at(static_cast<std::size_t>(guide.kind)));
    words += words.ends_with(name) ? "" : "  ·  " + name;
  }
  return words;
}

}  // namespace

FormRow EditingHand::status() const {
  if (const auto& objection = drag_ ? drag_->objection() : objection_) {
    return {.paragraph = words_for(*objection, desk_), .urgent = true};
  }
  return {.paragraph = drag_ ? words_for(*drag_, desk_.prompts()) : ""};
}

}  // namespace vitrine::shell
