#pragma once

#include <filesystem>
#include <span>
#include <string>

#include <glm/glm.hpp>

#include "exhibits/assets/file_bytes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::tests {

/// Requires that `load` refuses the file with a message that names it and holds `cause`.
template <typename Load>
void check_refused(const Load& load, const std::filesystem::path& file, const std::string& cause) {
  std::string message = "it was accepted";
  try {
    load(file);
  } catch (const exhibits::AssetError& error) {
    message = error.what();
  }
  INFO(message << "\nshould say: " << cause);
  CHECK(message.starts_with(file.string() + ": "));
  CHECK(message.find(cause, file.string().size()) != std::string::npos);
}

inline void check_near(const glm::dvec3& found, const glm::dvec3& wanted, double margin = 1e-5) {
  INFO("found " << found.x << ", " << found.y << ", " << found.z);
  INFO("wanted " << wanted.x << ", " << wanted.y << ", " << wanted.z);
  CHECK(glm::distance(found, wanted) <= margin);
}

template <typename Number>
std::string packed(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

inline std::string file_content(const std::filesystem::path& file) {
  return std::string(exhibits::as_text(exhibits::read_bytes(file)));
}

}  // namespace vitrine::tests
