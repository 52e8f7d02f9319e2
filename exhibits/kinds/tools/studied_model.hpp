#pragma once

#include "exhibits/kinds/model_fitting.hpp"
#include "exhibits/kinds/tools/study_work.hpp"

// What the tools need of a model, and how they make it look.
namespace vitrine::exhibits {

/// Whether its full mesh is drawn while the lamp is on.
bool is_raked_in_full(const LoadedModel& model);

/// Of the formats that are read, only glTF says what its unit is.
bool has_units(const std::filesystem::path& model_file);
/// By `dimensions`, or else by the size that it was asked to have, or else by its file.
TrueScale true_scale_of(const ModelKeys& keys, const FittedModel& fitted);

/// For `Study::set_piece`. The frame of the piece's box is the exhibit's.
StudyWork::Load whole_model_loader(std::shared_ptr<Store> store, const ModelKeys& keys,
                                   const FittedModel& fitted);

/// Cuts, rakes and greys the parts of a model at rest, as far as the work has come.
void alter_parts(std::vector<render::Part>& parts, const FittedModel& fitted,
                 const StudyState& state, const StudyWork& work);

}  // namespace vitrine::exhibits
