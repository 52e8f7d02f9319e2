#include "exhibits/assets/folder/folder_rooms.hpp"

#include <map>

#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {

std::vector<std::string> rooms_by_sub_folder(std::span<const std::filesystem::path> files) {
  constexpr std::size_t most_in_a_small_folder = 8;
  std::vector<std::string> rooms;
  std::map<std::string, std::size_t> counts;
  for (const std::filesystem::path& file : files) {
    rooms.push_back(file.has_parent_path() ? title_from_folder_name(*file.begin()) : "");
    ++counts[rooms.back()];
  }
  // A model often has a folder to itself, for its textures.
  for (std::string& room : rooms) {
    room = counts[room] > 1 ? room : "";
  }
  const bool all_in_one = !rooms.empty() && counts[rooms.front()] == rooms.size();
  return files.size() <= most_in_a_small_folder || all_in_one
             ? std::vector<std::string>(files.size())
             : rooms;
}

}  // namespace vitrine::exhibits
