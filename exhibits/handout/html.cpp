#include "exhibits/handout/html.hpp"

#include <fmt/format.h>

#include "exhibits/handout/latex_html.hpp"
#include "exhibits/text/prose.hpp"

namespace vitrine::exhibits {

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
  using enum ProseBlock::Kind;
  std::string html;
  bool in_list = false;
  for (const auto& [kind, words] : read_prose(text, wrapped_from)) {
    if (in_list != (kind == item)) {
      in_list = kind == item;
      html += in_list ? "<ul dir=\"auto\">\n" : "</ul>\n";
    }
    if (in_list) {
      html += fmt::format("<li>{}</li>\n", text_html(words));
    } else {
      html +=
          fmt::format("<{0} dir=\"auto\">{1}</{0}>\n",
                      kind == heading ? fmt::format("h{}", heading_level) : "p", text_html(words));
    }
  }
  return in_list ? html + "</ul>\n" : html;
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

}  // namespace vitrine::exhibits
