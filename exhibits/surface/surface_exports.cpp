#include <nlohmann/json.hpp>

#include "exhibits/assets/models/mesh_export.hpp"
#include "exhibits/scene/publication.hpp"
#include "exhibits/surface/plot_mesh.hpp"
#include "exhibits/surface/surface_exhibit.hpp"
#include "exhibits/surface/surface_spec_json.hpp"
#include "exhibits/text/markdown.hpp"

// What a SurfaceExhibit gives to other programs. A browser compiles all of it but this.
namespace vitrine::exhibits {
namespace {

nlohmann::json block_json(const MarkdownBlock& block) {
  nlohmann::json spans = nlohmann::json::array();
  for (const MarkdownSpan& span : block.spans) {
    spans.push_back({{"text", span.text}, {"italic", span.italic}, {"bold", span.bold}});
  }
  return {{"kind", block.kind},
          {"spans", spans},
          {"heading_level", block.heading_level},
          {"depth", block.depth},
          {"number", block.number}};
}

/// By their text, since a browser has no parser of Markdown.
nlohmann::json parsed_parts_of(const Caption& caption) {
  nlohmann::json parsed{{"lines", nlohmann::json::object()}};
  for (const std::string& line :
       {caption.title, caption.maker, caption.date, caption.credit, caption.medium,
        caption.dimensions, caption.number, caption.rights}) {
    parsed["lines"][line] = block_json({.spans = parse_markdown_line(line)});
  }
  nlohmann::json& blocks = parsed["texts"][caption.text] = nlohmann::json::array();
  for (const MarkdownBlock& block : parse_markdown(caption.text, shortest_wrapped_line)) {
    blocks.push_back(block_json(block));
  }
  return parsed;
}

}  // namespace

void SurfaceExhibit::export_mesh(const std::filesystem::path& file) const {
  try {
    maths::export_mesh(whole_mesh(present_plot()), file);
  } catch (const std::runtime_error& error) {
    throw CommandError(error.what());
  }
}

void SurfaceExhibit::publish(Publication& publication) const {
  publication.entry["plot"] = {{"spec", spec_json(spec())},
                               {"markdown", parsed_parts_of(spec().caption)}};
}

}  // namespace vitrine::exhibits
