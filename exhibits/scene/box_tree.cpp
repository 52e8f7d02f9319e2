#include "exhibits/scene/box_tree.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vitrine::exhibits {
namespace {

glm::vec3 middle_of_box(const render::Box& box) {
  const glm::vec3 middle = box.centre();
  return std::isfinite(middle.x + middle.y + middle.z) ? middle : glm::vec3(0);
}

}  // namespace

void BoxTree::build(std::span<const render::Box> boxes) {
  branches_.clear();
  parents_.assign(2 * boxes.size(), 0);
  leaves_.resize(boxes.size());
  order_.resize(boxes.size());
  std::iota(order_.begin(), order_.end(), 0U);
  if (!boxes.empty()) {
    add_branch(order_, boxes);
  }
}

void BoxTree::add_branch(std::span<std::uint32_t> numbers, std::span<const render::Box> boxes) {
  const auto at = static_cast<std::uint32_t>(branches_.size());
  branches_.push_back({boxes[numbers[0]], at + 1, numbers[0]});
  if (numbers.size() == 1) {
    leaves_[numbers[0]] = at;
    return;
  }
  render::Box middles;
  for (const std::uint32_t number : numbers) {
    middles.include(middle_of_box(boxes[number]));
  }
  const glm::vec3 size = middles.size();
  const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
  // A floor or a wall among small things would make every box above it as large as itself.
  auto split = std::partition(numbers.begin(), numbers.end(), [&](std::uint32_t number) {
    return boxes[number].size()[axis] > 0.6F * size[axis];
  });
  const auto set_apart = static_cast<std::size_t>(split - numbers.begin());
  if (set_apart == 0 || 2 * set_apart > numbers.size()) {
    split = numbers.begin() + std::ssize(numbers) / 2;
    std::ranges::nth_element(numbers, split, {}, [&](std::uint32_t number) {
      return middle_of_box(boxes[number])[axis];
    });
  }
  for (const std::span<std::uint32_t> half :
       {std::span(numbers.begin(), split), std::span(split, numbers.end())}) {
    parents_[branches_.size()] = at;
    add_branch(half, boxes);
  }
  branches_[at].end = static_cast<std::uint32_t>(branches_.size());
  fit(at);
}

void BoxTree::fit(std::uint32_t at) {
  const Branch& first = branches_[at + 1];
  branches_[at].box = first.box;
  branches_[at].box.include(branches_[first.end].box);
}

void BoxTree::replace(std::size_t number, const render::Box& box) {
  std::uint32_t at = leaves_[number];
  branches_[at].box = box;
  while (at != 0) {
    at = parents_[at];
    fit(at);
  }
}

}  // namespace vitrine::exhibits
