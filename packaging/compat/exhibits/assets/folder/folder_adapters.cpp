#include "config/names.hpp"
#include "packaging/compat/exhibits/assets/folder/captions_csv.hpp"
#include "packaging/compat/exhibits/assets/folder/file_names.hpp"
#include "packaging/compat/exhibits/assets/folder/folder_listing.hpp"
#include "packaging/compat/exhibits/assets/folder/user_text.hpp"

namespace vitrine::exhibits {

std::optional<std::string> caption_text_beside(const std::filesystem::path& file) {
  const std::optional<std::filesystem::path> companion = caption_file_beside(file);
  const std::string text(companion ? config::trimmed(read_user_text(*companion)) : "");
  return text.empty() ? std::nullopt : std::optional(text);
}

bool natural_less(std::string_view left, std::string_view right) {
  std::vector<std::string> names{std::string(left), std::string(right)};
  sort_naturally(names);
  return left != right && names.front() == left;
}

Captions read_captions(const std::filesystem::path& file) {
  return read_caption_sheet(file);
}

}  // namespace vitrine::exhibits
