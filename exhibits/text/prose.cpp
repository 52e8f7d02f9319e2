#include "exhibits/text/prose.hpp"

#include <algorithm>

#include "config/names.hpp"

namespace vitrine::exhibits {

std::vector<ProseBlock> read_prose(std::string_view text, std::size_t wrapped_from) {
  using enum ProseBlock::Kind;
  std::vector<ProseBlock> blocks;
  bool continues = false;
  char joint = ' ';
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = config::trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    const bool is_heading = line.starts_with("# ") || line.starts_with("## ");
    if (is_heading || line.starts_with("- ")) {
      blocks.push_back({is_heading ? heading : item, std::string(line.substr(line.find(' ') + 1))});
    } else if (continues && !line.empty()) {
      blocks.back().text.append(1, joint).append(line);
    } else if (!line.empty()) {
      blocks.push_back({paragraph, std::string(line)});
    }
    continues = !line.empty() && !is_heading;
    joint = line.size() < wrapped_from ? '\n' : ' ';
  }
  return blocks;
}

}  // namespace vitrine::exhibits
