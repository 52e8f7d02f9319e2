#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace vitrine::exhibits {

/// For each file, the title that its folder gives it, or an empty one if its own name should.
/// Downloads and scanning apps give each piece a folder and every file the same name, as in
/// "lion/scene.gltf". `files` are relative to the exhibition, whose own folder titles nothing.
std::vector<std::string> titles_by_folder(std::span<const std::filesystem::path> files);

}  // namespace vitrine::exhibits
