#pragma once

#include <span>

#include "exhibits/assets/models/model_builder.hpp"
#include "exhibits/assets/models/scans/ply_header.hpp"
#include "exhibits/assets/models/scans/scan_bytes.hpp"

namespace vitrine::exhibits {

/// Reads a PLY's rows, one at a time. In a text a row is a line, so that one with a value too many
/// or too few does not shift all that follow. A copy reads on from the same place. Throws
/// BadContent.
class PlyRows {
 public:
  /// `body` is what follows the header.
  PlyRows(ScanBytes body, const PlyHeader& header, ModelBuilder& builder);

  /// The rows that come next are this element's.
  void begin(const PlyElement& element);
  void next();
  void skip_element();
  /// Warns of what the file holds beyond its last row.
  void check_end() const;

  std::size_t count() const { return element_->count; }
  /// 0 unless the rows are lines.
  std::size_t line() const { return by_lines_ ? line_ : 0; }

  /// The column that has one of these names, or -1.
  int column(std::initializer_list<std::string_view> names) const;
  bool holds_whole_numbers(int column) const;

  std::span<const double> list(int column) const {
    return column < 0
               ? std::span<const double>()
               : std::span(values_.data() + starts_[column], values_.data() + starts_[column + 1]);
  }
  /// 0 for the column -1, and NaN where the row lacks it.
  double value(int column) const {
    return column < 0 ? 0 : starts_[column] == starts_[column + 1] ? NAN : values_[starts_[column]];
  }
  glm::dvec3 vector(const glm::ivec3& columns) const {
    return {value(columns.x), value(columns.y), value(columns.z)};
  }

 private:
  /// `take(type, value)` reads the next value, if there is one. Returns whether the row was whole.
  template <typename Take>
  bool read_row(const Take& take);
  void read_line();
  /// Moves on to the next piece of the file, keeping what is left of this one. A text's pieces are
  /// whole lines. Returns false at the end.
  bool fetch_piece();
  std::size_t bytes_left() const { return rest_.size() + unread_.size(); }
  bool is_rest_blank() const;
  bool is_whole_without_lines(const PlyHeader& header) const;

  ScanBytes unread_;
  std::shared_ptr<const std::string> piece_;
  std::string_view rest_;  // of `piece_`
  PlyHeader::Encoding encoding_;
  ModelBuilder* builder_;
  const PlyElement* element_ = nullptr;
  bool by_lines_ = false;
  std::size_t line_;
  std::vector<double> values_;
  std::vector<std::size_t> starts_;  // of each column in `values_`, and of their end
};

}  // namespace vitrine::exhibits
