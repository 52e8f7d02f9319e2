#pragma once

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/kinds/registry.hpp"
#include "shell/narration/narrator.hpp"
#include "shell/tour/guide.hpp"
#include "shell/visit/equipment.hpp"
#include "shell/visitor/visitor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::shell {

/// Every sound lasts a second, and is not heard.
class NotedSpeaker final : public audio::Speaker {
 public:
  std::future<double> play(const std::filesystem::path& file, const glm::vec3& /*at*/) override {
    played.push_back(file.filename());
    std::promise<double> seconds;
    seconds.set_value(1);
    return seconds.get_future();
  }
  void fade_out() override {}
  void listen_from(const glm::mat4& /*world_from_head*/, float /*volume*/) override {}

  std::vector<std::filesystem::path> played;
};

inline Equipment bare_equipment() {
  return {std::make_shared<exhibits::ThreadedJobs>(), std::make_shared<NotedSpeaker>()};
}

/// Two scenes in two languages, with a tour through both.
inline exhibits::Exhibition two_halls(const tests::ScratchFolder& folder) {
  folder.write("words.wav", "");
  folder.write("first.toml", R"(exhibit = [
  { id = "bowl", formula = 'z = a x^2', params = { a = 1 }, resolution = 8 },
  { id = "note", text = "A note" }])");
  folder.write("second.toml", "exhibit = [{ id = 'last', text = 'The end' }]");
  const std::filesystem::path file = folder.write("show.toml", R"(languages = ["en", "cy"]
scenes = ["first.toml", "second.toml"]
[[tour]]
id = "round"
step = [
  { exhibit = "bowl", params = { a = 2 }, ease = 0, audio = "words.wav" },
  { exhibit = "note", seconds = 1 },
  { exhibit = "last" }])");
  config::Diagnostics diagnostics;
  return exhibits::read_exhibition(file, diagnostics).value();
}

struct WithAVenue {
  double slider() { return venue.inspect("bowl")["params"]["a"].get<double>(); }

  tests::ScratchFolder folder;
  exhibits::Typesetter typesetter;
  exhibits::Venue venue{two_halls(folder), typesetter};
  std::shared_ptr<NotedSpeaker> speaker = std::make_shared<NotedSpeaker>();
  audio::Narrator narrator{speaker, true};
};

struct WithAVisitor : WithAVenue {
  config::Settings settings;
  Visitor visitor{venue, settings, make_mode("fps")};
  Guide guide{venue, visitor, narrator, true};
};

}  // namespace vitrine::shell
