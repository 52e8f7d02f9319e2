#include <future>
#include <mutex>
#include <thread>

#include "exhibits/base/change.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/visit/visit.hpp"
#include "tests/shell/visit/parts.hpp"

namespace vitrine::shell {
namespace {

/// While it is shut, no urgent job starts.
class GatedJobs final : public exhibits::JobSystem {
 public:
  void submit(exhibits::JobPriority priority, std::function<void()> job) override {
    const std::scoped_lock lock(mutex_);
    if (is_shut_ && priority == exhibits::JobPriority::interactive) {
      held_.push_back(std::move(job));
    } else {
      threads_.submit(priority, std::move(job));
    }
  }
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override {
    threads_.for_each(count, task);
  }

  void shut(bool is_shut) {
    const std::scoped_lock lock(mutex_);
    is_shut_ = is_shut;
    for (std::function<void()>& job : std::exchange(held_, {})) {
      threads_.submit(exhibits::JobPriority::interactive, std::move(job));
    }
  }

 private:
  std::mutex mutex_;
  bool is_shut_ = false;
  std::vector<std::function<void()>> held_;
  exhibits::ThreadedJobs threads_;
};

struct WithFramesGoing {
  WithFramesGoing() {
    visit.finish_loading();
    visit.keep_frames_going();
    jobs->shut(true);
  }

