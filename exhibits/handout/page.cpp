#include "exhibits/handout/page.hpp"

#include <fmt/format.h>

#include "exhibits/handout/html.hpp"
#include "exhibits/handout/latex_html.hpp"
#include "exhibits/text/markdown.hpp"

namespace vitrine::exhibits {
namespace {

class PageWriter {
 public:
  explicit PageWriter(const Handout& handout) : handout_(handout) {}

  std::string document(std::string_view head) && {
    put("<!DOCTYPE html>\n<html lang=\"{}\" dir=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "{}\n<title>{}</title>\n<link rel=\"icon\" "
        "href=\"data:,\">\n{}\n</head>\n<body>\n",
        escaped(handout_.language.tag), handout_.language.right_to_left ? "rtl" : "ltr",
        page_signature, escaped(without_markdown(handout_.title)),
        head.empty() ? fmt::format("<style>{}</style>", page_style(handout_.accent))
                     : std::string(head));
    put("<header class=\"cover\">\n");
    if (handout_.logo) {
      put("<div class=\"logo{}\">", handout_.logo->needs_dark_ground ? " pale" : "");
      image(handout_.logo->picture);
      put("</div>\n");
    }
    line("h1", handout_.title);
    lede(handout_.text, 2);
    image(handout_.cover);
    put("</header>\n");
    contents();
    put("<main>\n");
    for (const HandoutSection& each : handout_.sections) {
      section(each);
    }
    put("</main>\n</body>\n</html>\n");
    return std::move(html_);
  }

 private:
  template <typename... Values>
  void put(fmt::format_string<Values...> markup, Values&&... values) {
    fmt::format_to(std::back_inserter(html_), markup, std::forward<Values>(values)...);
  }

  /// Nothing for empty text.
  void line(std::string_view tag, std::string_view text, std::string_view role = {}) {
    if (!text.empty()) {
      put("<{0}{1}><bdi>{2}</bdi></{0}>\n", tag,
          role.empty() ? "" : fmt::format(" class=\"{}\"", role), line_html(text));
    }
  }

  void lede(std::string_view text, int heading_level) {
    if (!text.empty()) {
      put("<div class=\"lede\">{}</div>\n", prose_html(text, heading_level));
    }
  }

  void image(const Still& still) {
    if (still.address.empty()) {
      return;
    }
    // Some browsers print a lazy picture blank, so only a long page has them.
    constexpr int most_at_once = 100;
    put("<img src=\"{}\" alt=\"{}\" width=\"{}\" height=\"{}\"{}>\n", escaped(still.address),
        escaped(still.alt), still.size.x, still.size.y,
        ++images_ > most_at_once ? " loading=\"lazy\"" : "");
  }

  void link(std::string_view anchor, std::string_view title) {
    put("<a href=\"#{}\"><bdi>{}</bdi></a>", escaped(anchor), line_html(title));
  }

  void contents() {
    if (handout_.sections.size() < 2 &&
        (handout_.sections.empty() || handout_.sections[0].entries.size() < 4)) {
      return;
    }
    put("<nav aria-labelledby=\"contents\">\n<h2 id=\"contents\">{}</h2>\n<ul>\n",
        escaped(handout_.prompts("Contents")));
    for (const HandoutSection& each : handout_.sections) {
      put("<li>");
      link(each.anchor, each.title);
      if (each.entries.size() > 1 ||
          (!each.entries.empty() && each.entries[0].caption.title != each.title)) {
        links(each.entries, each.is_tour ? "ol" : "ul");
      }
      put("</li>\n");
    }
    put("</ul>\n</nav>\n");
  }

  void links(const std::vector<HandoutEntry>& entries, std::string_view list) {
    put("<{}>\n", list);
    for (const HandoutEntry& entry : entries) {
      if (!entry.is_lettering) {
        put("<li>");
        link(entry.anchor, entry.caption.title);
        put("</li>\n");
      }
    }
    put("</{}>", list);
  }

