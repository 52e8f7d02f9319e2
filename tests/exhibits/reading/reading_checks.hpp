#pragma once

#include <algorithm>

#include "exhibits/kinds/registry.hpp"
#include "tests/exhibits/sample_files.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {

/// An exhibition that must open, and what was said about it.
struct Opened {
  Exhibition exhibition;
  std::string report;

  explicit Opened(const std::filesystem::path& path, const Reading& reading = {}) {
    config::Diagnostics diagnostics;
    const std::optional<Exhibition> read = read_exhibition(path, diagnostics, reading);
    report = diagnostics.report();
    INFO(report);
    REQUIRE(read);
    exhibition = read.value_or(Exhibition());
  }

  const ExhibitSpec& exhibit(std::string_view id) const {
    const std::vector<ExhibitSpec>& all = exhibition.scenes.front().exhibits;
    return all.at(std::ranges::find(all, id, &ExhibitSpec::id) - all.begin());
  }

  std::ptrdiff_t problems() const { return std::ranges::count(report, '\n'); }

  /// Whether one line of the report has both.
  bool says(std::string_view place, std::string_view words) const {
    const std::size_t at = report.find(place);
    return at != std::string::npos &&
           mentions(report.substr(at, report.find('\n', at) - at), words);
  }
};

}  // namespace vitrine::exhibits
