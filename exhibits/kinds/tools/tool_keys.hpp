#pragma once

#include "config/table.hpp"
#include "exhibits/kinds/true_size.hpp"
#include "exhibits/study/study_subject.hpp"

// What an exhibition file says of a piece's tools, and of the true size that its tape goes by.
namespace vitrine::exhibits {

ToolSet read_model_tools(const config::Table& table);
/// A picture can only be measured.
ToolSet read_picture_tools(const config::Table& table);

/// A size key such as `height` ends the warnings about `dimensions`, but a tape still goes by
/// them. This is what to say instead: nothing without a tape, or without a problem.
std::string doubt_of_tape(ToolSet tools, std::string_view problem);

/// `dimensions`, also where another key sets the size at which the model is shown.
SolidSize read_true_solid_size(const config::Table& table, ToolSet tools);
/// `dimensions`, or else `height` or `width`, or else its pixels. `size` is that on the wall.
TrueScale read_picture_scale(const config::Table& table, ToolSet tools, glm::vec2 size,
                             glm::ivec2 pixels);

/// If it has a tape.
void warn_of_unknown_size(const config::Table& table, ToolSet tools, std::string_view keys);

/// `state`, which may be null, with the tools as a tour's step sets them.
ExhibitState with_tools_of_step(ExhibitState state, const config::Table& step, ToolSet tools);

}  // namespace vitrine::exhibits
