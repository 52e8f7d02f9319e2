#pragma once

#include <nlohmann/json_fwd.hpp>

namespace vitrine::exhibits {

/// From now on, `parse_markdown` and `parse_markdown_line` know the parts of this caption, as
/// `SurfaceExhibit::publish` gave them. They know nothing else.
void use_parsed_markdown(const nlohmann::json& parsed);

}  // namespace vitrine::exhibits
