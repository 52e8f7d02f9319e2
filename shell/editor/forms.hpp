#pragma once

#include "shell/editor/desk.hpp"

// What is written on the editor's boards. The desk must outlive them.
namespace vitrine::shell {

/// Nothing while there is neither editing nor an offer to open a folder. `status` is its last row.
std::optional<Form> toolbar_form(EditorDesk& desk, FormRow status);
/// What a curator can do next, for when there is no news.
std::string editing_hint(const EditorDesk& desk, bool typing);

/// These need a piece to be selected.
Form piece_form(EditorDesk& desk);
/// Whether `EditSession::resize` applies to its kind.
bool is_resizable(const exhibits::ExhibitSpec& spec);

Form rooms_form(EditorDesk& desk);
Form tour_form(EditorDesk& desk);

FormButton close_panel_button(EditorDesk& desk);

}  // namespace vitrine::shell
