#include "exhibits/streaming/streamer.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "exhibits/streaming/cluster_set.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float step_worth_a_look = 0.15F;
constexpr float ahead_of_need = 1.2F;  // so that a grade is there before it is missed
constexpr int most_kept_beyond_need = 4;
constexpr int largest_compressed_picture = 512;

std::size_t rank_of(int resolution) {
  return std::countr_zero(static_cast<unsigned>(resolution / Grade::coarsest));
}

int resolution_for(float pixels) {
  const float within = std::clamp<float>(pixels, Grade::coarsest, Grade::sharpest);
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(within)));
}

// 0 unless the piece needs textures that are past Grade::finest, and has them.
int sharp_resolution_for(float pixels, const TextureCosts& textures) {
  const float texels =
      std::min(pixels * textures.texels_per_pixel, static_cast<float>(textures.longest_side));
  return texels > Grade::finest ? resolution_for(texels) : 0;
}

// A small exhibition is loaded once and for all, since that costs little.
int comfortable_among(std::size_t pieces) {
  if (pieces <= 12) {
    return 2048;
  }
  return pieces <= 48 ? 512 : Grade::coarsest;
}

}  // namespace

void Streamer::enrol(Site& site, const Subject& subject, Fetch fetch, const Delivery* ready) {
  Piece& piece = pieces_.emplace_back(Piece{site, subject, std::make_shared<Order>()});
  piece.subject.box = render::transformed(subject.box, site.placement.matrix());
  piece.order->fetch = std::move(fetch);
  ++site.loads;
  settled_ = false;
  if (ready != nullptr) {
    receive(piece, *ready);
  }
}

void Streamer::attach(const Site& site, std::weak_ptr<ClusterSet> clusters) {
  std::erase_if(attached_, [](const Attached& each) { return each.clusters.expired(); });
  attached_.push_back({&site, std::move(clusters)});
  settled_ = false;
}

void Streamer::withdraw(const Site& site) {
  std::erase_if(attached_, [&](const Attached& each) { return each.site == &site; });
  pieces_.remove_if([&](const Piece& piece) {
    piece.order->withdrawn = &piece.site == &site;
    return piece.order->withdrawn;
  });
  settled_ = false;
}

// A guess, until that grade has been seen.
std::size_t Streamer::bytes_at(const Piece& piece, int resolution) const {
  const std::size_t rank = rank_of(resolution);
  const std::size_t usual = std::size_t{6} * resolution * resolution;
  if (piece.bytes.at(rank) > 0) {
    return piece.bytes.at(rank);
  }
  if (piece.held.resolution == 0) {
    return usual;
  }
  if (resolution > Grade::finest) {
    constexpr std::size_t most_compression = 8;
    return piece.textures.sharp_bytes.at(resolution == Grade::sharpest ? 1 : 0) *
           (demand_.packing == Packing::blocks ? 1 : most_compression);
  }
  const std::size_t held_rank = rank_of(piece.held.resolution);
  const std::size_t held = piece.bytes.at(held_rank);
  return rank < held_rank ? held >> 2 * (held_rank - rank)
                          : std::max(held, std::min(held << 2 * (rank - held_rank), 2 * usual));
}

// They share half of the budget, the nearest first. Returns what they take.
std::size_t Streamer::follow_with_clusters(const glm::vec3& eye, const Site* focus,
                                           const LodSettings& demand) {
  for (auto& [site, clusters, distance] : attached_) {
    const render::Box box = render::transformed(site->piece, site->placement.matrix());
    distance = site == focus ? -1 : render::distance_to(box, eye);
  }
  std::ranges::sort(attached_, {}, &Attached::distance);
  std::size_t taken = 0;
  for (const Attached& each : attached_) {
    // At an error of 0, whole meshes are on their way.
    if (const auto clusters = each.clusters.lock(); clusters && demand.allowed_error > 0) {
      if (each.site == focus && focus != focus_) {
        clusters->try_again();
      }
      // Each leaves a little for those behind it, or they would have no shape at all.
      const std::size_t left = demand.budget_bytes / 2 - taken;
      taken += clusters->follow(eye, demand, &each == &attached_.back() ? left : left - left / 4);
    }
  }
  return taken;
}

