#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "exhibits/venue/built_scene.hpp"

namespace vitrine::exhibits {

/// A scene with all that it refers to, so that one can be built, or destroyed, on a worker while
/// another is on show. One thread at a time may use it.
struct StandingScene {
  StandingScene(std::shared_ptr<Exhibition> read, const Typesetter& fonts,
                std::shared_ptr<Store> held, std::shared_ptr<Workers> queue,
                std::uint32_t first_generation);

  /// In place of the one that stands. `spec` is of `exhibition`.
  void build(const SceneSpec& spec, const std::shared_ptr<const PlanChunks>& earlier = nullptr,
             std::optional<Arrangement> arranged = std::nullopt);
  /// Takes in what its jobs make for an eye there, until they are done or the time is up.
  void load_for(const glm::vec3& eye, std::chrono::milliseconds longest);

  std::shared_ptr<Exhibition> exhibition;
  const Typesetter& typesetter;
  std::shared_ptr<Store> store;
  config::Diagnostics diagnostics;
  std::map<std::string, Memory> memories;  // by id, across reloads
  LodSettings demand;
  SceneTree tree;
  std::shared_ptr<Workers> workers;  // the venue's, which alone waits for jobs that still run
  std::optional<BuiltScene> scene;
};

}  // namespace vitrine::exhibits
