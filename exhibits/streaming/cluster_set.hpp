#pragma once

#include <map>
#include <memory>

#include "exhibits/assets/models/clusters/cluster_cut.hpp"
#include "exhibits/cache/cluster_pages.hpp"
#include "exhibits/scene/site.hpp"
#include "exhibits/streaming/lod_settings.hpp"

namespace vitrine::exhibits {

/// The pages of one large model that are in memory. It has workers read those that the eye calls
/// for, and keeps a node's parts at the best cut that it has. Only the scene's thread calls it, and
/// it must be owned by a shared_ptr.
class ClusterSet : public std::enable_shared_from_this<ClusterSet> {
 public:
  struct HeldPage {
    ClusterPages::Meshes meshes;
    std::uint64_t last_wanted = 0;
  };
  /// What it leaves to the set that takes its place in a reload.
  struct Resident {
    std::shared_ptr<ClusterPages> pages;
    std::map<std::uint32_t, HeldPage> held;
  };

  /// The node's space is the model's.
  ClusterSet(Site& site, NodeId node, Resident resident);

  const Resident& resident() const { return resident_; }

  /// Takes the parts of the model's stand-in, which lend their materials to the clusters. They are
  /// shown themselves until the first pages come.
  void dress(std::vector<render::Part> stand_in);
  /// Whether it asks for the file's own mesh from any distance, as far as memory allows.
  void set_in_full(bool in_full) { in_full_ = in_full; }
  /// Call it in every frame. Returns the bytes that it wants, which are within `most_bytes`.
  std::size_t follow(const glm::vec3& eye, const LodSettings& demand, std::size_t most_bytes);
  /// Goes back to the stand-in until it is next followed.
  void let_go();
  /// After a failure it reads nothing until this is called.
  void try_again();

 private:
  using ReadPages = std::vector<std::pair<std::uint32_t, ClusterPages::Meshes>>;

  bool is_settled_for(const ClusterView& view, float coarsening, float step) const;
  void drop_spare();
  void read_lacking();
  void receive(ReadPages pages, const std::string& problem);
  void show();

  Site& site_;
  NodeId node_;
  Resident resident_;
  std::vector<render::Part> stand_in_;
  std::vector<std::shared_ptr<const render::Material>> materials_;  // by surface
  std::optional<ClusterView> view_;                                 // for which the four below hold
  float coarsening_ = 1;
  std::vector<std::uint32_t> wanted_;
  std::vector<std::uint32_t> to_show_;  // fewer, while frames run late
  std::size_t wanted_bytes_ = 0;
  std::vector<ClusterPlace> cut_;
  std::uint64_t choices_ = 0;
  bool in_full_ = false;
  bool reading_ = false;
  bool failed_ = false;
};

}  // namespace vitrine::exhibits
