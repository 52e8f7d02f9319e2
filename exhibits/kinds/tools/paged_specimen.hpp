#pragma once

#include "exhibits/kinds/model_fitting.hpp"
#include "exhibits/study/specimen.hpp"

namespace vitrine::exhibits {

/// The full mesh of a model that has `pages`, with `placed` applied. Each search reads only the
/// finest pages that it reaches, and may throw AssetError, as this may.
Specimen paged_specimen(std::shared_ptr<Store> store, std::shared_ptr<ClusterPages> pages,
                        const std::vector<render::Part>& unclustered, const glm::mat4& placed);

}  // namespace vitrine::exhibits
