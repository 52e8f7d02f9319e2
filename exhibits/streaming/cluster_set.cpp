#include "exhibits/streaming/cluster_set.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "config/platform/process.hpp"
#include "exhibits/assets/asset_error.hpp"

namespace vitrine::exhibits {

ClusterSet::ClusterSet(Site& site, NodeId node, Resident resident)
    : site_(site), node_(node), resident_(std::move(resident)) {
  for (auto& [page, held] : resident_.held) {
    held.last_wanted = 0;
    to_show_.push_back(page);
  }
}

void ClusterSet::dress(std::vector<render::Part> stand_in) {
  stand_in_ = std::move(stand_in);
  materials_.resize(resident_.pages->hierarchy().surfaces);
  for (std::size_t surface = 0; surface < materials_.size(); ++surface) {
    render::Material material = *stand_in_[surface].material;
    material.relief_map = {};  // it holds only the stand-in's normals
    materials_[surface] = render::share(std::move(material));
  }
  cut_.clear();
  show();
}

bool ClusterSet::is_settled_for(const ClusterView& view, float coarsening, float step) const {
  const auto is_close = [](double a, double b) { return std::abs(a - b) <= 0.03 * b; };
  const float distance = render::distance_to(resident_.pages->hierarchy().bounds, view.eye);
  return view_ && is_close(view.allowed_angle, view_->allowed_angle) &&
         is_close(static_cast<double>(view.most_bytes), static_cast<double>(view_->most_bytes)) &&
         (coarsening == 1 ? coarsening_ == 1 : is_close(coarsening, coarsening_)) &&
         glm::distance(view.eye, view_->eye) <= std::max(step, 0.03F * distance);
}

std::size_t ClusterSet::follow(const glm::vec3& eye, const LodSettings& demand,
                               std::size_t most_bytes) {
  const ClusterHierarchy& hierarchy = resident_.pages->hierarchy();
  const glm::dmat4 from_world = glm::inverse(glm::dmat4(site_.tree.world_from(node_)));
  ClusterView view{glm::vec3(from_world * glm::dvec4(eye, 1)),
                   in_full_ ? 0 : demand.allowed_error / demand.pixels_per_radian, most_bytes};
  // A head that only sways must not make pages come and go.
  constexpr float sway = 0.05F;
  const float step = std::min(sway * render::greatest_scale(from_world),
                              glm::length(hierarchy.bounds.size()) / 100);
  if (is_settled_for(view, demand.coarsening, step)) {
    return wanted_bytes_;
  }
  view_ = view;
  coarsening_ = demand.coarsening;
  wanted_ = pages_wanted(hierarchy, view);
  view.allowed_angle *= coarsening_;
  to_show_ = coarsening_ == 1 ? wanted_ : pages_wanted(hierarchy, view);
  ++choices_;
  wanted_bytes_ = 0;
  for (const std::uint32_t page : wanted_) {
    wanted_bytes_ += hierarchy.pages[page].bytes;
    if (const auto held = resident_.held.find(page); held != resident_.held.end()) {
      held->second.last_wanted = choices_;
    }
  }
  wanted_bytes_ = std::min(wanted_bytes_, most_bytes);
  drop_spare();
  read_lacking();
  show();
  return wanted_bytes_;
}

void ClusterSet::let_go() {
  view_.reset();
  wanted_.clear();
  to_show_.clear();
  resident_.held.clear();
  show();
}

void ClusterSet::try_again() {
  if (std::exchange(failed_, false)) {
    read_lacking();
  }
}

// What is no longer wanted is soon read again, so only enough for a few steps back is kept.
void ClusterSet::drop_spare() {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> spare;
  for (const auto& [page, held] : resident_.held) {
    if (held.last_wanted != choices_) {
      spare.emplace_back(held.last_wanted, page);
    }
  }
  std::ranges::sort(spare, std::greater());
  const std::size_t room = std::min(wanted_bytes_ / 8, view_->most_bytes - wanted_bytes_);
  std::size_t bytes = 0;
  for (const auto& [last_wanted, page] : spare) {
    bytes += resident_.pages->hierarchy().pages[page].bytes;
    if (bytes > room) {
      resident_.held.erase(page);
    }
  }
}

void ClusterSet::read_lacking() {
  constexpr std::size_t most_at_once = 18;  // about what a frame may send to the GPU
  if (reading_ || failed_) {
    return;
  }
  std::vector<std::uint32_t> lacking;
  for (const std::uint32_t page : wanted_) {
    if (lacking.size() < most_at_once && !resident_.held.contains(page)) {
      lacking.push_back(page);
    }
  }
  if (lacking.empty()) {
    return;
  }
  reading_ = true;
  site_.workers.submit(
      [pages = resident_.pages, store = site_.store, lacking,
       weak = weak_from_this()]() -> Workers::Finish {
        ReadPages read;
        std::string problem;
        try {
          for (const std::uint32_t page : lacking) {
            read.emplace_back(page, pages->read(page));
          }
        } catch (const AssetError& error) {
          problem = error.what();
        }
        if (lacking.size() == most_at_once) {
          config::release_free_memory();  // as many pages have just left holes in the heap
        }
        return [weak, read = std::move(read), problem]() mutable {
          if (const std::shared_ptr<ClusterSet> set = weak.lock()) {
            set->receive(std::move(read), problem);
          }
        };
      },
      glm::vec3(site_.viewpoint.target));
}

void ClusterSet::receive(ReadPages pages, const std::string& problem) {
  reading_ = false;
  failed_ = !problem.empty();
  if (failed_) {
    site_.diagnostics.warning(
        {}, fmt::format("\"{}\" stays as it is, since a finer level of it cannot be loaded: {}",
                        site_.id, problem));
  }
  for (auto& [page, meshes] : pages) {
    if (std::ranges::find(wanted_, page) != wanted_.end()) {
      resident_.held[page] = {std::move(meshes), choices_};
    }
  }
  read_lacking();
  show();
}

void ClusterSet::show() {
  if (stand_in_.empty()) {
    return;
  }
  std::vector<std::uint32_t> pages;
  std::ranges::copy_if(to_show_, std::back_inserter(pages),
                       [this](std::uint32_t page) { return resident_.held.contains(page); });
  const ClusterHierarchy& hierarchy = resident_.pages->hierarchy();
  std::vector<ClusterPlace> cut = cut_through(hierarchy, pages);
  if (!cut.empty() && cut == cut_) {
    return;
  }
  cut_ = std::move(cut);
  std::vector<render::Part>& parts = site_.tree[node_].parts;
  parts.assign(stand_in_.begin() + (cut_.empty() ? 0 : std::ssize(materials_)), stand_in_.end());
  for (const auto& [page, within] : cut_) {
    const Cluster& cluster = hierarchy.clusters_of(hierarchy.pages[page])[within];
    parts.push_back({resident_.held.at(page).meshes[within], materials_[cluster.surface]});
  }
}

}  // namespace vitrine::exhibits
