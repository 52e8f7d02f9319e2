#include "exhibits/venue/check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/exhibition_path.hpp"
#include "exhibits/signs/title_lettering.hpp"
#include "exhibits/signs/transcript.hpp"
#include "exhibits/text/glyph_check.hpp"
#include "exhibits/venue/arrangement.hpp"
#include "exhibits/venue/layout_check.hpp"

namespace vitrine::exhibits {
namespace {

void check_narration(const NarrationSpec& narration, CheckReport& report,
                     config::Diagnostics& diagnostics) {
  if (narration.audio.empty()) {
    return;
  }
  report.narrations.push_back(narration);
  const Transcript transcript(narration.transcript);
  for (const std::string& problem : transcript.problems()) {
    diagnostics.warning(narration.place, problem);
  }
}

void check_logo(const HouseStyle& style, const Arrangement& arranged,
                config::Diagnostics& diagnostics) {
  try {
    Store store;
    const auto logo = stored_logo(store, style, arranged.title_wall_color);
    for (const std::string& warning : logo->warnings) {
      diagnostics.warning(style.logo_place, warning);
    }
  } catch (const AssetError& error) {
    diagnostics.error(style.logo_place, error.what());
  }
}

std::size_t check_scene(const Exhibition& exhibition, const SceneSpec& scene,
                        const Typesetter& typesetter, const std::shared_ptr<JobSystem>& jobs,
                        config::Diagnostics& diagnostics) {
  Arrangement arranged = arrange(exhibition, scene, typesetter, diagnostics);
  arranged.surroundings.jobs = jobs;
  check_glyphs(typesetter, scene.title + ' ' + scene.tab + ' ' + scene.text, scene.place,
               diagnostics);
  if (arranged.title.shortened) {
    diagnostics.warning(
        scene.place,
        "the title wall cannot hold all of `title` and `text`, and cuts them short; "
        "move the rest to an exhibit of kind \"text\"");
  }
  if (!scene.style.logo.empty()) {
    check_logo(scene.style, arranged, diagnostics);
  }
  std::size_t bytes = check_layout(arranged, scene, diagnostics);
  for (const ExhibitSpec& spec : scene.exhibits) {
    const Caption& caption = spec.caption;
    check_glyphs(typesetter,
                 fmt::format("{} {} {} {} {} {} {} {} {} {}", caption.medium, caption.dimensions,
                             caption.number, caption.rights, caption.title, caption.maker,
                             caption.date, caption.text, caption.credit, spec.narration.transcript),
                 spec.place, diagnostics);
    bytes += spec.blueprint->check(arranged.surroundings, diagnostics);
  }
  return bytes;
}

void check_tour(const Tour& tour, const Typesetter& typesetter, CheckReport& report,
                config::Diagnostics& diagnostics) {
  check_glyphs(typesetter, tour.title, tour.steps.front().place, diagnostics);
  for (const TourStep& step : tour.steps) {
    check_glyphs(typesetter, step.title + ' ' + step.text + ' ' + step.narration.transcript,
                 step.place, diagnostics);
    check_narration(step.narration, report, diagnostics);
  }
}

void check_in_one_language(Exhibition exhibition, const Typesetter& typesetter,
                           const std::shared_ptr<JobSystem>& jobs, CheckReport& report,
                           config::Diagnostics& diagnostics) {
  report.scenes = exhibition.scenes.size();
  report.exhibits = 0;
  std::string own_words = exhibition.language.name;
  for (const Prompt& prompt : all_prompts()) {
    if (const std::string shown = exhibition.prompts(prompt.english); shown != prompt.english) {
      own_words += shown;
    }
  }
  check_glyphs(typesetter, own_words, {config::utf8(exhibition.path)}, diagnostics);
  for (const Tour& tour : exhibition.tours) {
    check_tour(tour, typesetter, report, diagnostics);
  }
  for (SceneSpec& scene : exhibition.scenes) {
    std::erase_if(scene.exhibits, [](const ExhibitSpec& spec) { return !spec.blueprint; });
    report.exhibits += scene.exhibits.size();
    report.memory_bytes = std::max(report.memory_bytes,
                                   check_scene(exhibition, scene, typesetter, jobs, diagnostics));
    for (const ExhibitSpec& spec : scene.exhibits) {
      check_narration(spec.narration, report, diagnostics);
    }
  }
}

}  // namespace

CheckReport check_exhibition(const std::filesystem::path& path, config::Diagnostics& diagnostics,
                             const Reading& reading) {
  const auto read_in = [&](const std::string& tag, config::Diagnostics& problems) {
    return read_what_can_be(path, {{tag, reading.kinds}, config::Severity::error}, all_kinds(),
                            problems);
  };
  const Typesetter typesetter;
  const auto jobs = std::make_shared<ThreadedJobs>();
  CheckReport report;
  Exhibition first = read_in("", diagnostics);
  const std::vector<Language> languages = first.languages;
  check_in_one_language(std::move(first), typesetter, jobs, report, diagnostics);
  for (std::size_t index = 1; index < languages.size(); ++index) {
    const std::string& tag = languages[index].tag;
    config::Diagnostics problems;
    check_in_one_language(read_in(tag, problems), typesetter, jobs, report, problems);
    for (config::Diagnostic problem : problems.all()) {
      if (!diagnostics.has(problem)) {
        problem.message = fmt::format("in {}, {}", tag, problem.message);
        diagnostics.add(std::move(problem));
      }
    }
  }
  return report;
}

}  // namespace vitrine::exhibits
