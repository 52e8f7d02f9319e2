#pragma once

#include <initializer_list>
#include <span>

#include "exhibits/maths/plot/figures/figure.hpp"

namespace vitrine::exhibits::maths {

/// A plot, as far as it has been read.
struct ReadPlot {
  const PlotDescription& description;
  const PlotState& state;
  Reading reading;
  std::vector<ReadObject> objects;
  std::vector<std::string> sliders;
  std::vector<PlotError> faults;
  Ranges ranges;  // of the whole plot
};

/// One of an object's texts.
struct Source {
  std::string key;
  std::string text;
  std::size_t item = 0;
};

/// Turns an object's texts into numbers and functions. It gives each fault its place, lists the
/// sliders, and signs all that it returns. Without an index, it reads the plot's own keys.
class ObjectReader {
 public:
  ObjectReader(ReadPlot& plot, std::optional<std::size_t> index) : plot_(plot), index_(index) {}

  const ReadPlot& plot() const { return plot_; }
  const PlotObject& object() const { return plot_.description.objects.at(index_.value_or(0)); }
  ReadObject& read() { return read_; }

  /// What stands under the kind's key, of which there must be from `fewest` to `most`.
  std::vector<Source> items(std::size_t fewest, std::size_t most, std::string_view example) const;
  bool shows(std::string_view name) const;
  void allow_shown(std::initializer_list<std::string_view> names) const;

  /// Whatever is read after this is used only for the marks.
  void begin_marks() { in_marks_ = true; }
  void sign(double number);
  void sign(const glm::dvec3& point);
  void sign(const Region& region);
  void sign(const std::vector<Function>& functions);
  void sign(const Signature& signature);

  /// Only parsed. `use_slider` must follow for each of its sliders.
  Formula parsed(const Source& source, Reading::Wanted wanted = Reading::Wanted::anything) const;
  void use_slider(const std::string& name);
  /// The sliders that it has used so far.
  const Parameters& parameters() const { return read_.result.parameters; }

  /// Parsed, as a function of the first `dimensions` of x, y and z.
  Formula formula(const Source& source, int dimensions,
                  Reading::Wanted wanted = Reading::Wanted::anything);
  /// One function, or with `Wanted::vector` three.
  struct Expression {
    Formula formula;
    Term term;
    std::vector<Function> functions;
  };
  Expression expression(const Source& source, int dimensions,
                        Reading::Wanted wanted = Reading::Wanted::anything);
  double number(const Source& source);
  glm::dvec3 point(const Source& source);
  /// Rounded, and brought within the limits with a fault.
  int count(const Source& source, int most, std::string_view what);
  std::vector<Function> inequalities(int dimensions);

  /// Of the object or else of the plot. `variables` are those that a bare `[a, b]` is for.
  Ranges ranges(std::string_view variables);

  /// The earlier object with this id.
  std::size_t earlier(const Source& source) const;

  /// Lets later formulas name the object. A vector's parts are named too, as in P_x.
  void define(const Term& meaning, std::string variables);

  [[noreturn]] void fail(const Source& source, const std::string& message,
                         std::size_t character = 0) const;
  /// For what a slider can mend.
  void fault(const Source& source, const std::string& message) const;

 private:
  void refuse_loose_names(const Source& source, const Term& term) const;
  std::optional<Range> range_of(const std::string& key, const std::array<std::string, 2>& ends);

  ReadPlot& plot_;
  std::optional<std::size_t> index_;
  ReadObject read_;
  bool in_marks_ = false;
};

/// Infinite where x, y or z has no range.
Region limits_of(const Ranges& ranges);

/// "a point", "an integral", and so on.
std::string_view noun_of(const ReadObject& object);

}  // namespace vitrine::exhibits::maths
