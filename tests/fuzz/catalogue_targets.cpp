#include <cmath>

#include "config/dimensions.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/sheets/sheet_file.hpp"
#include "exhibits/assets/zips/zip_writer.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::fuzz {
namespace {

/// A zip's checksums would refuse nearly every change, so the input is its XML. Each part follows a
/// line with "@" and its name.
std::string zip_of_parts(std::string_view bytes) {
  std::vector<exhibits::ZipMember> members;
  for (std::size_t at = bytes.find('@'); at < bytes.size();) {
    const std::size_t body = std::min(bytes.find('\n', at), bytes.size());
    const std::size_t end = std::min(bytes.find("\n@", body), bytes.size());
    members.push_back({std::string(bytes.substr(at + 1, body - at - 1)),
                       std::string(bytes.substr(body, end - body)),
                       {},
                       false});
    at = end + 1;
  }
  try {
    return exhibits::zipped(members);
  } catch (const std::runtime_error&) {
    return std::string(bytes);
  }
}

}  // namespace

void workbook(std::string_view bytes) {
  static const tests::ScratchFolder folder;
  const std::filesystem::path file = folder.write("list.xlsx", zip_of_parts(bytes));
  std::vector<exhibits::Sheet> sheets;
  try {
    sheets = exhibits::read_workbook(file);
  } catch (const exhibits::AssetError&) {
    return;
  }
  for (const exhibits::Sheet& sheet : sheets) {
    for (const exhibits::SheetRow& row : sheet.rows) {
      for (const exhibits::SheetCell& cell : row.cells) {
        require(row.cell_at(cell.index) == &cell && cell.line > 0, "a cell is in its place");
        require(!cell.text.plain.empty(), "a cell has a text");
      }
    }
  }
  for (const exhibits::CaptionRow& row : exhibits::read_caption_sheet(file).rows) {
    require(!row.place.sheet.empty(), "a row names its sheet");
  }
}

void dimensions(std::string_view bytes) {
  for (const config::Measurement& each : config::parse_dimensions(bytes)) {
    bool has_side = false;
    for (const auto& side : {each.height, each.width, each.depth, each.length, each.diameter}) {
      require(!side || (std::isfinite(*side) && *side > 0), "a side has a length");
      has_side = has_side || side;
    }
    require(has_side || !each.is_sound, "a sound measurement has a side");
  }
}

}  // namespace vitrine::fuzz