  void run_some_frames() {
    for (int frame = 0; frame < 3; ++frame) {
      visit.refresh();
    }
  }
  void await_changes() {
    jobs->shut(false);
    while (visit.is_changing()) {
      visit.refresh();
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  const std::string& scene() { return visit.venue().scene().id; }
  exhibits::NodeId first_root() { return visit.venue().built_scene().exhibits()[0].site.root; }

  tests::ScratchFolder folder;
  exhibits::Typesetter typesetter;
  std::shared_ptr<GatedJobs> jobs = std::make_shared<GatedJobs>();
  Visit visit{two_halls(folder),
              typesetter,
              {.path = folder.path() / "show.toml"},
              make_mode("fps"),
              {jobs, std::make_shared<NotedSpeaker>()},
              {}};
};

TEST_CASE_METHOD(WithFramesGoing, "a scene stays on show until the next has been prepared") {
  const exhibits::NodeId bowl = first_root();
  visit.visitor().follow(exhibits::SceneRequest{"second"});
  run_some_frames();
  CHECK(scene() == "first");
  CHECK(visit.is_changing());

  SECTION("and a handle from it then names nothing") {
    await_changes();
    CHECK(scene() == "second");
    CHECK_FALSE(visit.venue().built_scene().tree().contains(bowl));
  }
  SECTION("the latest request wins") {
    visit.visitor().follow(exhibits::SceneRequest{"first"});
    await_changes();
    CHECK(scene() == "first");
    CHECK(first_root() != bowl);
  }
  SECTION("entering it outright does not wait for a worker") {
    visit.enter("second");
    CHECK(visit.venue().exhibit_ids() == std::vector<std::string>{"last"});
    CHECK_FALSE(visit.is_changing());
  }
  SECTION("a reload may take the scene that was asked for") {
    folder.write("show.toml", "scenes = ['first.toml']");
    visit.reload();
    await_changes();
    CHECK(scene() == "first");
  }
  SECTION("the visit may end meanwhile") {}
}

TEST_CASE_METHOD(WithFramesGoing, "nothing waits for a job of a scene that has been left") {
  std::promise<void> started;
  std::promise<void> may_end;
  visit.venue().built_scene().exhibits()[0].site.load(
      [&started, ending = may_end.get_future().share()] {
        started.set_value();
        ending.wait();
        return 0;
      },
      [](int /*result*/) { FAIL("its scene is gone"); });
  started.get_future().wait();
  visit.visitor().follow(exhibits::SceneRequest{"second"});
  await_changes();
  visit.reload();
  may_end.set_value();
  visit.finish_loading();
  CHECK(scene() == "second");
}

TEST_CASE_METHOD(WithFramesGoing, "a tour's step waits for its scene, unless the tour is stopped") {
  visit.guide().start("");
  visit.guide().go(2);
  run_some_frames();
  CHECK(visit.guide().step() == 0);
  const bool stops = GENERATE(false, true);
  stops ? visit.guide().stop() : visit.guide().hold();
  await_changes();
  CHECK(visit.guide().state() == (stops ? Guide::State::idle : Guide::State::held));
  CHECK(scene() == (stops ? "first" : "second"));
  CHECK(visit.venue().focus() == (stops ? "bowl" : "last"));
}

TEST_CASE_METHOD(WithFramesGoing, "a reading that is prepared keeps what the visitor has set") {
  const Visit::Wait wait = [this] { await_changes(); };
  visit.venue().apply(exhibits::param_change("bowl", "a", 2));
  visit.visitor().rest_focus_on("bowl");
  folder.write("first.toml", R"(exhibit = [{ id = "note", text = "Now first" },
  { id = "bowl", formula = 'z = a y^2', params = { a = 1 }, resolution = 8 }])");
  visit.reload(wait);
  CHECK(visit.venue().exhibit_ids() == std::vector<std::string>{"note", "bowl"});
  CHECK(visit.venue().focus() == "bowl");
  CHECK(visit.venue().inspect("bowl")["params"]["a"] == 2);

  visit.switch_language("cy", wait);
  CHECK(visit.venue().exhibition().language.tag == "cy");
  folder.write("first.toml", "exhibit = [");
  CHECK_THROWS_AS(visit.reload(wait), exhibits::CommandError);
  CHECK(visit.venue().exhibit_ids().size() == 2);
}

TEST_CASE_METHOD(WithFramesGoing, "an edit in the background comes to what it would at once") {
  EditSession& edits = visit.edits();
  const auto text = [this] { return visit.venue().exhibition().reading.drafts; };
  const auto move = [&edits] { edits.move("bowl", {.position = {1, 1}}); };
  edits.start();
  move();
  const auto wanted = text();
  edits.undo();

  edits.in_background(move);
  run_some_frames();
  CHECK(edits.is_busy());
  CHECK_FALSE(edits.can_undo());
  GENERATE(false, true) ? edits.finish() : await_changes();
  CHECK(text() == wanted);
  CHECK(edits.undo() == "move bowl");

  edits.in_background([&edits] { edits.turn("nothing", 1); });
  CHECK_THROWS_AS(edits.finish(), exhibits::CommandError);
  CHECK_FALSE(visit.is_changing());
}

std::thread::id& thread_of_latest_build() {
  static std::thread::id id;
  return id;
}

std::shared_ptr<const exhibits::Blueprint> read_guest(const config::Table& /*table*/,
                                                      exhibits::Basics& /*basics*/) {
  struct Guest final : exhibits::Exhibit {
    void inspect(nlohmann::json& /*reply*/) const override {}
  };
  struct GuestBlueprint final : exhibits::Blueprint {
    exhibits::Space space(const exhibits::Surroundings& /*surroundings*/) const override {
      const render::Box box{glm::vec3(0), glm::vec3(1)};
      return {.piece = box, .extent = box, .view_spot = {0, 3}};
    }
    std::unique_ptr<exhibits::Exhibit> build(
        exhibits::Site& /*site*/, const exhibits::Surroundings& /*surroundings*/) const override {
      thread_of_latest_build() = std::this_thread::get_id();
      return std::make_unique<Guest>();
    }
  };
  return std::make_shared<GuestBlueprint>();
}

TEST_CASE("an extension's exhibit is built on the frame's thread, though its scene is prepared") {
  const tests::ScratchFolder folder;
  const exhibits::Typesetter typesetter;
  folder.write("own.toml", "exhibit = [{ text = 'Ours' }]");
  folder.write("guests.toml", "exhibit = [{ kind = 'guest' }]");
  config::Diagnostics diagnostics;
  exhibits::Venue venue(
      exhibits::read_exhibition(folder.write("show.toml", "scenes = ['own.toml', 'guests.toml']"),
                                diagnostics, {.kinds = {{"guest", read_guest}}})
          .value(),
      typesetter);
  while (!venue.prepare("guests")) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  venue.enter("guests");
  CHECK(thread_of_latest_build() == std::this_thread::get_id());
}

}  // namespace
}  // namespace vitrine::shell
