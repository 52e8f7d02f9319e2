#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "config/table.hpp"
#include "exhibits/reading/reading_context.hpp"

namespace vitrine::exhibits {

class ReadingSession;

inline constexpr config::Bounds position_bounds{-1000, 5000};
inline constexpr config::Bounds yaw_bounds{-720, 720};

/// The file that a key names, as it is on the disk.
struct NamedFile {
  std::filesystem::path path;  // empty if the key is absent or wrong
  config::SourcePlace place;
  std::string problem;  // why it cannot be opened, which has been reported
};

/// Reports a file that is not there with `missing` severity, and what may have been meant.
NamedFile find_named_file(const config::Value& key, config::Severity missing);

/// The file that a key names in the first language, or an empty path. Nothing is said if it is
/// missing.
std::filesystem::path first_language_file(const config::Value& value);

/// An exhibit that has yet to be read: an [[exhibit]] table, or a file of a bare folder.
struct Entry {
  config::Table table;
  NamedFile file;
  std::filesystem::path first_file;  // in the first language: it gives the id, and finds the row
  std::string room;                  // unless its table names one
  std::string title;                 // likewise; if empty, its file's name gives one
};

/// `audio` and `transcript`.
NarrationSpec read_narration(const Entry& entry, config::Severity missing);
/// The words of a `transcript`, which may name their file.
std::string read_transcript(const config::Value& value, config::Severity missing,
                            config::Diagnostics& diagnostics);
/// Whether `transcript` is of the piece itself, a recording, and not of a narration.
bool is_own_transcript(const config::Table& table, const std::filesystem::path& file);

/// Text, a number or a date, in the language that is being read.
std::string read_words(const config::Value& value);
/// The same, for words that should be given in every language.
std::string read_prose(const config::Value& value);
/// The words of a text file. What keeps it from being read is reported with `severity`.
std::string read_text_beside(const NamedFile& file, config::Severity severity,
                             config::Diagnostics& diagnostics);
/// Warns if `value`, whose words are shown as they are, seems meant to name a file.
void warn_if_file_name(const config::Value& value, std::string_view advice);
/// Whether a `transcript` names a file, rather than giving the words.
bool names_transcript_file(std::string_view words);
std::optional<glm::vec2> read_position(const config::Value& value);
std::optional<float> read_yaw(const config::Value& value);

/// Nothing if it is of no kind. It has an id only if it gives one.
std::optional<ExhibitSpec> read_exhibit(const Entry& entry, ReadingSession& session,
                                        config::Severity missing);

/// Reads the entries in order, and gives each an id of its own.
std::vector<ExhibitSpec> read_exhibits(const std::vector<Entry>& entries, ReadingSession& session);

/// Every key that an exhibit with a file can have, found by reading an empty one of each kind.
config::KeyUses keys_of_pieces(ReadingSession& session);

}  // namespace vitrine::exhibits
