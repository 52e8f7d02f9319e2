#pragma once

#include <string>
#include <string_view>

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

// The messages that are JSON: an object whose "is" says which.
namespace vitrine::room {

using Json = nlohmann::json;

std::string write_note(std::string_view is, Json members = Json::object());
/// `text` follows the message's first byte. It throws Malformed.
Json read_note(std::string_view text);

/// One line of at most `longest` characters, without controls or marks that reorder what is around
/// it.
std::string plain_line(std::string_view text, std::size_t longest);

/// To a hundredth of a millimetre.
Json point_note(const glm::dvec3& point);
/// These throw Malformed, or JSON's own exception.
double number_in(const Json& number);
std::uint32_t count_in(const Json& number);
glm::dvec3 point_in(const Json& list);

/// What turns one presenter's state into another: the members that differ, and in "exhibits" those
/// that differ, with null for one that has gone. It is empty if they are alike.
Json state_patch(const Json& from, const Json& to);
/// It throws Malformed.
void apply_state_patch(Json& state, const Json& patch);

}  // namespace vitrine::room
