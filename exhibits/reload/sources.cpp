#include "exhibits/reload/sources.hpp"

#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/exhibition_path.hpp"

namespace vitrine::exhibits {

Sources survey_sources(const std::filesystem::path& path, const Reading& reading) {
  config::Diagnostics unheard;
  return read_what_can_be(path, {reading}, all_kinds(), unheard).sources;
}

Sources survey_sources(const std::filesystem::path& path) {
  return survey_sources(path, {});
}

}  // namespace vitrine::exhibits
