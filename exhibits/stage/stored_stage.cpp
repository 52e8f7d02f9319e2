#include "exhibits/stage/stored_stage.hpp"

#include "exhibits/cache/archive.hpp"

namespace vitrine::exhibits {

template <>
inline constexpr bool is_plain_data<Furniture> = true;
template <>
inline constexpr bool is_plain_data<Subject> = true;

template <typename Archive>
void serialize(Archive& archive, StagePiece& piece) {
  auto& [parts, blocks_pointers, cutaway] = piece;
  archive(parts, blocks_pointers, cutaway);
}

template <typename Archive>
void serialize(Archive& archive, Stage& stage) {
  auto& [pieces, environment] = stage;
  archive(pieces, environment);
}

Stage prepared_stage(DiskCache& cache, const StagePlan& plan, JobSystem& jobs) {
  const auto& [surround, floor_size, furniture, subjects, wall_color] = plan;
  return cached(cache, "stage" + archived(surround, floor_size, furniture, subjects, wall_color),
                [&] { return build_stage(plan, jobs); });
}

}  // namespace vitrine::exhibits
