#pragma once

#include <string>
#include <vector>

#include "exhibits/editing/edit.hpp"

namespace vitrine::exhibits {

/// What a user calls each room: its title, or else a letter. Empty for a single room.
std::vector<std::string> room_names(const Arrangement& arranged);
/// The name of the room that a placement faces into, or nothing.
std::string room_at(const Arrangement& arranged, const Placement& placement);

void add_room(Edit& edit, std::string_view title);
/// For a single room, `room` is empty.
void name_room(Edit& edit, std::string_view room, std::string_view title);
/// Puts an exhibit where the room has space, and adds the room if there is none such.
void send_to_room(Edit& edit, std::size_t index, std::string_view room);

/// Removes [arrangement], and every key that places an exhibit. Pieces stay in their rooms.
void rearrange(Edit& edit);
void set_start(Edit& edit, const camera::Pose& pose);

}  // namespace vitrine::exhibits
