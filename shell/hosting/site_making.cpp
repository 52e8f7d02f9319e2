#include "shell/hosting/site_making.hpp"

#include <fmt/format.h>

#include "exhibits/kinds/registry.hpp"
#include "shell/display/painter.hpp"
#include "shell/process/built_in.hpp"
#include "shell/process/provisions.hpp"

namespace vitrine::shell {
namespace {

/// In each of its languages, with the one that the options ask for first. None after an error.
std::vector<exhibits::Exhibition> read_languages(
    const Options& options, const std::vector<exhibits::Kind>& extra_kinds,
    const std::function<void(const std::string&)>& tell) {
  std::vector<exhibits::Exhibition> languages;
  std::vector<std::string> tags{options.language};
  std::set<std::string> told;
  while (languages.size() < tags.size()) {
    config::Diagnostics diagnostics;
    std::optional<exhibits::Exhibition> exhibition =
        exhibits::read_exhibition(options.path, diagnostics,
                                  {.language = tags[languages.size()],
                                   .kinds = extra_kinds,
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

std::optional<exhibits::SiteFolder::Tally> make_site(const Options& options,
                                                     const std::vector<exhibits::Kind>& extra_kinds,
                                                     exhibits::SiteOptions site) {
  // A host's own visit has told of the same.
  const auto tell_of_files = site.hosted ? [](const std::string&) {} : site.tell;
  const std::vector<exhibits::Exhibition> languages =
      read_languages(options, extra_kinds, tell_of_files);
  if (languages.empty()) {
    return std::nullopt;
  }
  Painter painter;
  // Stills take longer than all the rest, and would share the GPU with the presenter.
  bool can_draw = !site.hosted;
  site.camera = [&](const render::DrawList& list, const render::View& view,
                    const glm::ivec2& size) -> std::optional<render::Image> {
    try {
      if (can_draw) {
        return painter.for_still(options.settings).capture(list, view, size);
      }
    } catch (const render::vulkan::GraphicsError& error) {
      can_draw = false;
      site.tell(
          fmt::format("warning: the site's text version lacks its pictures: {}", error.what()));
    }
    return std::nullopt;
  };
  site.viewer = web_viewer();
  site.max_pixels = options.max_pixels.value_or(site.max_pixels);
  site.cache = open_cache(options.settings);
  return exhibits::publish_site(languages, site);
}

}  // namespace vitrine::shell
