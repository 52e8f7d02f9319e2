#pragma once

#include <nlohmann/json_fwd.hpp>

#include "exhibits/maths/plot/result.hpp"

namespace vitrine::exhibits::maths {

/// From the file's own keys: `draw` or `formula`, `params`, `range` and `resolution`. Other keys of
/// the whole plot are left to the caller. A number may stand for its text, and a list of numbers
/// for a point. Throws PlotError.
PlotDescription description_from_json(const nlohmann::json& exhibit);

/// One item of `draw`. Throws PlotError, with `index` as the object, for a key that its kind lacks.
PlotObject object_from_json(const nlohmann::json& table, std::size_t index);
nlohmann::json object_to_json(const PlotObject& object);

/// Every key that an object of this kind takes, its own first.
std::vector<std::string_view> keys_of(ObjectKind kind);

/// The `objects` of `inspect`: each one's `kind`, `hidden` and facts, by id. Refine the plot first.
nlohmann::json report_objects(const PlotResult& plot);

}  // namespace vitrine::exhibits::maths
