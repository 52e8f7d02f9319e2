#pragma once

#include <string>
#include <vector>

#include "exhibits/language/prompts.hpp"
#include "exhibits/maths/plot/result.hpp"

// What is said of a plot's object, as lines with LaTeX between dollar signs.
namespace vitrine::exhibits {

std::vector<std::string> readout_lines(const maths::ObjectResult& object, const Prompts& prompts);

/// Its name and its mathematics; and unless it is hidden, its readouts and the scale of its arrows.
std::vector<std::string> legend_lines(const maths::PlotObject& written,
                                      const maths::ObjectResult& object, const Prompts& prompts);

}  // namespace vitrine::exhibits
