#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace vitrine::shell {

/// How long work keeps in touch, from any thread.
struct ErrandWatch {
  std::function<void(const std::string&)> warn;
  std::function<void(std::size_t done, std::size_t total)> count;
  std::function<void()> carry_on;  // throws once the work is no longer wanted
};

/// Writes the site of an exhibition, and returns its size in bytes. Throws std::runtime_error.
using Publisher =
    std::function<std::uintmax_t(const std::filesystem::path& exhibition,
                                 const std::filesystem::path& site, const ErrandWatch&)>;

}  // namespace vitrine::shell
