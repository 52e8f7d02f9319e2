#include <cstdlib>
#include <exception>
#include <functional>

#include <SDL.h>
#include <fmt/format.h>

#include "config/platform/identity.hpp"
#include "render/vulkan/gpus.hpp"
#include "shell/desktop/window.hpp"
#include "shell/doctor/doctor.hpp"
#include "shell/doctor/examinations.hpp"
#include "shell/doctor/frame_times.hpp"
#include "shell/doctor/privacy.hpp"
#include "shell/process/terminal.hpp"
#include "shell/xr/inquiry.hpp"

namespace vitrine::shell {
namespace {

using Lines = std::vector<std::string>;

Lines system_lines() {
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != 0 ? value : "none";
  };
  const std::string system = config::system_version();
  SDL_version sdl{};
  SDL_GetVersion(&sdl);
  return {"System: " + (system.empty() ? SDL_GetPlatform() : system),
          fmt::format("Processors: {}", SDL_GetCPUCount()),
          fmt::format("Memory: {} MiB", SDL_GetSystemRAM()),
          fmt::format("Session: {}", variable("XDG_SESSION_TYPE")),
          fmt::format("Desktop: {}", variable("XDG_CURRENT_DESKTOP")),
          fmt::format("SDL: {}.{}.{}", sdl.major, sdl.minor, sdl.patch)};
}

// A monitor's name may hold its serial number, and is left out.
Lines screen_and_gpu_lines() {
  const Window window("", {320, 180}, false);
  Lines lines{fmt::format("Scale: {}", window.pixels_per_unit())};
  for (int screen = 0; screen < SDL_GetNumVideoDisplays(); ++screen) {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(screen, &mode);
    lines.push_back(
        fmt::format("Screen {}: {}x{} at {} Hz", screen + 1, mode.w, mode.h, mode.refresh_rate));
  }
  const Lines gpus = render::vulkan::report_gpus(window.with_surface({}));
  lines.insert(lines.end(), gpus.begin(), gpus.end());
  return lines;
}

class ReportWriter {
 public:
  void write(std::string line) const { answer(without_personal_details(std::move(line), names_)); }

  /// The heading comes first, so that a driver that hangs or crashes is the one under it.
  void write_section(std::string_view heading, const std::function<Lines()>& gather) const {
    answer(fmt::format("\n== {} ==", heading));
    try {
      for (std::string& line : gather()) {
        write(std::move(line));
      }
    } catch (const std::exception& error) {
      write(std::string("Failed: ") + error.what());
    }
  }

 private:
  std::vector<std::string> names_ = config::personal_names();
};

}  // namespace

bool run_doctor_report(const Options& options) {
  const ReportWriter report;
  answer("vitrine " VITRINE_VERSION);
  report.write_section("Computer", system_lines);

  answer("\n== Findings ==");
  bool can_run = true;
  std::vector<std::string_view> present;
  for (const Examination& examination : examinations()) {
    Finding finding = finding_of(examination);
    if (examination.names_own_things && (finding.verdict == Verdict::ok ||
                                         finding.found.find_first_of("/\\") != std::string::npos)) {
      finding.found.clear();
    }
    for (std::string& line : lines_of(examination.subject, finding)) {
      report.write(std::move(line));
    }
    if (finding.verdict != Verdict::missing) {
      present.push_back(examination.subject);
    } else if (examination.vital) {
      can_run = false;
    }
  }
  const auto has = [&](std::string_view subject) {
    return std::ranges::count(present, subject) > 0;
  };

  report.write_section("Graphics", [&] {
    return has("Display") ? screen_and_gpu_lines() : render::vulkan::report_gpus();
  });
  report.write_section("OpenXR", [&] {
    return has("Runtime") ? xr::report_runtime() : Lines{"No runtime answers"};
  });
  const auto time_frames = [&](std::string_view where, std::string_view mode, bool headless) {
    report.write_section(fmt::format("Frames {}", where), [&] {
      Options visit{.size = options.size, .headless = headless, .settings = options.settings};
      return Lines{time_short_visit(std::move(visit), mode)};
    });
  };
  if (can_run) {
    time_frames("offscreen", "fps", true);
  }
  if (can_run && has("Display") && !options.headless) {
    time_frames("in a window", "fps", false);
  }
  if (can_run && has("Headset")) {
    time_frames("in the headset", "vr", !has("Display") || options.headless);
  }
  return can_run;
}

}  // namespace vitrine::shell
