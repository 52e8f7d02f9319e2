#include "exhibits/assets/folder/file_advice.hpp"

#include <array>
#include <fstream>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

struct MediumAdvice {
  Medium medium;
  std::string_view extensions;  // each between spaces
  std::string_view advice;
};

constexpr auto media = std::to_array<MediumAdvice>({
    {Medium::video, " .avi .wmv .mpg .mpeg .mts .m2ts .mxf .flv ",
     "it is a video in a format that Vitrine does not play; export it as MP4, MOV or WebM"},
    {Medium::document, " .doc .docx .odt .rtf .pages .ppt .pptx .odp .key .epub ",
     "it is a document in a format that Vitrine does not show; export it as PDF, or copy its words "
     "into a caption"},
    {Medium::archive, " .7z .rar .tar .gz .tgz .bz2 .xz .zst ",
     "it is an archive that Vitrine does not open; unpack it first"},
    {Medium::zip, " .zip .vitrine ",
     "it is an archive, which is opened only if it is a whole zip, and in a folder only if it "
     "holds "
     "one model; unpack it, or open it by a name that ends in .zip"},
    {Medium::workbook, " .xls .xlsb .fods .numbers ",
     "it is a spreadsheet in a format that Vitrine does not read; save it as an Excel Workbook "
     "(.xlsx), as .ods or as \"CSV UTF-8\", beside the pieces"},
    {Medium::other_sound, " .m4b .aac .wma .amr .aif .aiff .caf ",
     "it is a recording in a format that Vitrine does not look for; save it as M4A, MP3, Ogg, "
     "FLAC or WAV"},
    {Medium::table, " .csv .tsv .xlsx .xlsm .ods ",
     "it is a spreadsheet, which a folder takes for its captions if it is the only one at its top, "
     "or is called captions.csv or captions.xlsx; rename or move it, or name it under `captions` "
     "in "
     "an exhibition.toml, and open the folder"},
    {Medium::sound, " ",  // `file_kind` knows these
     "it is a recording whose name is nearly that of a piece; spell it alike to make it the "
     "narration, or give it a name of its own"},
    {Medium::subtitles, " .vtt .srt .sbv ",
     "it holds subtitles; give a .vtt or .srt file the name of its film or recording, or name it "
     "under `transcript` for a narration"},
    {Medium::model_part, " .mtl .bin ",
     "it is a part of a model, which is read only if that model names it; use the .obj or .gltf "
     "file that it came with"},
});

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  std::string_view extension;
};

constexpr auto signatures = std::to_array<Signature>({
    {0, "%PDF-", ".pdf"},     {0, "{\\rtf", ".rtf"},       {0, "\xD0\xCF\x11\xE0", ".doc"},
    {0, "PK\3\4", ".zip"},    {0, "\x1F\x8B", ".gz"},      {0, "7z\xBC\xAF", ".7z"},
    {0, "Rar!", ".rar"},      {4, "ftypM4A", ".m4a"},      {4, "ftyphei", ".heic"},
    {4, "ftypavif", ".avif"}, {4, "ftyp", ".mp4"},         {0, "\x1A\x45\xDF\xA3", ".webm"},
    {0, "ID3\3", ".mp3"},     {0, "ID3\4", ".mp3"},        {0, "OggS", ".ogg"},
    {0, "fLaC", ".flac"},     {8, "WAVEfmt", ".wav"},      {0, "GIF8", ".gif"},
    {0, "II*", ".tif"},       {0, {"MM\0*", 4}, ".tif"},   {0, "Kaydara FBX", ".fbx"},
    {0, "\x89PNG", ".png"},   {0, "\xFF\xD8\xFF", ".jpg"}, {8, "WEBPVP8", ".webp"},
    {0, "glTF\2", ".glb"},    {0, "ply\n", ".ply"},        {0, "ply\r", ".ply"},
});

}  // namespace

Medium medium_of(const std::filesystem::path& file) {
  if (file_kind(file) == FileKind::sound) {
    return Medium::sound;
  }
  const std::string extension = ' ' + config::lower_case(config::utf8(file.extension())) + ' ';
  for (const MediumAdvice& each : media) {
    if (each.extensions.find(extension) != std::string_view::npos) {
      return each.medium;
    }
  }
  return Medium::unknown;
}

std::string advice_by_name(const std::filesystem::path& file) {
  const Medium medium = medium_of(file);
  for (const MediumAdvice& each : media) {
    if (each.medium == medium) {
      return std::string(each.advice);
    }
  }
  return unsupported_format_advice(file);
}

std::string advice_by_content(const std::filesystem::path& file) {
  if (std::error_code ignored; !is_regular_file(file, ignored)) {
    return {};
  }
  std::string start(16, ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  for (const auto& [offset, bytes, extension] : signatures) {
    if (std::string_view(start).substr(offset).starts_with(bytes)) {
      const std::filesystem::path like = config::path_of(fmt::format("file{}", extension));
      constexpr std::array nouns{"", "model", "picture", "recording", "video", "document"};
      const FileKind kind = file_kind(like);
      return kind == FileKind::none
                 ? "by its content, " + advice_by_name(like)
                 : fmt::format("by its content, it is a {}; rename it so that it ends in {}",
                               nouns.at(static_cast<std::size_t>(kind)), extension);
    }
  }
  return {};
}

}  // namespace vitrine::exhibits
