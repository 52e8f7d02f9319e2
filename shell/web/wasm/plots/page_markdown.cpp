#include "shell/web/wasm/plots/page_markdown.hpp"

#include <nlohmann/json.hpp>

#include "exhibits/text/markdown.hpp"

namespace vitrine::exhibits {
namespace {

nlohmann::json& parsed_markdown() {
  static nlohmann::json parsed;
  return parsed;
}

MarkdownBlock block_from(const nlohmann::json& json) {
  MarkdownBlock block{
      json.at("kind"), {}, json.at("heading_level"), json.at("depth"), json.at("number")};
  for (const nlohmann::json& span : json.at("spans")) {
    block.spans.push_back({span.at("text"), span.at("italic"), span.at("bold")});
  }
  return block;
}

}  // namespace

void use_parsed_markdown(const nlohmann::json& parsed) {
  parsed_markdown() = parsed;
}

std::vector<MarkdownBlock> parse_markdown(std::string_view text, std::size_t /*wrapped_from*/) {
  std::vector<MarkdownBlock> blocks;
  for (const nlohmann::json& block : parsed_markdown().at("texts").at(text)) {
    blocks.push_back(block_from(block));
  }
  return blocks;
}

std::vector<MarkdownSpan> parse_markdown_line(std::string_view text) {
  return block_from(parsed_markdown().at("lines").at(text)).spans;
}

}  // namespace vitrine::exhibits
