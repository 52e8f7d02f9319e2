#pragma once

#include <span>
#include <utility>
#include <vector>

#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

/// Works through a file's pieces, and holds only a few at once. `fetch(piece)` fills one, which may
/// have been used before, or returns false at the end. `parse(piece)` runs for several in parallel.
/// `merge(piece)` gets them in their order, and runs neither beside itself nor beside `fetch`.
template <typename Piece, typename Fetch, typename Parse, typename Merge>
void run_piece_pipeline(JobSystem& jobs, const Fetch& fetch, const Parse& parse,
                        const Merge& merge) {
  struct Batch {
    std::vector<Piece> pieces = std::vector<Piece>(8);
    std::size_t count = 0;
  };
  Batch parsed;
  Batch fetched;
  do {
    jobs.for_each(fetched.count + 1, [&](std::size_t task) {
      if (task > 0) {
        parse(fetched.pieces[task - 1]);
        return;
      }
      for (Piece& piece : std::span(parsed.pieces).first(std::exchange(parsed.count, 0))) {
        merge(piece);
      }
      while (parsed.count < parsed.pieces.size() && fetch(parsed.pieces[parsed.count])) {
        ++parsed.count;
      }
    });
    std::swap(parsed, fetched);
  } while (parsed.count + fetched.count > 0);
}

}  // namespace vitrine::exhibits
