#include "shell/desktop/snapshots.hpp"

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/pictures/png_writer.hpp"

namespace vitrine::shell {
namespace {

std::string save_under_new_name(const render::Image& picture) {
  std::error_code error = std::make_error_code(std::errc::file_exists);
  std::filesystem::path file;
  for (int number = 1; error == std::errc::file_exists; ++number) {
    file = fmt::format("vitrine-{:03}.png", number);
    error = config::write_new_file(file, "");  // claims the name
  }
  if (error) {
    return fmt::format("No screenshot can be saved ({}); start in a folder that you can write in",
                       error.message());
  }
  try {
    exhibits::write_png(file, picture);
  } catch (const exhibits::AssetError& failure) {
    std::filesystem::remove(file, error);
    return failure.what();
  }
  return "Saved " + config::utf8(std::filesystem::absolute(file, error));
}

}  // namespace

void Snapshots::save(render::Image picture, exhibits::JobSystem& jobs) {
  saving_.emplace_back(jobs, exhibits::JobPriority::normal,
                       [picture = std::move(picture)] { return save_under_new_name(picture); });
}

std::optional<std::string> Snapshots::take_outcome() {
  if (saving_.empty() || !saving_.front().ready()) {
    return std::nullopt;
  }
  std::string outcome = saving_.front().get();
  saving_.pop_front();
  return outcome;
}

}  // namespace vitrine::shell
