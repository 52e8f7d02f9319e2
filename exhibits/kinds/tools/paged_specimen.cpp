#include "exhibits/kinds/tools/paged_specimen.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "exhibits/assets/models/clusters/cluster_cut.hpp"
#include "exhibits/cache/cluster_pages.hpp"

namespace vitrine::exhibits {
namespace {

class PagedRegions final : public SpecimenRegions {
 public:
  PagedRegions(std::shared_ptr<Store> store, std::shared_ptr<ClusterPages> pages,
               TriangleSoup unclustered, const glm::mat4& placed)
      : store_(std::move(store)),
        pages_(std::move(pages)),
        placed_(placed),
        rough_(std::move(unclustered)) {
    const ClusterHierarchy& hierarchy = pages_->hierarchy();
    for (const ClusterPage& page : std::span(hierarchy.pages).first(hierarchy.finest_pages)) {
      boxes.push_back(render::transformed(page.box, placed));
    }
  }

  std::shared_ptr<const Specimen> region(std::size_t number) const override {
    if (std::shared_ptr<const Specimen> known = recent(number)) {
      return known;
    }
    TriangleSoup soup;
    for (const auto& mesh : pages_->read(static_cast<std::uint32_t>(number))) {
      soup.add(*mesh, placed_);
    }
    auto made = std::make_shared<const Specimen>(std::move(soup));
    constexpr std::size_t most_recent = 256;  // about 45 MB, and enough for most slices
    const std::scoped_lock lock(mutex_);
    recent_.emplace_front(number, made);
    recent_.resize(std::min(recent_.size(), most_recent));
    return made;
  }

  const TriangleSoup& rough() const override {
    const std::scoped_lock lock(rough_mutex_);
    if (!has_rough_) {
      rough_ = with_rough_clusters(rough_);
      has_rough_ = true;
    }
    return rough_;
  }

 private:
  std::shared_ptr<const Specimen> recent(std::size_t number) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(recent_, number, &Recent::first);
    if (found == recent_.end()) {
      return nullptr;
    }
    std::rotate(recent_.begin(), found, found + 1);
    return recent_.front().second;
  }

  TriangleSoup with_rough_clusters(TriangleSoup soup) const {
    constexpr std::size_t most_primitives = 2'000'000;
    const ClusterHierarchy& hierarchy = pages_->hierarchy();
    std::vector<std::uint32_t> coarsest;
    std::size_t primitives = 0;
    for (auto page = static_cast<std::uint32_t>(hierarchy.pages.size());
         page-- > 0 && primitives < most_primitives;) {
      coarsest.push_back(page);
      primitives += hierarchy.pages[page].primitives - hierarchy.pages[page].coarser_primitives;
    }
    std::uint32_t open = Cluster::none;
    ClusterPages::Meshes meshes;
    for (const auto& [page, within] : cut_through(hierarchy, coarsest)) {
      if (std::exchange(open, page) != page) {
        meshes = pages_->read(page);
      }
      soup.add(*meshes[within], placed_);
    }
    return soup;
  }

  using Recent = std::pair<std::size_t, std::shared_ptr<const Specimen>>;

  std::shared_ptr<Store> store_;  // has the pages' cache
  std::shared_ptr<ClusterPages> pages_;
  glm::mat4 placed_;
  mutable std::mutex mutex_;
  mutable std::deque<Recent> recent_;  // the latest first
  mutable std::mutex rough_mutex_;
  mutable TriangleSoup rough_;
  mutable bool has_rough_ = false;
};

}  // namespace

Specimen paged_specimen(std::shared_ptr<Store> store, std::shared_ptr<ClusterPages> pages,
                        const std::vector<render::Part>& unclustered, const glm::mat4& placed) {
  pages->secure_finest();
  TriangleSoup soup;
  for (const render::Part& part : unclustered) {
    soup.add(*part.mesh, placed * part.transform);
  }
  const std::size_t points = pages->hierarchy().points;
  auto regions = std::make_shared<PagedRegions>(std::move(store), std::move(pages), soup, placed);
  regions->points = points;
  return Specimen(std::move(soup), std::move(regions));
}

}  // namespace vitrine::exhibits
