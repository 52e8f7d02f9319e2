#include "exhibits/kinds/media/document.hpp"

#include <nlohmann/json.hpp>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/kinds/hung_size.hpp"
#include "exhibits/kinds/media/document_exhibit.hpp"
#include "exhibits/kinds/picture_check.hpp"

namespace vitrine::exhibits {
namespace {

/// Any number will do for a file that cannot be read, which has been reported.
std::optional<int> read_page(const config::Value& key, const DocumentSpec& spec) {
  const std::optional<int> page = key.integer({1, 1.0 * spec.pages.content.value_or(1'000'000)});
  return page ? std::optional(std::min(*page, spec.page_count())) : std::nullopt;
}

class DocumentBlueprint final : public Blueprint {
 public:
  explicit DocumentBlueprint(DocumentSpec spec) : spec_(std::move(spec)) {}

  Space space(const Surroundings& surroundings) const override {
    return hung(surroundings).space();
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<DocumentExhibit>(site, spec_, hung(surroundings));
  }

  ExhibitState state_after_step(const config::Table& step,
                                const ExhibitState& before) const override {
    const std::optional<int> page = read_page(step["page"], spec_);
    return page ? ExhibitState{{"params", {{"page", *page}}}} : before;
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    const Basics& basics = spec_.basics;
    hung(surroundings).check(surroundings.typesetter, diagnostics);
    report_on_file(basics, config::Severity::error, spec_.pages.message, diagnostics);
    if (!spec_.pages.content) {
      return 0;
    }
    return check_picture(basics, diagnostics, [&](int side) {
      if (spec_.page_count() != spec_.first_page) {
        load_page(basics.file, spec_.page_count() - 1, Grade::coarsest);
      }
      return load_page(basics.file, spec_.first_page - 1, side);
    });
  }

 private:
  HungPiece hung(const Surroundings& surroundings) const {
    return {spec_.basics, spec_.size, surroundings.surround,
            spec_.page_count() > 1 ? ControlBoard::Layout{spec_.size}.size() : glm::vec2(0)};
  }

  DocumentSpec spec_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_document(const config::Table& table, Basics& basics) {
  constexpr float usual_area = 0.5F;
  basics.frame = {Moulding::none};
  read_hanging(table, basics);
  const auto facts = attempt(basics, [&] { return picture_facts(basics.file); });
  DocumentSpec spec{basics, {.cause = facts.cause, .message = facts.message}};
  std::optional<double> aspect;
  if (facts.content) {
    spec.pages.content = facts.content->pages;
    aspect = facts.content->aspect;
  }
  spec.size = read_hung_size(table, aspect, usual_area);
  spec.first_page = read_page(table["page"], spec).value_or(1);
  return std::make_shared<DocumentBlueprint>(std::move(spec));
}

}  // namespace vitrine::exhibits