  void section(const HandoutSection& part) {
    put("<section id=\"{}\">\n<header>\n", escaped(part.anchor));
    line("h2", part.title);
    line("p", part.is_tour ? handout_.prompts("Tour") : part.kicker, "kicker");
    lede(part.text, 3);
    if (part.overview) {
      image(*part.overview);
    }
    put("</header>\n");
    for (const HandoutEntry& each : part.entries) {
      if (each.is_lettering) {
        lettering(each);
      } else {
        entry(each, part.entries.size() == 1 && each.caption.title == part.title);
      }
    }
    put("</section>\n");
  }

  void lettering(const HandoutEntry& entry) {
    put("<article id=\"{}\" class=\"lettering\">\n", escaped(entry.anchor));
    line("h3", entry.caption.title);
    image(entry.still);
    put("<div class=\"words\">\n{}</div>\n</article>\n",
        prose_html(entry.caption.text, entry.caption.title.empty() ? 3 : 4));
  }

  void credits(const Caption& caption) {
    std::string lines;
    for (const std::string& text : {caption.credit, caption.number, caption.rights}) {
      lines += text.empty()
                   ? ""
                   : fmt::format("{}<bdi>{}</bdi>", lines.empty() ? "" : "<br>", line_html(text));
    }
    if (!lines.empty()) {
      put("<figcaption>{}</figcaption>\n", lines);
    }
  }

  void entry(const HandoutEntry& entry, bool repeats_title) {
    const Caption& caption = entry.caption;
    put("<article id=\"{}\"{}>\n<header>\n", escaped(entry.anchor),
        entry.is_wall_text ? " class=\"prose\"" : "");
    line("h3", caption.title, repeats_title ? "unseen" : "");
    line("p", entry.kicker, "kicker");
    const bool has_both = !caption.maker.empty() && !caption.date.empty();
    line("p", caption.maker + (has_both ? ", " : "") + caption.date, "byline");
    line("p", caption.medium, "facts");
    line("p", caption.dimensions, "facts");
    put("</header>\n<figure>\n");
    image(entry.still);
    credits(caption);
    put("</figure>\n<div class=\"words\">\n");
    formulas(entry.description);
    html_ += prose_html(caption.text, 4, entry.is_wall_text ? 0 : shortest_wrapped_line);
    notes(entry.description.notes, entry.notes_are_in_still);
    if (!entry.transcript.empty()) {
      put("<div class=\"transcript\">\n");
      line("h4", handout_.prompts("Transcript"));
      put("{}</div>\n", prose_html(entry.transcript, 5));
    }
    put("</div>\n</article>\n");
  }

  void formulas(const Description& description) {
    if (!description.formula) {
      return;
    }
    const auto& values = description.values;
    put("<div class=\"formula\" dir=\"ltr\">\n<p>{}</p>\n",
        math_html(description.formula->latex(values), true));
    for (const maths::Formula& condition : description.conditions) {
      put("<p class=\"detail\">{}</p>\n", math_html(condition.latex(values), true));
    }
    if (!values.empty()) {
      put("<div class=\"general\">\n<p class=\"detail\">{}</p>\n<p "
          "class=\"detail\">{}</p>\n</div>\n",
          math_html(description.formula->latex(), true), values_html(values));
    }
    put("</div>\n");
  }

  void notes(const std::vector<RichText>& all, bool are_in_still) {
    if (all.empty()) {
      return;
    }
    put("<div class=\"notes\">\n");
    line("h4", are_in_still ? handout_.prompts("In the picture") : "");
    put("<ul>\n");
    for (const RichText& note : all) {
      put("<li><bdi>{}</bdi></li>\n", rich_html(note));
    }
    put("</ul>\n</div>\n");
  }

  const Handout& handout_;
  std::string html_;
  int images_ = 0;
};

}  // namespace

std::string handout_page(const Handout& handout, std::string_view head) {
  return PageWriter(handout).document(head);
}

}  // namespace vitrine::exhibits
