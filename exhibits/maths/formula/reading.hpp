#pragma once

#include <map>
#include <memory>
#include <string>

#include "exhibits/maths/formula/syntax.hpp"

namespace vitrine::exhibits::maths {

/// With the meanings of all the objects that it names written out.
constexpr std::size_t max_formula_terms = 5000;

struct NamedObject {
  std::shared_ptr<const Term> meaning;  // null if a formula may not name it
  std::string variables;                // a letter for each that `F(1, 2, 3)` would give a value
  std::string refusal;                  // the error's message, where there is no meaning
};

/// What a formula in a plot is read against.
struct Reading {
  enum class Wanted {
    anything,
    drawing,  // two coordinates are a curve or a patch in the plane z = 0
    vector,   // i, j and k are the unit vectors
  };

  Wanted wanted = Wanted::anything;
  std::map<std::string, NamedObject, std::less<>> objects;
};

}  // namespace vitrine::exhibits::maths
