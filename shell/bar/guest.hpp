#pragma once

#include "shell/bar/faces.hpp"

namespace vitrine::shell {

/// A part that the bar does not know, with words and keys in the strip and a sheet of its own.
class BarGuest {
 public:
  BarGuest() = default;
  BarGuest(const BarGuest&) = delete;
  BarGuest& operator=(const BarGuest&) = delete;
  virtual ~BarGuest() = default;

  /// Grows whenever the other two would give something new.
  virtual unsigned changes() const = 0;
  /// `words` are the bar's own, and may be replaced. The strip is `room` wide if it fills the
  /// width.
  virtual void add_to_strip(StripWords& words, float room) = 0;
  virtual std::unique_ptr<Board> make_sheet(const BoardStock& stock, const BarKey& close) = 0;
};

}  // namespace vitrine::shell
