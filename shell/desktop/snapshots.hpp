#pragma once

#include <deque>
#include <future>
#include <optional>
#include <string>

#include "render/texture.hpp"

namespace vitrine::shell {

/// Saves pictures in the working directory as vitrine-001.png and onward, on other threads and
/// never over a file. Destroying it waits for them.
class Snapshots {
 public:
  void save(render::Image picture);

  /// How the oldest saving went, in words, once it has ended.
  std::optional<std::string> take_outcome();

 private:
  std::deque<std::future<std::string>> saving_;
};

}  // namespace vitrine::shell
