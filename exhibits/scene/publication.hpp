#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "exhibits/scene/node.hpp"

namespace vitrine::exhibits {

class ClusterPages;
struct LoadedModel;
struct MediaFile;

/// What a published site needs of an exhibit besides its look. All the nodes are its own.
struct Publication {
  /// A node that the browser moves or changes, such as a "turntable", which a visitor turns about
  /// its middle, and its "shadow".
  struct Role {
    NodeId node;
    std::string_view name;
  };

  /// An annotation, in the exhibit's own frame, with the piece at rest.
  struct Note {
    glm::vec3 at{0};
    glm::vec3 facing{0, 0, 1};  // towards where it is looked at from
    float metres = 1;           // across the view while it is open
    std::string text;           // Markdown
  };

  /// A rectangle about the origin of `node` that faces +Z, and shows a picture, pages or a film.
  struct Flat {
    NodeId node;
    glm::vec2 size{1};
    glm::ivec2 pixels{1};
    std::filesystem::path picture = {};  // to cut into tiles; empty for a film
    int pages = 0;                       // if they turn
    int page = 0;                        // that is drawn, from 0
  };

  /// The first `hierarchy().surfaces` parts of `node` stand in for clusters, which lie in the
  /// node's own space and have those parts' materials, less any relief map.
  struct Clustered {
    NodeId node;
    std::shared_ptr<ClusterPages> pages;
  };

  /// What the browser draws for itself, or has no use for.
  std::vector<NodeId> omitted;
  std::vector<Role> roles;
  std::vector<Note> notes;
  std::optional<Flat> flat;
  const MediaFile* media = nullptr;  // that it plays
  std::string subtitles;             // of that: WebVTT, SubRip or prose
  /// The node whose parts are those of `model`, whose animation plays.
  NodeId animated;
  std::shared_ptr<const LoadedModel> model;
  /// Keys for its entry in the manifest, such as "plot". See shell/web/src/manifest.ts.
  nlohmann::json entry = nlohmann::json::object();
  std::optional<Clustered> clustered;
};

}  // namespace vitrine::exhibits
