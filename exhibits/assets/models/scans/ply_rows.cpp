#include "exhibits/assets/models/scans/ply_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

constexpr FaultKind long_ply_row{"row",
                                 "read in part for holding more values than the header declares"};
constexpr FaultKind short_ply_row{"row",
                                  "read in part for holding fewer values than the header declares"};

bool is_blank_text(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return is_blank_byte(c); });
}

/// Removes the blanks before the next word of the line. Returns whether there is one.
bool reach_word_on_line(std::string_view& text) {
  while (!text.empty() && is_blank_byte(text[0]) && text[0] != '\n' && text[0] != '\r') {
    text.remove_prefix(1);
  }
  return !text.empty() && !is_blank_byte(text[0]);
}

/// From the first that has a word to the last.
std::size_t count_lines(ScanBytes text) {
  std::size_t lines = 0;
  std::size_t endings = 0;  // since the latest word
  for (std::string piece; !text.empty();) {
    text.take_lines(piece);
    for (std::string_view rest = piece; !rest.empty();) {
      const std::size_t end = rest.find('\n');
      if (!is_blank_text(rest.substr(0, end))) {
        lines = lines == 0 ? 1 : lines + endings;
        endings = 0;
      }
      endings += end == std::string_view::npos ? 0 : 1;
      rest.remove_prefix(std::min(end, rest.size() - 1) + 1);
    }
  }
  return std::max<std::size_t>(lines, 1);
}

}  // namespace

template <typename Take>
bool PlyRows::read_row(const Take& take) {
  values_.clear();
  bool whole = true;
  for (std::size_t i = 0; i < element_->properties.size(); ++i) {
    const PlyProperty& property = element_->properties[i];
    double length = 1;
    whole = whole && (!property.is_list || take(property.length_type, length));
    for (std::int64_t taken = 0; whole && static_cast<double>(taken) < length; ++taken) {
      whole = take(property.type, values_.emplace_back());
    }
    if (!whole) {
      values_.resize(starts_[i]);
    }
    starts_[i + 1] = values_.size();
  }
  return whole;
}

PlyRows::PlyRows(ScanBytes body, const PlyHeader& header, ModelBuilder& builder)
    : unread_(body), encoding_(header.encoding), builder_(&builder), line_(header.lines) {
  if (encoding_ == PlyHeader::Encoding::text) {
    std::size_t rows = 0;
    for (const PlyElement& element : header.elements) {
      rows += element.properties.empty() ? 0 : element.count;
    }
    by_lines_ = count_lines(body) == rows || !is_whole_without_lines(header);
  }
}

// A few writers break long rows, or put several on a line.
bool PlyRows::is_whole_without_lines(const PlyHeader& header) const {
  PlyRows trial = *this;
  try {
    for (const PlyElement& element : header.elements) {
      trial.begin(element);
      trial.skip_element();
    }
  } catch (const BadContent&) {
    return false;
  }
  return trial.is_rest_blank();
}

bool PlyRows::fetch_piece() {
  if (unread_.empty()) {
    return false;
  }
  std::string piece;
  if (encoding_ == PlyHeader::Encoding::text) {
    unread_.take_lines(piece);
  } else {
    unread_.take(ScanBytes::piece_size, piece);
  }
  piece_ = std::make_shared<const std::string>(std::move(piece.insert(0, rest_)));
  rest_ = *piece_;
  return true;
}

bool PlyRows::is_rest_blank() const {
  PlyRows trial = *this;
  while (!reach_word(trial.rest_) && trial.fetch_piece()) {
  }
  return trial.rest_.empty();
}

void PlyRows::begin(const PlyElement& element) {
  // Every value takes a byte at least, so a false count is caught before it takes memory.
  if (!element.properties.empty() && element.count > bytes_left() / element.properties.size()) {
    throw BadContent("the PLY is cut short: it has fewer rows than its header says");
  }
  element_ = &element;
  starts_.assign(element.properties.size() + 1, 0);
}

void PlyRows::read_line() {
  for (++line_; !reach_word_on_line(rest_);) {
    if (!rest_.empty()) {
      take_line(rest_);
      ++line_;
    } else if (!fetch_piece()) {
      throw BadContent(ply_cut_short);
    }
  }
  const bool whole = read_row([&](PlyType /*type*/, double& value) {
    const bool is_there = reach_word_on_line(rest_);
    value = is_there ? take_number(rest_).value_or(NAN) : 0;
    return is_there;
  });
  if (!whole && rest_.empty()) {
    throw BadContent(ply_cut_short);
  }
  if (!is_blank_text(take_line(rest_)) || !whole) {
    builder_->faults().note(whole ? long_ply_row : short_ply_row, line_);
  }
}

void PlyRows::next() {
  if (by_lines_) {
    read_line();
    return;
  }
  const bool is_text = encoding_ == PlyHeader::Encoding::text;
  read_row([&](PlyType type, double& value) {
    while ((is_text ? !reach_word(rest_) : rest_.size() < sizeof value) && fetch_piece()) {
    }
    value = take_ply_value(rest_, type, encoding_);
    return true;
  });
}

void PlyRows::skip_element() {
  for (std::size_t i = 0; i < count() && !element_->properties.empty(); ++i) {
    next();
  }
}

void PlyRows::check_end() const {
  if (!is_rest_blank()) {
    builder_->warn(fmt::format(
        "it holds more than its header declares, so it may be shown wrongly: {} left out; export "
        "it again",
        by_lines_ ? fmt::format("all after line {} is", line_)
                  : counted_subject(bytes_left(), "byte")));
  }
}

int PlyRows::column(std::initializer_list<std::string_view> names) const {
  for (int i = 0; i < std::ssize(element_->properties); ++i) {
    if (std::ranges::find(names, element_->properties[i].name) != names.end()) {
      return i;
    }
  }
  return -1;
}

bool PlyRows::holds_whole_numbers(int column) const {
  return element_->properties[column].type < PlyType::float32;
}

}  // namespace vitrine::exhibits
