#include "exhibits/text/markdown.hpp"

// What is done with Markdown once it is parsed. A browser compiles this too.
namespace vitrine::exhibits {

std::string plain_text(const std::vector<MarkdownSpan>& spans) {
  std::string text;
  for (const MarkdownSpan& span : spans) {
    text += span.text;
  }
  return text;
}

RichText rich_text(const std::vector<MarkdownSpan>& spans, const TextStyle& style) {
  RichText text;
  for (const MarkdownSpan& span : spans) {
    TextStyle& own = text.emplace_back(TextRun{span.text, style}).style;
    own.italic = own.italic || span.italic;
    own.bold = own.bold || span.bold;
  }
  return text;
}

}  // namespace vitrine::exhibits
