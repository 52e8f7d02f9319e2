#pragma once

#include "exhibits/kinds/hung_piece.hpp"
#include "exhibits/kinds/media/control_board.hpp"
#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/media/media_file.hpp"

namespace vitrine::exhibits {

/// What a video and a sound both read.
struct PlayerSpec {
  Basics basics;
  Attempt<MediaFile> media;
  glm::vec2 size{1};
  std::string subtitles;  // WebVTT, SubRip or prose; if empty, any that are in the file
  config::SourcePlace subtitles_place;
  bool loops = false;
  bool autoplay = true;

  double duration() const { return media.content ? media.content->seconds : 0; }
  bool embeds_subtitles() const {
    return subtitles.empty() && media.content && media.content->subtitle_stream >= 0;
  }
  ControlBoard::Layout controls() const { return {size, !subtitles.empty() || embeds_subtitles()}; }
};

/// All but `size`. `accept` throws AssetError if the file has not the streams that the kind needs,
/// and drops those that it has no use for.
PlayerSpec read_player(const config::Table& table, Basics& basics, void (*accept)(MediaFile&));

class PlayerBlueprint : public Blueprint {
 public:
  explicit PlayerBlueprint(PlayerSpec spec) : spec_(std::move(spec)) {}

  Space space(const Surroundings& surroundings) const override;
  ExhibitState state_after_step(const config::Table& step,
                                const ExhibitState& before) const override;
  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override;

 protected:
  const PlayerSpec& spec() const { return spec_; }
  HungPiece hung(const Surroundings& surroundings) const;

 private:
  /// Returns the bytes that it needs. Throws AssetError.
  virtual std::size_t check_content(const MediaFile& media,
                                    config::Diagnostics& diagnostics) const = 0;

  PlayerSpec spec_;
};

}  // namespace vitrine::exhibits
