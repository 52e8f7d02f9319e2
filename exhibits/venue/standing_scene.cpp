#include "exhibits/venue/standing_scene.hpp"

#include <utility>

namespace vitrine::exhibits {

StandingScene::StandingScene(std::shared_ptr<Exhibition> read, const Typesetter& fonts,
                             std::shared_ptr<Store> held, std::shared_ptr<Workers> queue,
                             std::uint32_t first_generation)
    : exhibition(std::move(read)),
      typesetter(fonts),
      store(std::move(held)),
      tree(first_generation),
      workers(std::move(queue)) {}

void StandingScene::build(const SceneSpec& spec, const std::shared_ptr<const PlanChunks>& earlier,
                          std::optional<Arrangement> arranged) {
  scene.reset();
  scene.emplace(SceneContext{tree, typesetter, *workers, diagnostics, store, memories, demand},
                *exhibition, spec, earlier, std::move(arranged));
}

void StandingScene::load_for(const glm::vec3& eye, std::chrono::milliseconds longest) {
  const auto deadline = std::chrono::steady_clock::now() + longest;
  workers->set_visitor(eye);
  do {
    scene->follow_eye(eye, nullptr);
  } while (std::chrono::steady_clock::now() < deadline && workers->wait_and_finish(deadline));
  scene->show_progress();
  tree.root_boxes();  // or the first frame would measure them
}

}  // namespace vitrine::exhibits
