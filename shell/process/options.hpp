#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "config/settings.hpp"

namespace vitrine::shell {

/// What is wrong with the command line, and what to do.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Task { visit, check, init, handout, doctor, print, pack, publish };

struct Options {
  Task task = Task::visit;
  std::string text;              // to print: the help or the version
  std::filesystem::path path;    // empty for the built-in exhibition
  std::filesystem::path folder;  // for a handout or a site
  std::optional<std::string> mode;
  glm::ivec2 size{1280, 720};
  bool fullscreen = false;
  bool headless = false;
  bool kiosk = false;
  bool alert = false;    // a failure is shown in a dialog too
  std::string tour;      // its id; empty for none
  std::string language;  // its tag; empty for the exhibition's first
  config::Settings settings{config::Profile::museum};
  std::vector<std::string> scripts;
  bool reads_standard_input = false;  // after the scripts
  bool report = false;                // the doctor writes a text for a bug report
  std::vector<std::string> formulas;  // to plot, in place of a path
  bool dark = false;                  // the theme of that plot
  std::filesystem::path pack;         // the file to write
  std::optional<int> max_pixels;      // along the longer side of a published picture
  std::optional<std::string> host;    // ADDRESS[:PORT], or empty for the usual one
  std::string public_url;             // at which a reverse proxy offers the host
  std::string join;                   // the link of a shared visit
  std::string name;                   // that the others there see
  bool edit = false;                  // the visit starts in the editor
  std::size_t most_visitors = 1000;   // that a host lets in
};

/// `arguments` leaves out the program's name. Throws UsageError.
Options parse_options(std::vector<std::string> arguments);

}  // namespace vitrine::shell
