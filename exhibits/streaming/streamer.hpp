#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <list>
#include <string>

#include "exhibits/assets/grade.hpp"
#include "exhibits/scene/site.hpp"
#include "exhibits/streaming/lod_settings.hpp"

namespace vitrine::exhibits {

class ClusterSet;

/// One grade of a piece, ready to be shown.
struct Delivery {
  Grade grade;
  std::size_t bytes = 0;
  bool is_finest = false;  // a higher grade would add nothing
  bool failed = false;     // no other grade is asked for until it is given the focus
  /// Runs on the scene's thread. After a failure it runs only if nothing is shown yet.
  std::function<void()> show;
  std::string problem;  // why it failed: "FILE: what"
  TextureCosts textures;
};

/// Keeps each piece of a scene at the grade that the visitor's distance calls for, within a budget
/// of memory. Abandon the workers' jobs before it goes.
class Streamer {
 public:
  /// Runs on a worker, one at a time for each piece, and owns what it uses.
  using Fetch = std::function<Delivery(Grade)>;

  struct Subject {
    render::Box box;   // in the exhibit's frame
    float length = 1;  // that a grade's resolution spans
    bool has_meshes = false;
  };

  explicit Streamer(Workers& workers) : workers_(workers) {}

  /// Unless it is `ready`, the piece counts as loading until its first grade comes.
  void enrol(Site& site, const Subject& subject, Fetch fetch, const Delivery* ready = nullptr);
  /// From now on its clusters follow the eye too, for as long as their owner holds them.
  void attach(const Site& site, std::weak_ptr<ClusterSet> clusters);
  /// Call it before a site goes, if the streamer stays.
  void withdraw(const Site& site);

  /// Asks for what is lacking. `focus`, which may be null, is also readied for its viewpoint.
  void update(const glm::vec3& eye, const Site* focus, const LodSettings& demand);
  /// For an export, in place of `update`: asks for the piece of `site` at that resolution, or at
  /// its finest if that is lower. Gives the length that a resolution spans, if it has such a piece.
  std::optional<float> hold(const Site& site, int resolution);

 private:
  struct Order {
    Fetch fetch;
    std::atomic<Grade> wanted{Grade{}};  // it may change while the job waits
    bool withdrawn = false;
  };
  struct Piece {
    Site& site;
    Subject subject;
    std::shared_ptr<Order> order;
    Grade held{0};
    int finest = Grade::finest;
    std::array<std::size_t, 10> bytes{};  // of each resolution that has been seen
    TextureCosts textures;                // of the grade that is held
    bool busy = false;
    bool failed = false;
    bool is_shown = false;
  };
  struct Attached {
    const Site* site;
    std::weak_ptr<ClusterSet> clusters;
    float distance = 0;
  };
  struct Claim {
    Piece* piece;
    float distance;
    int resolution;
    float pixels;  // how far across it is seen
  };

  std::size_t bytes_at(const Piece& piece, int resolution) const;
  bool wants_whole_meshes(const Piece& piece) const;
  Packing packing_for(const Claim& claim) const;
  std::size_t follow_with_clusters(const glm::vec3& eye, const Site* focus,
                                   const LodSettings& demand);
  void fit_claims_to(std::size_t budget);
  void request(Piece& piece, Grade grade);
  void receive(Piece& piece, const Delivery& delivery);

  Workers& workers_;
  std::list<Piece> pieces_;
  std::vector<Attached> attached_;
  std::vector<Claim> claims_;  // kept for its capacity
  bool settled_ = false;       // for the three below
  glm::vec3 eye_{0};
  const Site* focus_ = nullptr;
  LodSettings demand_;
};

}  // namespace vitrine::exhibits
