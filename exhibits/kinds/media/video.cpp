#include "exhibits/kinds/media/video.hpp"

#include <algorithm>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/cache/prepared.hpp"
#include "exhibits/kinds/hung_size.hpp"
#include "exhibits/kinds/media/film_frames.hpp"
#include "exhibits/kinds/media/player.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/streaming/streamer.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

using MaterialPointer = std::shared_ptr<const render::Material>;

/// The key `poster`: a picture, or a time in the film, or neither.
struct PosterChoice {
  NamedFile picture;
  std::optional<double> seconds;
};

/// A texture of another shape is cropped to fill the screen.
MaterialPointer screen_material(std::shared_ptr<const render::Texture> texture, glm::vec2 shown) {
  const glm::vec2 corner = (1.0F - shown) / 2.0F;
  return render::share(render::Material{
      .shading = render::Shading::unlit,
      .base_color_map = {.texture = std::move(texture),
                         .wrap_u = render::Wrap::clamp,
                         .wrap_v = render::Wrap::clamp,
                         .uv_transform = {shown.x, 0, 0, shown.y, corner.x, corner.y}}});
}

struct Poster {
  MaterialPointer material;
  bool is_finest = false;
  std::string warning;
};

Poster load_poster(const MediaFile& film, const PosterChoice& choice, DiskCache& cache, int side) {
  std::string warning;
  if (const std::filesystem::path& file = choice.picture.path; !file.empty()) {
    try {
      const GradedPicture picture = prepared_picture(cache, picture_source(cache, file), side);
      const glm::vec2 ratio = glm::vec2(film.size) / glm::vec2(picture.full_size);
      return {screen_material(picture.texture, ratio / std::max(ratio.x, ratio.y)),
              side >= std::max(picture.full_size.x, picture.full_size.y)};
    } catch (const AssetError& error) {
      warning = error.what();
    }
  }
  const auto frame = render::share(poster_of(film, choice.seconds, &cache));
  const auto texture = at_least(frame, side);
  return {screen_material(texture, {1, 1}), texture == frame, warning};
}

class Video final : public Player {
 public:
  Video(Site& site, const PlayerSpec& spec, const HungPiece& hung, const PosterChoice& choice)
      : Player(site, spec, hung) {
    if (!spec.media.content) {
      return;
    }
    render::Part& surface = site.tree[screen()].parts.front();
    surface.mesh = render::share(render::picture_mesh(spec.size));
    if (const auto* before = std::any_cast<MaterialPointer>(&site.memory.look)) {
      surface.material = *before;
    }
    const auto fetch = [video = this, basics = spec.basics, film = *spec.media.content, choice,
                        store = site.store](Grade grade) {
      const Attempt<Poster> poster = attempt(
          basics, [&] { return load_poster(film, choice, store->disk(), grade.resolution); });
      Delivery delivery{.grade = grade, .failed = !poster.content, .problem = poster.message};
      delivery.show = [=] { video->take(poster); };
      if (poster.content) {
        delivery.bytes = render::bytes_of(*poster.content->material->base_color_map.texture);
        delivery.is_finest = poster.content->is_finest;
      }
      return delivery;
    };
    site.streamer->enrol(site, {hung.piece(), std::max(spec.size.x, spec.size.y)}, fetch);
  }

  Memory memory() const override {
    return {Exhibit::memory().state, site().tree[screen()].parts.front().material};
  }

  void inspect(nlohmann::json& reply) const override {
    Player::inspect(reply);
    const glm::ivec2 size = spec().media.content ? spec().media.content->size : glm::ivec2(0);
    reply["pixels"] = {size.x, size.y};
  }

 private:
  void take(const Attempt<Poster>& poster) {
    if (!poster.content) {
      give_up(poster.cause, poster.message);
    } else if (!std::exchange(poster_, poster.content->material)) {
      report_on_file(spec().basics, config::Severity::warning, poster.content->warning,
                     site().diagnostics);
    }
    show(false);
  }

  void show(bool time_passed) override {
    if (frames_ && !frames_->failure().cause.empty()) {
      give_up(frames_->failure().cause, frames_->failure().message);
    }
    if (!is_active()) {
      frames_.reset();
      film_.reset();
      has_begun_ = false;
    } else {
      if (!frames_) {
        frames_.emplace(site(), *spec().media.content);
      }
      frames_->follow(time().seconds(), time_passed && time().running());
      has_begun_ = has_begun_ || time().running() || time().seconds() > 0;
      if (!film_ && has_begun_ && frames_->texture()) {
        film_ = screen_material(frames_->texture(), {1, 1});
      }
    }
    const MaterialPointer& wanted = film_ ? film_ : poster_;
    if (wanted && wanted != shown_) {
      shown_ = site().tree[screen()].parts.front().material = wanted;
    }
  }

  MaterialPointer poster_;
  MaterialPointer film_;
  MaterialPointer shown_;
  std::optional<FilmFrames> frames_;
  bool has_begun_ = false;  // until then, its first frame waits behind the poster
};

class VideoBlueprint final : public PlayerBlueprint {
 public:
  VideoBlueprint(PlayerSpec spec, PosterChoice poster)
      : PlayerBlueprint(std::move(spec)), poster_(std::move(poster)) {}

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<Video>(site, spec(), hung(surroundings), poster_);
  }

 private:
  std::size_t check_content(const MediaFile& film,
                            config::Diagnostics& diagnostics) const override {
    check_film(film);
    if (!poster_.picture.path.empty()) {
      try {
        load_picture(poster_.picture.path, Grade::coarsest);
      } catch (const AssetError& error) {
        diagnostics.error(poster_.picture.place, error.what());
      }
    }
    const glm::ivec2 poster = film.size_within(1024);
    return std::size_t{4} * poster.x * poster.y * 4 / 3;
  }

  PosterChoice poster_;
};

void accept_film(MediaFile& media) {
  if (media.picture_stream < 0) {
    throw AssetError(media.file,
                     "it holds sound alone; give it `kind = \"sound\"`, or name it .m4a");
  }
  if (media.size.x <= 0 || media.size.y <= 0) {
    throw AssetError(media.file, "it is damaged: its frames have no size; export it again");
  }
}

}  // namespace

std::shared_ptr<const Blueprint> read_video(const config::Table& table, Basics& basics) {
  PlayerSpec spec = read_player(table, basics, accept_film);
  const std::optional<MediaFile>& film = spec.media.content;
  spec.size =
      read_hung_size(table, film ? std::optional(1.0 * film->size.x / film->size.y) : std::nullopt);
  PosterChoice poster;
  if (const config::Value key = table["poster"]; key.is_number()) {
    poster.seconds = key.number({0, film ? spec.duration() : longest_media_seconds});
  } else if (const NamedFile file = find_named_file(key, config::Severity::warning);
             file.problem.empty()) {
    poster.picture = file;
  }
  return std::make_shared<VideoBlueprint>(std::move(spec), std::move(poster));
}

}  // namespace vitrine::exhibits
