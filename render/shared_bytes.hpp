#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace vitrine::render {

/// Bytes that never change, which copies share. They are on the heap, or in a mapped file.
class SharedBytes {
 public:
  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void page_out() const {}
  };

  SharedBytes() = default;
  SharedBytes(std::shared_ptr<const Owner> owner, std::span<const std::uint8_t> view)
      : owner_(std::move(owner)), view_(view) {}
  explicit SharedBytes(std::vector<std::uint8_t> bytes) {
    auto heap = std::make_shared<Heap>();
    heap->bytes = std::move(bytes);
    view_ = heap->bytes;
    owner_ = std::move(heap);
  }

  /// They need not be aligned.
  std::span<const std::uint8_t> view() const { return view_; }
  std::size_t size() const { return view_.size(); }
  bool empty() const { return view_.empty(); }
  SharedBytes part(std::size_t start, std::size_t size) const {
    return {owner_, view_.subspan(start, size)};
  }

  /// Call it after reading them. Their file then takes no memory until it is read again.
  void page_out() const {
    if (owner_) {
      owner_->page_out();
    }
  }

 private:
  struct Heap final : Owner {
    std::vector<std::uint8_t> bytes;
  };

  std::shared_ptr<const Owner> owner_;
  std::span<const std::uint8_t> view_;
};

}  // namespace vitrine::render
