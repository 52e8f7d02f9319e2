#pragma once

#include <map>
#include <string>
#include <string_view>

namespace vitrine::exhibits {

using NamedValues = std::map<std::string, double, std::less<>>;

/// Carries values smoothly to those of a preset, and ends on them exactly.
class Easing {
 public:
  static constexpr double duration = 0.7;  // seconds

  /// Sends each of `targets` on its way from where it is in `values`. Others keep going.
  void start(const NamedValues& values, const NamedValues& targets, double seconds = duration);

  /// Lets go of one value, which a hand has taken.
  void release(std::string_view name);

  /// Says whether any value changed.
  bool advance(double seconds, NamedValues& values);

 private:
  struct Journey {
    double from = 0;
    double to = 0;
    double seconds = 0;
    double elapsed = 0;
  };
  std::map<std::string, Journey, std::less<>> journeys_;
};

}  // namespace vitrine::exhibits
