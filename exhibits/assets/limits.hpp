#pragma once

#include <cstddef>

// Each is checked before the memory is taken. docs/formats.md lists them.
namespace vitrine::exhibits::limits {

inline constexpr std::size_t file_bytes = std::size_t{2} << 30;
inline constexpr std::size_t scan_bytes = std::size_t{16} << 30;  // of an OBJ, PLY or STL
inline constexpr std::size_t ply_header_bytes = std::size_t{1} << 20;
inline constexpr std::size_t picture_pixels = 400'000'000;  // in a format that is decoded whole
inline constexpr std::size_t streamed_picture_pixels = 3'000'000'000;  // read a few rows at a time
inline constexpr std::size_t streamed_picture_bytes = std::size_t{64} << 30;
inline constexpr std::size_t drawing_bytes = std::size_t{100} << 20;  // of an SVG
inline constexpr int picture_side = 200'000;
inline constexpr std::size_t model_triangles = 60'000'000;  // every instance counts
inline constexpr std::size_t model_vertices = 150'000'000;
inline constexpr std::size_t model_parts = 100'000;
inline constexpr std::size_t model_keyframes = 10'000'000;
// A model with more of these is shown, but keeps its shape.
inline constexpr std::size_t deforming_vertices = 500'000;
inline constexpr std::size_t morph_target_vertices = 20'000'000;  // each target counts
inline constexpr std::size_t model_texture_bytes = std::size_t{4} << 30;
inline constexpr int nesting = 256;  // of a model's nodes, and of its JSON
inline constexpr std::size_t folder_exhibits = 2'000;
inline constexpr std::size_t folder_entries = 200'000;  // files of every kind
inline constexpr int folder_depth = 16;
inline constexpr std::size_t caption_rows = 20'000;                   // of a sheet
inline constexpr std::size_t workbook_bytes = std::size_t{64} << 20;  // of its XML, and of its text
inline constexpr std::size_t workbook_cells = 1'500'000;
inline constexpr std::size_t workbook_sheets = 100;
inline constexpr std::size_t sheet_columns = 1'000;  // that are filled in one row
inline constexpr std::size_t zip_entries = 50'000;
inline constexpr std::size_t zip_bytes = std::size_t{32} << 30;  // unpacked
inline constexpr std::size_t zip_growth = 100;  // times its own size, once it is past:
inline constexpr std::size_t small_zip_bytes = std::size_t{256} << 20;

}  // namespace vitrine::exhibits::limits
