#include "exhibits/handout/html.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "exhibits/handout/latex_html.hpp"
#include "exhibits/text/latex/math_spans.hpp"
#include "exhibits/text/markdown.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

std::string spans_html(const std::vector<MarkdownSpan>& spans) {
  std::string html;
  for (const MarkdownSpan& span : spans) {
    std::string part;
    const std::vector<std::string_view> formulas = formulas_as_written(span.text);
    auto formula = formulas.begin();
    for (const TextSpan& piece : split_at_formulas(span.text)) {
      if (piece.kind != TextSpan::Kind::words) {
        part += text_html(*formula++);
        continue;
      }
      for (const char byte : escaped(piece.text)) {
        part += byte == '\n' ? std::string_view("<br>") : std::string_view(&byte, 1);
      }
    }
    part = span.italic ? fmt::format("<em>{}</em>", part) : part;
    html += span.bold ? fmt::format("<strong>{}</strong>", part) : part;
  }
  return html;
}

/// The lists that are open, each with an open item.
class ListNesting {
 public:
  /// The tags that lead from the last block to this one's words, if it is an item.
  std::string tags_before(const MarkdownBlock& block) {
    const auto depth = static_cast<std::size_t>(block.depth);
    std::string tags = close_down_to(depth);
    if (block.kind != MarkdownBlock::Kind::item) {
      return tags;
    }
    const std::string_view list = block.number.empty() ? "ul" : "ol";
    if (open_.size() == depth && open_.back() == list) {
      tags += "</li>\n";
    } else {
      tags += close_down_to(depth - 1);
      tags += fmt::format("<{} dir=\"auto\">\n", open_.emplace_back(list));
    }
    return tags + (list == "ul" ? "<li>" : fmt::format("<li value=\"{}\">", block.number));
  }

  std::string close_down_to(std::size_t depth) {
    std::string tags;
    for (; open_.size() > depth; open_.pop_back()) {
      tags += fmt::format("</li>\n</{}>\n", open_.back());
    }
    return tags;
  }

 private:
  std::vector<std::string_view> open_;
};

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  for (const char byte : text) {
    const bool is_control =
        (static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F;
    switch (byte) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      default:
        html += is_control ? ' ' : byte;
    }
  }
  return html;
}

std::string prose_html(std::string_view text, int heading_level, std::size_t wrapped_from) {
  using enum MarkdownBlock::Kind;
  constexpr int lowest_heading = 6;
  const std::vector<MarkdownBlock> blocks = parse_markdown(text, wrapped_from);
  int highest = lowest_heading;
  for (const MarkdownBlock& block : blocks) {
    highest = block.kind == heading ? std::min(highest, block.heading_level) : highest;
  }
  std::string html;
  ListNesting lists;
  for (const MarkdownBlock& block : blocks) {
    html += lists.tags_before(block);
    if (block.kind == item) {
      html += spans_html(block.spans);
      continue;
    }
    const int level = std::min(heading_level + block.heading_level - highest, lowest_heading);
    html += fmt::format("<{0} dir=\"auto\">{1}</{0}>\n",
                        block.kind == heading ? fmt::format("h{}", level) : "p",
                        spans_html(block.spans));
  }
  return html + lists.close_down_to(0);
}

std::string line_html(std::string_view text) {
  return spans_html(parse_markdown_line(text));
}

std::string rich_html(const RichText& text) {
  std::string html;
  for (const TextRun& run : text) {
    std::string part = text_html(run.text);
    if (run.style.italic) {
      part = fmt::format("<var>{}</var>", part);
    }
    if (run.style.baseline != Baseline::normal) {
      part = fmt::format("<{0}>{1}</{0}>", run.style.baseline == Baseline::raised ? "sup" : "sub",
                         part);
    }
    html += part;
  }
  return html;
}

std::string css_color(const glm::vec3& linear) {
  const auto byte = [](float value) {
    return std::lround(255 * render::srgb_from_linear(glm::clamp(value, 0.0F, 1.0F)));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", byte(linear.r), byte(linear.g), byte(linear.b));
}

}  // namespace vitrine::exhibits
