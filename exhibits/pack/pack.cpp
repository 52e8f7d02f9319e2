#include "exhibits/pack/pack.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/enclosure.hpp"
#include "config/names.hpp"
#include "config/path_nesting.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"
#include "exhibits/assets/zips/zip_reader.hpp"
#include "exhibits/assets/zips/zip_writer.hpp"
#include "exhibits/cache/unpacked_zip.hpp"
#include "exhibits/exhibition/overwriting.hpp"
#include "exhibits/pack/packing_list.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

/// No file is rewritten to name another, so each keeps its place among the rest. The top of the zip
/// holds the lowest folder that has them all, and shows nothing of the folders above.
class MemberNames {
 public:
  explicit MemberNames(const PackingList& list) {
    std::error_code ignored;
    fs::path lowest = whole_path(list.start);
    lowest = is_directory(list.start, ignored) ? lowest : lowest.parent_path();
    for (const fs::path& file : list.files) {
      while (as_named_absolutely(file).empty() && lowest.has_relative_path() &&
             !config::lies_in(whole_path(file), lowest)) {
        lowest = lowest.parent_path();
      }
    }
    top_ = lowest.parent_path();
  }

  std::string name_of(const fs::path& file) const {
    const fs::path absolutely = as_named_absolutely(file);
    std::string name = config::generic_utf8(
        absolutely.empty() ? whole_path(file).lexically_relative(top_) : absolutely);
    if (config::decode_text(name) != name || name.find('\\') != std::string::npos) {
      throw AssetError(
          file, "its name has a backslash or is not UTF-8, so it cannot be packed; rename it");
    }
    return name;
  }

 private:
  static fs::path whole_path(const fs::path& path) {
    const fs::path whole = absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
  }

  /// Empty for a file that is named by a relative path.
  static fs::path as_named_absolutely(const fs::path& file) {
    const fs::path enclosure = config::enclosure_of(file);
    if (!enclosure.empty()) {
      return config::lies_in(file, enclosure / config::absolute_paths_folder)
                 ? file.lexically_relative(enclosure)
                 : fs::path();
    }
    return file.is_absolute()
               ? config::absolute_paths_folder / file.lexically_normal().relative_path()
               : fs::path();
  }

  fs::path top_;
};

// The rest are compressed already, or would take long for little.
bool is_worth_compressing(const fs::path& file) {
  constexpr std::string_view extensions =
      " .toml .txt .vtt .srt .csv .tsv .svg .gltf .glb .bin .obj .mtl .ply .stl .otf .ttf ";
  return extensions.find(' ' + config::lower_case(config::utf8(file.extension())) + ' ') !=
         std::string_view::npos;
}

std::vector<ZipMember> members_of(const PackingList& list) {
  const MemberNames names(list);
  std::vector<ZipMember> members{
      {std::string(pack_manifest), fmt::format("format = {}\nopen = {}\n", pack_format,
                                               toml_string(names.name_of(list.start)))}};
  std::map<std::string, fs::path> files;
  for (const fs::path& file : list.files) {
    const auto [same, is_new] = files.emplace(names.name_of(file), file);
    if (!is_new && !equivalent(same->second, file)) {
      throw AssetError(file,
                       fmt::format("it would have the same name in the pack as \"{}\", since a "
                                   "link leads to one of them; rename it",
                                   config::utf8(same->second)));
    }
  }
  for (const auto& [name, file] : files) {
    const auto extract = list.spreadsheets.find(file);
    members.push_back(extract != list.spreadsheets.end()
                          ? ZipMember{name, extract->second}
                          : ZipMember{name, {}, file, is_worth_compressing(file)});
  }
  return members;
}

void refuse_to_replace_other_file(const fs::path& output) {
  if (std::error_code ignored; !exists(output, ignored)) {
    return;
  }
  if (!has_zip_signature(output) || ZipReader(output).find(pack_manifest) == nullptr) {
    throw AssetError(output,
                     "this is not a pack, and is left as it is; choose another name, or "
                     "move it away first");
  }
}

/// Only a pack that will open takes the place of an earlier one.
void write_checked_zip(const fs::path& output, const std::vector<ZipMember>& members) {
  std::error_code error;
  const fs::path resolved = weakly_canonical(output, error);
  const fs::path target = error ? output : resolved;
  const fs::path draft =
      target.parent_path() / fmt::format(".vitrine-{}.tmp", std::random_device()());
  std::string failure;
  create_directories(absolute(target).parent_path(), error);
  try {
    if (const std::error_code refusal = config::check_new_file(draft)) {
      throw std::system_error(refusal);
    }
    write_zip(draft, members);
    check_zip(draft);
    rename(draft, target);
    return;
  } catch (const AssetError& refusal) {
    failure = fmt::format("is not written, because {}", refusal.cause());
  } catch (const std::runtime_error& fault) {
    failure = fmt::format("cannot be written ({})", fault.what());
  }
  remove(draft, error);
  throw AssetError(output, failure);
}

}  // namespace

std::optional<PackReport> write_pack(const fs::path& path, const fs::path& output,
                                     const std::vector<Kind>& extra_kinds,
                                     config::Diagnostics& diagnostics, config::Severity missing) {
  const PackingList list = packing_list(path, extra_kinds, diagnostics, missing);
  if (diagnostics.has_errors()) {
    return std::nullopt;
  }
  refuse_to_overwrite(list.sources, output);
  refuse_to_replace_other_file(output);
  const std::vector<ZipMember> members = members_of(list);
  write_checked_zip(output, members);
  return PackReport{members.size() - 1, file_size(output)};
}

}  // namespace vitrine::exhibits