void Streamer::update(const glm::vec3& eye, const Site* focus, const LodSettings& demand) {
  const std::size_t cluster_bytes = follow_with_clusters(eye, focus, demand);
  if (settled_ && focus == focus_ && demand == demand_ &&
      glm::distance(eye, eye_) < step_worth_a_look) {
    return;
  }
  settled_ = true;
  const Site* const newly_focused = focus != focus_ ? focus : nullptr;
  std::tie(eye_, focus_, demand_) = std::tie(eye, focus, demand);
  const float pixels_per_radian =
      ahead_of_need * demand.pixels_per_radian / std::clamp(demand.allowed_error, 0.25F, 1.0F);
  claims_.clear();
  for (Piece& piece : pieces_) {
    if (piece.is_shown && &piece.site == newly_focused) {
      piece.failed = false;
    }
    const render::Box& box = piece.subject.box;
    float distance = render::distance_to(box, eye);
    if (&piece.site == focus) {
      const glm::vec3 spot = camera::at_height(focus->viewpoint.spot, box.centre().y);
      distance = std::min(distance, render::distance_to(box, spot));
    }
    const float pixels =
        piece.subject.length * pixels_per_radian / std::max(distance - step_worth_a_look, 0.05F);
    if (!piece.failed) {
      const int resolution = std::max(std::min(resolution_for(pixels), piece.finest),
                                      sharp_resolution_for(pixels, piece.textures));
      claims_.push_back({&piece, &piece.site == focus ? -1 : distance, resolution, pixels});
    }
  }
  std::ranges::sort(claims_, {}, &Claim::distance);
  fit_claims_to(demand.budget_bytes - cluster_bytes);
  for (const Claim& claim : claims_) {
    request(*claim.piece, {claim.resolution, wants_whole_meshes(*claim.piece), packing_for(claim)});
  }
}

bool Streamer::wants_whole_meshes(const Piece& piece) const {
  return piece.subject.has_meshes && demand_.allowed_error == 0;
}

Packing Streamer::packing_for(const Claim& claim) const {
  const Piece& piece = *claim.piece;
  if (demand_.packing != Packing::blocks || claim.resolution > Grade::finest) {
    return demand_.packing;
  }
  const auto holds = [&](Packing packing) {
    return piece.held == Grade{claim.resolution, wants_whole_meshes(piece), packing};
  };
  if (piece.textures.saved_bytes == 0 && (holds(Packing::lossless) || holds(Packing::blocks))) {
    return piece.held.packing;  // the other would be the same
  }
  if (demand_.allowed_error == 0) {
    return Packing::lossless;
  }
  const bool is_studied = &piece.site == focus_ || pieces_.size() == 1;
  // Nothing is loaded again only to look worse.
  const bool is_exact = holds(Packing::lossless);
  if (piece.subject.has_meshes) {
    const bool has_room = piece.textures.saved_bytes <= demand_.budget_bytes / 2;
    return (is_studied || is_exact) && has_room ? Packing::lossless : Packing::blocks;
  }
  const bool is_small = claim.resolution <= largest_compressed_picture &&
                        claim.pixels <= static_cast<float>(claim.resolution);
  return is_studied || is_exact || !is_small ? Packing::lossless : Packing::blocks;
}

std::optional<float> Streamer::hold(const Site& site, int resolution) {
  for (const Attached& each : attached_) {
    if (const auto clusters = each.clusters.lock(); clusters && each.site == &site) {
      clusters->let_go();
    }
  }
  const auto piece =
      std::ranges::find(pieces_, &site, [](const Piece& each) { return &each.site; });
  if (piece == pieces_.end()) {
    return std::nullopt;
  }
  if (!piece->failed) {
    request(*piece, {std::min(resolution, piece->finest)});
  }
  return piece->subject.length;
}

