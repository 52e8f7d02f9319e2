#include "exhibits/assets/folder/csv_records.hpp"

#include <algorithm>

#include "config/names.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

class CsvScanner {
 public:
  CsvScanner(std::string_view text, char separator) : rest_(text), ends_{separator, '\n'} {}

  bool done() const { return rest_.empty(); }

  CsvRecord take_record() {
    CsvRecord record;
    for (bool more = true; more;) {
      record.push_back(take_field());
      more = rest_.starts_with(ends_[0]);
      advance(1);
    }
    return record;
  }

 private:
  CsvField take_field() {
    advance(rest_.find_first_not_of(' '));
    CsvField field{.line = line_, .column = column_};
    std::size_t length = rest_.find_first_of(ends_);
    std::string content(rest_.substr(0, length));
    if (rest_.starts_with('"')) {
      std::string quoted;
      const std::size_t closing = read_quoted(quoted);
      const std::size_t after = closing == nowhere ? 0 : rest_.find_first_not_of(' ', closing + 1);
      if (after == nowhere || ends_.find(rest_[after]) != nowhere) {
        content = quoted;
        length = after;
      } else {
        // A cell typed by hand may merely begin with a quotation: "Iris" at dusk.
        field.unclosed_quote = closing == nowhere || closing > length;
      }
    }
    advance(length);
    field.text = trimmed_cell(content);
    return field;
  }

  /// Returns where the closing quote is.
  std::size_t read_quoted(std::string& content) const {
    for (std::size_t start = 1;;) {
      const std::size_t quote = rest_.find('"', start);
      if (quote == nowhere) {
        return nowhere;
      }
      content += rest_.substr(start, quote - start);
      if (!rest_.substr(quote).starts_with("\"\"")) {
        return quote;
      }
      content += '"';
      start = quote + 2;
    }
  }

  void advance(std::size_t count) {
    for (const char byte : rest_.substr(0, count)) {
      line_ += byte == '\n' ? 1 : 0;
      column_ = byte == '\n' ? 1 : column_ + ((byte & 0xC0) != 0x80 ? 1 : 0);
    }
    rest_.remove_prefix(std::min(count, rest_.size()));
  }

  std::string_view rest_;
  std::string ends_;  // the separator, and the end of a line
  int line_ = 1;
  int column_ = 1;
};

}  // namespace

std::string trimmed_cell(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00A0";
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text = config::trimmed(text);
    text.remove_prefix(text.starts_with(no_break_space) ? no_break_space.size() : 0);
    text.remove_suffix(text.ends_with(no_break_space) ? no_break_space.size() : 0);
  }
  return std::string(text);
}

std::vector<CsvRecord> split_csv(std::string_view text, char separator, std::size_t at_most) {
  std::vector<CsvRecord> records;
  for (CsvScanner scanner(text, separator); !scanner.done() && records.size() < at_most;) {
    CsvRecord record = scanner.take_record();
    if (std::ranges::any_of(record, [](const CsvField& field) { return !field.text.empty(); })) {
      records.push_back(std::move(record));
    }
  }
  return records;
}

}  // namespace vitrine::exhibits
