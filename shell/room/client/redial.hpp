#pragma once

#include <algorithm>
#include <utility>

namespace vitrine::room {

/// When to open a connection, when to take one for dead, and when to give up.
class Redial {
 public:
  /// `spread`, from 0 to 1, keeps a class that lost its network from all returning at once.
  explicit Redial(double spread) : first_pause_(0.25 + spread / 2), pause_(first_pause_) {}

  /// A long frame says nothing of the network, so it counts for little.
  void advance(double seconds) {
    seconds = std::min(seconds, 1.0);
    quiet_ += seconds;
    without_welcome_ += welcomed_ ? 0 : seconds;
    wait_ -= seconds;
  }
  bool take_dial() {
    if (dialled_ || wait_ > 0) {
      return false;
    }
    heard();
    return true;
  }
  void heard() {
    dialled_ = true;
    quiet_ = 0;
  }
  void welcomed() {
    welcomed_ = true;
    without_welcome_ = 0;
    pause_ = first_pause_;
  }
  void lost() {
    welcomed_ = false;
    if (std::exchange(dialled_, false)) {
      wait_ = std::exchange(pause_, std::min(2 * pause_, longest_pause));
    }
  }
  bool is_dead() const { return dialled_ && quiet_ > longest_quiet; }
  bool is_hopeless() const { return without_welcome_ > longest_search; }

 private:
  static constexpr double longest_pause = 5;  // seconds, as all of these are
  static constexpr double longest_quiet = 15;
  static constexpr double longest_search = 120;

  double first_pause_;
  double pause_;
  double wait_ = 0;
  double quiet_ = 0;
  double without_welcome_ = 0;
  bool dialled_ = false;
  bool welcomed_ = false;
};

}  // namespace vitrine::room
