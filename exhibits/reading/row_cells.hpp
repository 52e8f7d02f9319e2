#pragma once

#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

/// Puts the entry's table over the cells of its row. A cell that would cause an error, by itself or
/// beside another key, gets a warning instead and is left out, so that the exhibition opens.
void add_row(Entry& entry, const CaptionRow& row, ReadingSession& session);

}  // namespace vitrine::exhibits
