#pragma once

#include <cstddef>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

#include "config/diagnostics.hpp"
#include "config/key_use.hpp"
#include "config/numbers.hpp"

namespace vitrine::config {

struct Languages;
struct Node;
class Table;

/// What stands under one key or in one place of a list; it may be absent. A getter yields nothing
/// for an absent value, silently, and for a wrong one, after reporting an error at its place:
///
///     const double height = table["height"].number({0.01, 50}).value_or(2);
///
/// Values and tables are cheap handles that share their document. The Diagnostics they were read
/// with must outlive them, and one thread at a time may use them.
class Value {
 public:
  /// Whether it is present.
  explicit operator bool() const { return !layers_.empty(); }
  bool is_number() const;  // also a cell that reads as one
  bool is_bool() const;
  bool is_text() const;  // also any cell
  bool is_table() const;
  bool is_list() const;

  std::optional<double> number(Bounds bounds = {}) const;  // always finite
  std::optional<int> integer(Bounds bounds = {}) const;
  /// In metres: a number, or text with a unit, as in "44.5 cm". A spreadsheet's cell above
  /// `most_without_unit` is taken as metres with a warning, since it is likely to be centimetres.
  std::optional<double> length(
      Bounds bounds, double most_without_unit = std::numeric_limits<double>::infinity()) const;
  std::optional<bool> boolean() const;
  /// This, `as_text`, `prose` and `path` read the value's `translated` form.
  std::optional<std::string> text() const;
  /// A number, a date or text, as it was written.
  std::optional<std::string> as_text() const;
  /// As `as_text`, for words that need translating, unlike a name or a date.
  std::optional<std::string> prose() const;
  /// Text or a number, in which a control character is taken for a backslash in double quotes.
  std::optional<std::string> formula() const;
  /// Joined to the folder of the file that names it, with backslashes as separators. It need not
  /// exist. The document's listener is told of it, and of the file of every other language.
  /// A document from a zip can name nothing outside it: see config/enclosure.hpp.
  std::optional<std::filesystem::path> path() const;
  /// One of `choices`, as spelled there, whatever the letter case in the file.
  std::optional<std::string> choice(const std::vector<std::string>& choices) const;
  std::optional<glm::dvec2> pair(Bounds bounds = {}) const;
  /// Two lengths, each as `length` reads it.
  std::optional<glm::dvec2> length_pair(Bounds bounds) const;
  std::optional<glm::dvec3> triple(Bounds bounds = {}) const;

  /// What stands for it in the language that its document is read in (see `Table::set_languages`):
  /// `title.pt-BR`, else `title.pt`, else the first language's. Any other value is itself.
  Value translated() const;
  /// Its form in each language that it is given in, the first language's first.
  std::vector<Value> translations() const;

  /// A list's items. Any other value counts as a list of one, and an absent one as empty.
  std::vector<Value> list() const;
  /// Empty if absent or wrong, so that reading can go on.
  Table table() const;
  /// The tables of `[[key]]` or of a list; a lone `[key]` counts as one.
  std::vector<Table> tables() const;

  /// For an absent value, these are the place of its table.
  SourcePlace place() const;
  SourcePlace key_place() const;
  /// The place of the character that starts at byte `offset` of this value's text.
  SourcePlace place_in_text(std::size_t offset) const;
  const std::string& key() const { return key_; }

  void error(std::string message) const;
  void warning(std::string message) const;

 private:
  friend class Table;
  using Layers = std::vector<std::shared_ptr<Node>>;
  Value(Layers layers, std::string key, SourcePlace table_place, Diagnostics& diagnostics);
  Value in_one_language(Layers layers) const;
  Value translated_as(KeyUse use) const;
  void note_use(KeyUse use) const;
  void tell_of_file() const;
  std::nullopt_t expected(std::string_view what) const;
  std::optional<std::vector<double>> numbers(std::size_t count, Bounds bounds,
                                             KeyUse use = KeyUse::value) const;

  Layers layers_;  // the first wins; the others show through only where both are tables
  std::string key_;
  SourcePlace table_place_;
  Diagnostics* diagnostics_;
  bool is_translated_ = false;
  std::shared_ptr<Node> owner_;  // the top layer of the table that it was looked up in
};

/// One cell of a spreadsheet's row.
struct Cell {
  std::string key;
  std::string text;
  SourcePlace place;
  SourcePlace key_place;  // of the column's heading
};

/// Keys and values that remember where they were written and whether anybody asked for them.
class Table {
 public:
  /// An empty table.
  explicit Table(Diagnostics& diagnostics, SourcePlace place = {});

  /// Nothing if the file cannot be read or made sense of. A syntax error that is confined to one
  /// line is reported and the rest is read, so check the diagnostics even when given a table.
  static std::optional<Table> read_file(const std::filesystem::path& file, Diagnostics& diagnostics,
                                        const SourcePlace& named_at = {});
  /// As `read_file`, for UTF-8 text that `file` names in messages and anchors paths to.
  static std::optional<Table> parse(std::string_view toml, const std::filesystem::path& file,
                                    Diagnostics& diagnostics);
  /// Cells become numbers, pairs ("1 2", "[1, 2]") or booleans on demand. Blank ones are absent,
  /// and a key such as "title.en" makes a sub-table, which holds a plain "title" under no key.
  static Table from_cells(const std::vector<Cell>& cells, const SourcePlace& row,
                          Diagnostics& diagnostics);

  /// Lets any text or path in its top layer be given by language.
  void set_languages(const std::shared_ptr<const Languages>& languages) const;

  /// Has `Value::path` tell `listener` of each file that its top layer names.
  void set_file_listener(const std::shared_ptr<const FileListener>& listener) const;

  /// A copy that reports elsewhere, so that reading it leaves no trace on this one.
  Table copy_reporting_to(Diagnostics& diagnostics) const;

  /// This table, with `under` showing through wherever it is silent, in sub-tables too.
  Table over(const Table& under) const;

  /// Looks a key up whatever its letter case (the exact spelling first), and notes it as known.
  Value operator[](std::string_view key) const;
  /// As written, in file order. Listing a key does not make it known.
  std::vector<std::string> keys() const;
  /// Every key that has been looked up in it, present or not, and what it was taken for.
  KeyUses key_uses() const;

  SourcePlace place() const;
  Diagnostics& diagnostics() const { return *diagnostics_; }
  void error(std::string message) const;

  /// Reports each key that nobody looked up, with the nearest that somebody did, here and in every
  /// sub-table that was opened. Call it once all reading is done. It covers only the top layer.
  void report_unused(Severity severity = Severity::error) const;
  /// Keeps `report_unused` quiet about this table, whose keys cannot be judged after an error.
  void ignore_unused() const;

 private:
  friend class Value;
  Table(Value::Layers layers, Diagnostics& diagnostics);

  Value::Layers layers_;
  Diagnostics* diagnostics_;
};

}  // namespace vitrine::config
