#include "exhibits/publish/site.hpp"

#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "config/platform/paths.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/handout/html.hpp"
#include "exhibits/publish/manifest.hpp"

namespace vitrine::exhibits {
namespace {

using TextsByName = std::map<std::string, std::string, std::less<>>;

void read_files_of(const std::filesystem::path& folder, TextsByName& files) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      std::ostringstream bytes;
      bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      files[config::utf8(entry.path().filename())] = std::move(bytes).str();
    }
  }
}

// The files of a shared visit take the places of their namesakes, so no other site pays for them.
TextsByName read_viewer(const std::filesystem::path& folder, bool hosted) {
  TextsByName files;
  read_files_of(folder, files);
  if (hosted) {
    read_files_of(folder / "hosted", files);
  }
  if (files["index.html"].find(site_signature) == std::string::npos) {
    throw std::runtime_error(
        fmt::format("{}: this is not the web viewer; install Vitrine again", config::utf8(folder)));
  }
  return files;
}

// Its files name each other, so it is their folder that is named by its content.
std::string add_viewer(SiteFolder& folder, const TextsByName& files) {
  std::string digests;
  for (const auto& [name, bytes] : files) {
    digests += name + content_name(bytes);
  }
  const std::string home = content_name(digests);
  for (const auto& file : files) {
    folder.add(fmt::format("{}/{}", home, file.first), [&] { return file.second; });
  }
  return site_address(home);
}

// In one pass, so that an author's own braces are never taken for a slot.
std::string filled_page(std::string_view page, const TextsByName& slots) {
  std::string html;
  for (std::size_t open = page.find("{{"); open != std::string_view::npos; open = page.find("{{")) {
    const std::size_t close = page.find("}}", open);
    html += page.substr(0, open);
    html += slots.at(std::string(page.substr(open + 2, close - open - 2)));
    page.remove_prefix(close + 2);
  }
  return html += page;
}

std::string script_json(const nlohmann::json& value) {
  std::string text;
  for (const char letter : value.dump()) {
    text += letter == '<' ? "\\u003c" : std::string(1, letter);
  }
  return text;
}

std::size_t exhibit_count(const Exhibition& exhibition) {
  std::size_t count = 0;
  for (const SceneSpec& scene : exhibition.scenes) {
    count += scene.exhibits.size();
  }
  return count;
}

}  // namespace

SiteFolder::Tally publish_site(std::span<const Exhibition> languages, const SiteOptions& options) {
  constexpr std::size_t exhibits_between_reports = 20;
  TextsByName viewer = read_viewer(options.viewer, options.hosted);
  const std::string page = std::move(viewer.extract("index.html").mapped());
  FileStates sources;
  for (const Exhibition& exhibition : languages) {
    sources.insert(exhibition.sources.files.begin(), exhibition.sources.files.end());
  }
  SiteFolder folder(options.folder, sources);
  const Typesetter typesetter;
  const auto jobs = std::make_shared<ThreadedJobs>();
  std::set<std::string> told;
  std::mutex telling;
  const auto tell_once = [&](const std::string& message) {
    const std::scoped_lock lock(telling);
    if (told.insert(message).second) {
      options.tell(message);
    }
  };
  const Publishing publishing{folder,           *jobs,    *options.cache, options.max_pixels,
                              options.carry_on, tell_once};

  nlohmann::json site{{"version", site_format_version}};
  for (const Exhibition& exhibition : languages) {
    // With no budget, pieces come at their coarsest until the export asks for more.
    Venue venue(exhibition, typesetter, {},
                {options.cache, {.pixels_per_radian = 1, .budget_bytes = 0}, jobs});
    std::size_t reported = 0;
    const std::string manifest = add_manifest(publishing, venue, typesetter, [&](std::size_t done) {
      if (options.count) {
        options.count(done, exhibit_count(exhibition));
      } else if (done >= reported + exhibits_between_reports) {
        options.tell(
            fmt::format("Prepared {} of {} exhibits", reported = done, exhibit_count(exhibition)));
      }
    });
    for (const config::Diagnostic& warning : venue.take_warnings()) {
      tell_once(config::to_string(warning));
    }
    venue.enter(exhibition.scenes.front().id);
    site["languages"].push_back(
        {{"tag", exhibition.language.tag},
         {"name", exhibition.language.name},
         {"rightToLeft", exhibition.language.right_to_left},
         {"manifest", manifest},
         {"textVersion", add_text_version(publishing, venue, options.camera)}});
  }
  const Exhibition& first = languages.front();
  const nlohmann::json& opening = site["languages"][0];
  const std::string html =
      filled_page(page, {{"viewer", add_viewer(folder, viewer)},
                         {"site", script_json(site)},
                         {"manifest", opening["manifest"].get<std::string>()},
                         {"title", escaped(site_title(first))},
                         {"language", escaped(first.language.tag)},
                         {"direction", first.language.right_to_left ? "rtl" : "ltr"},
                         {"text_version", opening["textVersion"].get<std::string>()},
                         {"text_version_label", escaped(first.prompts("Text version"))}});
  options.carry_on();
  return folder.finish(html);
}

}  // namespace vitrine::exhibits
