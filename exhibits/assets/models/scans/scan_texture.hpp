#pragma once

#include <string>

#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {

/// Whether the picture `written` can colour the mesh, with a warning if not. If it can, the mesh's
/// own colours go: a scan that has both has the same colours in each.
bool prefer_scan_texture(const std::string& written, render::Mesh& mesh, ModelBuilder& builder);

}  // namespace vitrine::exhibits
