#include "wand.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include <fcntl.h>

#include "config/platform/linux/descriptor.hpp"

namespace {

using namespace vitrine;

class Wand final : public shell::DevicePointer {
 public:
  Wand(pointers::PointerId id, config::Descriptor port)
      : DevicePointer(id), port_(std::move(port)) {}

  void advance(const camera::Pose& eye, const shell::Input& /*input*/) override {
    eye_ = eye;
    std::array<char, 4096> bytes{};
    if (const ssize_t count = read(port_.get(), bytes.data(), bytes.size()); count > 0) {
      unread_.append(bytes.data(), count);
    }
    for (auto end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n')) {
      take_line(unread_.substr(0, end));
      unread_.erase(0, end + 1);
    }
  }

  std::optional<pointers::Ray> ray() const override {
    if (!angles_) {
      return std::nullopt;
    }
    const camera::Pose aimed{eye_.position, eye_.yaw + angles_->x, eye_.pitch + angles_->y};
    return pointers::Ray{aimed.position, camera::look_direction(aimed)};
  }
  pointers::Button button() const override { return button_; }
  float click_tolerance() const override { return glm::radians(3.0F); }

 private:
  void take_line(const std::string& line) {
    glm::dvec2 degrees{0};
    bool pressed = false;
    if (std::istringstream(line) >> degrees.x >> degrees.y >> pressed) {
      angles_ = glm::radians(degrees);
      button_.set(pressed);
    }
  }

  config::Descriptor port_;
  std::string unread_;
  camera::Pose eye_;
  std::optional<glm::dvec2> angles_;  // absent until the wand has spoken
  pointers::Button button_;
};

}  // namespace

std::unique_ptr<shell::DevicePointer> make_wand(pointers::PointerId id) {
  const char* const named = std::getenv("WAND");
  const std::string path = named != nullptr ? named : "/dev/null";
  config::Descriptor port(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  if (!port) {
    throw std::system_error(errno, std::generic_category(), "the wand " + path + " does not open");
  }
  return std::make_unique<Wand>(id, std::move(port));
}
