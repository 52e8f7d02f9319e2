#pragma once

#include <atomic>
#include <functional>
#include <map>

#include "exhibits/cache/prepared.hpp"
#include "exhibits/kinds/hung_piece.hpp"
#include "exhibits/kinds/piece_file.hpp"

namespace vitrine::exhibits {

struct Page {
  Source source;
  GradedPicture picture;
};

/// Keeps the open page of a document at the grade that the streamer calls for, and while it is
/// being read, the next one too. Pages count from 0.
class PageLoader {
 public:
  /// `arrived` is called whenever the open page has come, or has come sharper.
  PageLoader(Site& site, const Basics& basics, const HungPiece& hung, int count, int first,
             std::function<void()> arrived);
  PageLoader(const PageLoader&) = delete;
  PageLoader& operator=(const PageLoader&) = delete;

  void open(int page, bool being_read);
  /// Null while it is on its way.
  const Attempt<Page>* open_page() const;

 private:
  struct Held {
    Attempt<Page> page;
    int resolution = 0;
  };

  void take(int page, Held held);
  void load_what_is_lacking();

  Site& site_;
  const Basics& basics_;
  int count_;
  std::function<void()> arrived_;
  std::shared_ptr<std::atomic<int>> open_;  // which the streamer's jobs read
  bool being_read_ = false;
  int resolution_ = 0;  // until the first grade has come
  bool busy_ = false;
  std::map<int, Held> held_;
};

}  // namespace vitrine::exhibits