void Streamer::fit_claims_to(std::size_t budget) {
  const auto total = [this] {
    std::size_t bytes = 0;
    for (const Claim& claim : claims_) {
      bytes += bytes_at(*claim.piece, claim.resolution);
    }
    return bytes;
  };
  // Even the nearest has its largest textures only if they leave some room for the others.
  if (!claims_.empty()) {
    Claim& nearest = claims_.front();
    while (nearest.resolution > Grade::finest &&
           bytes_at(*nearest.piece, nearest.resolution) > budget - budget / 16) {
      nearest.resolution /= 2;
    }
  }
  // All give way alike, the farthest first, but for the nearest, which is being looked at.
  std::size_t claimed = total();
  for (std::size_t round = 0; round < rank_of(Grade::sharpest) && claimed > budget; ++round) {
    for (std::size_t index = claims_.size(); index > 1 && claimed > budget; --index) {
      Claim& claim = claims_[index - 1];
      claimed -= bytes_at(*claim.piece, claim.resolution);
      claim.resolution = std::max(claim.resolution / 2, Grade::coarsest);
      claimed += bytes_at(*claim.piece, claim.resolution);
    }
  }
  // What is left over lets the nearer ones keep what they have, until the visitor is far away.
  const int comfortable = comfortable_among(pieces_.size());
  for (auto& [piece, distance, resolution, pixels] : claims_) {
    const int held = piece->held.resolution;
    const int kept = held <= most_kept_beyond_need * resolution ? held : 0;
    for (const int wish : {kept, std::min(comfortable, piece->finest)}) {
      const std::size_t others = claimed - bytes_at(*piece, resolution);
      if (wish > resolution && others + bytes_at(*piece, wish) <= budget) {
        resolution = wish;
        claimed = others + bytes_at(*piece, wish);
      }
    }
  }
}

void Streamer::request(Piece& piece, Grade grade) {
  if (piece.busy || grade != piece.held) {
    piece.order->wanted = grade;
  }
  if (piece.busy || grade == piece.held) {
    return;
  }
  piece.busy = true;
  workers_.submit(
      [this, &piece, order = piece.order, held = piece.held]() -> Workers::Finish {
        const Grade wanted = order->wanted;
        return [this, &piece, order,
                delivery = wanted == held ? std::nullopt : std::optional(order->fetch(wanted))] {
          if (order->withdrawn) {
            return;
          }
          piece.busy = false;
          settled_ = false;
          if (delivery) {
            receive(piece, *delivery);
          }
        };
      },
      piece.subject.box.centre());
}

void Streamer::receive(Piece& piece, const Delivery& delivery) {
  const bool first = piece.held.resolution == 0;
  piece.site.loads -= first ? 1 : 0;
  piece.failed = delivery.failed;
  if (delivery.failed && !first) {
    piece.site.diagnostics.warning(
        {}, fmt::format("\"{}\" stays as it is, since a {} level of it cannot be loaded{}{}",
                        piece.site.id,
                        delivery.grade.resolution < piece.held.resolution ? "coarser" : "finer",
                        delivery.problem.empty() ? "" : ": ", delivery.problem));
    return;
  }
  if (delivery.grade.whole_meshes != piece.held.whole_meshes) {
    piece.bytes = {};
    piece.finest = Grade::finest;
  }
  piece.held = delivery.grade;
  piece.is_shown = !delivery.failed;
  piece.bytes.at(rank_of(piece.held.resolution)) = std::max<std::size_t>(delivery.bytes, 1);
  piece.finest = delivery.is_finest ? std::min(piece.held.resolution, piece.finest) : piece.finest;
  piece.textures = delivery.textures;
  delivery.show();
}

}  // namespace vitrine::exhibits
