#include "packaging/compat/exhibits/text/prose.hpp"

namespace vitrine::exhibits {

std::vector<ProseBlock> read_prose(std::string_view text, std::size_t wrapped_from) {
  std::vector<ProseBlock> blocks;
  for (const MarkdownBlock& block : parse_markdown(text, wrapped_from)) {
    if (block.number.empty()) {
      blocks.push_back({static_cast<ProseBlock::Kind>(block.kind), plain_text(block.spans)});
    } else {
      blocks.push_back({.text = block.number + ". " + plain_text(block.spans)});
    }
  }
  return blocks;
}

}  // namespace vitrine::exhibits
