#include <cmath>

#include "config/text_file.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/plan/chunks/chunk_recipe.hpp"
#include "exhibits/plan/placing/plan_faults.hpp"
#include "exhibits/reading/plan_keys.hpp"
#include "exhibits/venue/arrangement.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::fuzz {
namespace {

/// Whether it might name a file outside its scratch folder.
bool has_paths(std::string_view bytes) {
  return bytes.find_first_of("/\\") != std::string_view::npos;
}

void require_within(const config::SourcePlace& place, std::string_view bytes) {
  const auto lines = 1 + std::ranges::count(bytes, '\n') + std::ranges::count(bytes, '\r');
  require(place.line >= 0 && place.line <= lines + 1 && place.column >= 0,
          "a place is in the file");
}

void require_well_reported(const config::Diagnostics& diagnostics, std::string_view bytes) {
  for (const config::Diagnostic& diagnostic : diagnostics.all()) {
    require_within(diagnostic.place, bytes);
    require(to_string(diagnostic).find('\n') == std::string::npos, "a problem takes one line");
  }
}

void lay_out(const exhibits::Exhibition& exhibition, config::Diagnostics& diagnostics) {
  static const exhibits::Typesetter typesetter;
  const auto arranged = arrange(exhibition, exhibition.scenes.front(), typesetter, diagnostics);
  require(std::isfinite(glm::length(arranged.layout.opening.start.position)), "there is a start");
  if (arranged.building) {
    find_plan_faults(*arranged.building, arranged.brief, arranged.layout);
    using enum exhibits::LayerKind;
    for (const auto layer : {floor, walls, ceiling, furniture, props}) {
      chunk_recipe(*arranged.building, layer, {0, 0});
    }
  }
}

}  // namespace

void plan(std::string_view bytes) {
  static const tests::ScratchFolder folder;
  config::Diagnostics diagnostics;
  if (has_paths(bytes)) {
    if (const auto table = config::Table::parse(config::decode_text(bytes), "plan", diagnostics)) {
      exhibits::read_floor_plan(*table);
      table->report_unused();
    }
  } else if (const auto exhibition =
                 exhibits::read_exhibition(folder.write("plan.toml", bytes), diagnostics)) {
    lay_out(*exhibition, diagnostics);
  } else {
    require(diagnostics.has_errors(), "a refusal has a reason");
  }
  require_well_reported(diagnostics, bytes);
}

void captions(std::string_view bytes) {
  static const tests::ScratchFolder folder;
  static const std::vector<std::filesystem::path> files{"a.png", "A.glb", "été.jpg", "in/b.png"};
  exhibits::Captions read;
  try {
    read = exhibits::read_caption_sheet(folder.write("captions.csv", bytes));
  } catch (const exhibits::AssetError&) {
    return;
  }
  for (const exhibits::CaptionRow& row : read.rows) {
    require_within(row.place, bytes);
    for (const exhibits::CaptionCell& cell : row.cells) {
      require(!cell.key.empty() && !cell.text.empty(), "a cell has a key and a text");
    }
  }
  require(match_captions(read, files).rows.size() == files.size(), "each file has an answer");
  if (!has_paths(bytes)) {
    static const std::filesystem::path exhibition = folder.write(
        "exhibition.toml",
        "languages = ['en', 'cy']\n[[exhibit]]\nfile = 'a.png'\n[[exhibit]]\nfile = 'A.glb'\n");
    config::Diagnostics diagnostics;
    exhibits::read_exhibition(exhibition, diagnostics);
    require_well_reported(diagnostics, std::string(bytes) + "\n\n\n\n\n");  // or in that file
  }
}

}  // namespace vitrine::fuzz
