#include "exhibits/kinds/media/page_loader.hpp"

#include <algorithm>

#include "exhibits/streaming/streamer.hpp"

namespace vitrine::exhibits {
namespace {

Attempt<Page> load_document_page(const Basics& basics, DiskCache& cache, int page, int resolution) {
  return attempt(basics, [&] {
    const Source source = picture_source(cache, basics.file);
    return Page{source, prepared_picture(cache, source, resolution, page)};
  });
}

}  // namespace

PageLoader::PageLoader(Site& site, const Basics& basics, const HungPiece& hung, int count,
                       int first, std::function<void()> arrived)
    : site_(site),
      basics_(basics),
      count_(count),
      arrived_(std::move(arrived)),
      open_(std::make_shared<std::atomic<int>>(first)) {
  const auto fetch = [loader = this, basics, open = open_, store = site.store](Grade grade) {
    const int page = *open;
    const Held held{load_document_page(basics, store->disk(), page, grade.resolution),
                    grade.resolution};
    // One bad page is no failure of the piece.
    return Delivery{
        .grade = grade,
        .bytes = held.page.content ? render::bytes_of(*held.page.content->picture.texture) : 0,
        .show = [=] {
          loader->resolution_ = grade.resolution;
          loader->take(page, held);
        }};
  };
  site.streamer->enrol(site, {hung.piece(), std::max(hung.size().x, hung.size().y)}, fetch);
}

void PageLoader::open(int page, bool being_read) {
  *open_ = page;
  being_read_ = being_read;
  load_what_is_lacking();
}

const Attempt<Page>* PageLoader::open_page() const {
  const auto found = held_.find(*open_);
  return found == held_.end() ? nullptr : &found->second.page;
}

void PageLoader::take(int page, Held held) {
  if (held.resolution == resolution_ || !held_.contains(page)) {
    held_.insert_or_assign(page, std::move(held));
    if (page == *open_) {
      arrived_();
    }
  }
  load_what_is_lacking();
}

void PageLoader::load_what_is_lacking() {
  const int open = *open_;
  const int reach = being_read_ ? 1 : 0;
  std::erase_if(held_, [&](const auto& each) { return std::abs(each.first - open) > reach; });
  for (int page = open; page <= std::min(open + reach, count_ - 1); ++page) {
    const auto found = held_.find(page);
    if (busy_ || resolution_ == 0 ||
        (found != held_.end() &&
         (found->second.resolution == resolution_ || !found->second.page.content))) {
      continue;
    }
    busy_ = true;
    site_.compute(
        [basics = basics_, store = site_.store, page, resolution = resolution_] {
          return Held{load_document_page(basics, store->disk(), page, resolution), resolution};
        },
        [this, page](Held held) {
          busy_ = false;
          take(page, std::move(held));
        });
  }
}

}  // namespace vitrine::exhibits
