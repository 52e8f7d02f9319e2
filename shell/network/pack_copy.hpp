#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "shell/network/link.hpp"

namespace vitrine::shell::network {

/// A host's exhibition, as a pack in the user's cache. One thread at a time may call it.
class PackCopy {
 public:
  /// Throws std::invalid_argument if that is not a link.
  explicit PackCopy(std::string_view url);

  /// Waits while the host prepares it, and says whether it differs from the last one fetched.
  /// `carry_on` is called often, and throws to give up. Throws std::runtime_error, and then the
  /// file is as it was.
  bool fetch(const std::function<void()>& carry_on);

  const std::filesystem::path& file() const { return file_; }

 private:
  Link link_;
  std::filesystem::path file_;
  std::string tag_;
};

}  // namespace vitrine::shell::network
