#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/publish/site.hpp"
#include "shell/display/painter.hpp"
#include "shell/process/built_in.hpp"
#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"
#include "shell/tasks/tasks.hpp"

namespace vitrine::shell {
namespace {

/// In each of its languages, with the one that the options ask for first. None after an error.
std::vector<exhibits::Exhibition> read_languages(const Options& options,
                                                 const Extensions& extensions) {
  std::vector<exhibits::Exhibition> languages;
  std::vector<std::string> tags{options.language};
  std::set<std::string> told;
  while (languages.size() < tags.size()) {
    config::Diagnostics diagnostics;
    std::optional<exhibits::Exhibition> exhibition =
        exhibits::read_exhibition(options.path, diagnostics,
                                  {.language = tags[languages.size()],
                                   .kinds = extensions.kinds,
                                   .cache = open_cache(options.settings)});
    for (const config::Diagnostic& diagnostic : diagnostics.all()) {
      if (const auto [message, is_new] = told.insert(config::to_string(diagnostic)); is_new) {
        tell(*message);
      }
    }
    if (!exhibition) {
      return {};
    }
    if (const auto problem = exhibition->language_problem(options.language);
        problem && !options.language.empty()) {
      throw UsageError(*problem);
    }
    for (const exhibits::Language& other : exhibition->languages) {
      if (languages.empty() && other.tag != exhibition->language.tag) {
        tags.push_back(other.tag);
      }
    }
    languages.push_back(std::move(*exhibition));
  }
  return languages;
}

}  // namespace

bool run_publish(const Options& options, const Extensions& extensions) {
  catch_interrupts();
  const std::vector<exhibits::Exhibition> languages = read_languages(options, extensions);
  if (languages.empty()) {
    return false;
  }
  Painter painter;
  bool can_draw = true;
  const auto camera = [&](const render::DrawList& list, const render::View& view,
                          const glm::ivec2& size) -> std::optional<render::Image> {
    try {
      if (can_draw) {
        return painter.for_still(options.settings).capture(list, view, size);
      }
    } catch (const render::vulkan::GraphicsError& error) {
      can_draw = false;
      tell(fmt::format("warning: the site's text version lacks its pictures: {}", error.what()));
    }
    return std::nullopt;
  };
  const exhibits::SiteFolder::Tally tally = exhibits::publish_site(
      languages, {.folder = options.folder,
                  .viewer = web_viewer(),
                  .max_pixels = options.max_pixels.value_or(std::numeric_limits<int>::max()),
                  .cache = open_cache(options.settings),
                  .camera = camera,
                  .tell = tell,
                  .carry_on = [] {
                    if (interrupted()) {
                      throw std::runtime_error("interrupted, so no site was written");
                    }
                  }});
  answer(fmt::format("Wrote {}: {} files, {} of them new, {:.1f} MB",
                     config::utf8(options.folder / "index.html"), tally.files, tally.written,
                     static_cast<double>(tally.bytes) / 1e6));
  return true;
}

}  // namespace vitrine::shell
