#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/box.hpp"

namespace vitrine::exhibits {

/// A hierarchy over numbered boxes, which finds those that a frustum or a ray reaches without
/// trying them all. It keeps its memory when it is built again.
class BoxTree {
 public:
  void build(std::span<const render::Box> boxes);
  /// The hierarchy stays as it is, so a box that has gone far makes searches slower.
  void replace(std::size_t number, const render::Box& box);

  /// Calls `visit(number, box)` for each box that `reaches(box)`. It must also reach any box round
  /// that.
  template <typename Reaches, typename Visit>
  void search(const Reaches& reaches, const Visit& visit) const {
    for (std::uint32_t at = 0; at < branches_.size();) {
      const Branch& branch = branches_[at];
      const bool reached = !branch.box.empty() && reaches(branch.box);
      if (reached && branch.end == at + 1) {
        visit(branch.number, branch.box);
      }
      at = reached ? at + 1 : branch.end;
    }
  }

 private:
  /// In the order of a walk from the top, so the first of two children follows its parent.
  struct Branch {
    render::Box box;
    std::uint32_t end = 0;     // of all that is below it
    std::uint32_t number = 0;  // of a leaf's box
  };

  void add_branch(std::span<std::uint32_t> numbers, std::span<const render::Box> boxes);
  void fit(std::uint32_t at);

  std::vector<Branch> branches_;
  std::vector<std::uint32_t> parents_;  // by branch
  std::vector<std::uint32_t> leaves_;   // by number
  std::vector<std::uint32_t> order_;
};

}  // namespace vitrine::exhibits
