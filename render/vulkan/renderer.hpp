#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "render/draw_list.hpp"
#include "render/view.hpp"
#include "render/vulkan/device_source.hpp"

namespace vitrine::render::vulkan {

/// Two-layer images that an OpenXR runtime owns. They arrive and leave in attachment layout.
struct StereoTarget {
  glm::ivec2 size{0};
  VkImage color = VK_NULL_HANDLE;  // for colour attachment and, with a mirror, transfer source
  VkFormat color_format = VK_FORMAT_UNDEFINED;  // an sRGB format
  VkImage depth = VK_NULL_HANDLE;               // optional; receives reversed depth
  VkFormat depth_format = VK_FORMAT_UNDEFINED;
  /// For each eye, what its lens does not show, or null: triangles at z = 0, whose x and y are
  /// tangents as a View's are.
  std::array<std::shared_ptr<const Mesh>, 2> hidden_areas;
  /// How much of each layer to draw the eye's whole view into, from the top left corner.
  std::optional<glm::ivec2> area;
};

struct FrameStats {
  std::size_t draws = 0;
  std::size_t triangles = 0;
  double cpu_ms = 0;         // to cull, sort and prepare the calls
  double driver_ms = 0;      // for the driver to record them
  std::size_t left_out = 0;  // calls whose pipelines were still being compiled
  /// In a window or a headset, the GPU's time for a frame just before, if that was of this size.
  double gpu_ms = 0;
};

struct MemoryStats {
  std::size_t meshes = 0;
  std::size_t textures = 0;
  std::size_t gpu_bytes = 0;  // of those meshes and textures
};

/// Draws lists into a window, a headset or memory, all by one path. It uploads what a list shows
/// and drops what nobody holds any longer, so it can be destroyed and made again at any time.
/// For one thread. Failures throw GraphicsError.
class Renderer {
 public:
  static constexpr int best_quality = 2;

  explicit Renderer(const DeviceSource& source = {});
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  DeviceHandles handles() const;
  std::string gpu_name() const;
  /// Differs wherever one driver's `compiled_pipelines` are of no use to another.
  std::string driver_identity() const;
  /// Whether the GPU samples block-compressed textures. If not, they are decoded for it.
  bool samples_blocks() const;

  /// Sentences for the visitor, each given once: a GPU that was passed over, a mirror that failed.
  std::vector<std::string> take_warnings();

  /// From 0 to best_quality; docs/rendering.md says what each level draws.
  void set_quality(int quality);

  /// How many pixels a level of detail may stray by. It starts at 0, which is full detail.
  void set_allowed_error(float pixels);

  /// Whether draw_window waits for the monitor. A mirror never does.
  void set_vsync(bool vsync);

  /// False where the window did not take the picture, as when it is minimised or has just been
  /// resized. A headset's renderer draws through its mirror, which takes some 30 a second.
  /// With a `scale` under 1 the world is drawn smaller and stretched, and the overlay is not.
  bool draw_window(const DrawList& list, const View& view, glm::ivec2 size, float scale = 1);

  /// Draws both eyes in one pass. Given a window's size, it also shows the left eye there, a frame
  /// or two later. It never waits for the window.
  void draw_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                   const StereoTarget& target, std::optional<glm::ivec2> mirror_size);

  /// Draws offscreen, and returns when the GPU has finished.
  FrameStats draw_offscreen(const DrawList& list, const View& view, glm::ivec2 size);

  /// The same for both eyes in one pass, each of `size`.
  FrameStats draw_offscreen_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                                   glm::ivec2 size);

  /// Of the latest frame, wherever it was drawn.
  const FrameStats& latest() const;
  /// A window or a headset spreads large uploads over several frames, and makes do with coarser
  /// levels meanwhile. It also leaves out what has no pipeline yet, while another thread compiles
  /// that. This tells whether the latest frame did either. What is drawn offscreen never does.
  bool made_do() const;

  /// Draws offscreen, and returns the opaque sRGB picture.
  Image capture(const DrawList& list, const View& view, glm::ivec2 size);

  /// Waits for the GPU and lets go of stereo targets. Call it before their images are destroyed.
  void release_targets();

  /// What the driver has compiled, for `recall_pipelines` in a later run.
  std::vector<std::uint8_t> compiled_pipelines() const;
  void recall_pipelines(std::span<const std::uint8_t> compiled);

  /// What is held for assets that are still alive.
  MemoryStats memory();

 private:
  struct Backend;
  std::unique_ptr<Backend> backend_;
};

}  // namespace vitrine::render::vulkan
