#include "exhibits/kinds/media/sound.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/kinds/media/player.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t waveform_bars = 72;

/// A panel with the recording's waveform, which takes the accent colour as it is played.
class Sound final : public Player {
 public:
  Sound(Site& site, const PlayerSpec& spec, const HungPiece& hung)
      : Player(site, spec, hung), waveform_(site.tree.spawn(screen(), {})) {
    if (!spec.media.content) {
      return;
    }
    site.load(
        [basics = spec.basics, media = *spec.media.content, store = site.store] {
          return attempt(basics, [&] { return loudness_of(media, waveform_bars, &store->disk()); });
        },
        [this](const Attempt<std::vector<float>>& levels) {
          levels.content ? draw(*levels.content) : give_up(levels.cause, levels.message);
        });
  }

 private:
  void draw(const std::vector<float>& levels) {
    const glm::vec2 size = spec().size;
    const Palette palette = palette_of(Theme::dark);
    const float pitch = 0.86F * size.x / waveform_bars;
    const float loudest = std::max(std::ranges::max(levels), 1e-3F);
    std::vector<render::Part> parts;
    for (const float level : levels) {
      const float x = (static_cast<float>(parts.size()) - (waveform_bars - 1) / 2.0F) * pitch;
      const float height = std::max(0.62F * size.y * std::pow(level / loudest, 0.8F), 0.6F * pitch);
      parts.push_back(plate({x, 0.05F * size.y, 0.001F}, {0.6F * pitch, height}, 0.3F * pitch,
                            palette.quiet_ink));
    }
    to_come_ = parts.front().material;
    played_ = plate({}, size, 0, render::srgb(render::accent_rgb)).material;
    site().tree[waveform_].parts = std::move(parts);

    const TextBlock length =
        site().typesetter.set(clock_time(std::max(std::round(spec().duration()), 1.0)),
                              {.size = std::min(size.x / 28, size.y / 14),
                               .color = palette.quiet_ink,
                               .anchor = {1, 0.5F}});
    append_text(site().tree[screen()].parts, length, {0.43F * size.x, -0.38F * size.y, 0.001F});
    show(false);
  }

  void show(bool /*time_passed*/) override {
    if (!played_) {
      return;
    }
    const auto count = static_cast<std::size_t>(
        is_active() ? std::round(time().seconds() / spec().duration() * waveform_bars) : 0);
    if (std::exchange(bars_played_, count) != count) {
      std::vector<render::Part>& bars = site().tree[waveform_].parts;
      for (std::size_t index = 0; index < bars.size(); ++index) {
        bars[index].material = index < count ? played_ : to_come_;
      }
    }
  }

  NodeId waveform_;
  std::shared_ptr<const render::Material> played_;
  std::shared_ptr<const render::Material> to_come_;
  std::optional<std::size_t> bars_played_;
};

class SoundBlueprint final : public PlayerBlueprint {
 public:
  using PlayerBlueprint::PlayerBlueprint;

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<Sound>(site, spec(), hung(surroundings));
  }

 private:
  std::size_t check_content(const MediaFile& recording,
                            config::Diagnostics& /*diagnostics*/) const override {
    loudness_of(recording, 1, nullptr);
    return 0;
  }
};

void accept_recording(MediaFile& media) {
  if (media.sound_stream < 0) {
    throw AssetError(media.file, "it holds no sound; give it `kind = \"video\"`");
  }
  media.picture_stream = -1;
}

}  // namespace

std::shared_ptr<const Blueprint> read_sound(const config::Table& table, Basics& basics) {
  constexpr float aspect = 2;
  constexpr config::Bounds metres{0.1, 20};
  PlayerSpec spec = read_player(table, basics, accept_recording);
  const std::optional<double> height = table["height"].length(metres);
  const double width = table["width"].length(metres).value_or(height.value_or(0.36) * aspect);
  spec.size = {width, height.value_or(width / aspect)};
  if (is_own_transcript(table, basics.file) && table["transcript"]) {
    if (table["subtitles"]) {
      table["subtitles"].warning("`transcript` is shown instead of these; remove one of the two");
    }
    spec.subtitles =
        read_transcript(table["transcript"], config::Severity::warning, table.diagnostics());
    spec.subtitles_place = table["transcript"].place();
  }
  return std::make_shared<SoundBlueprint>(std::move(spec));
}

}  // namespace vitrine::exhibits
