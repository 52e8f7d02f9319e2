#pragma once

#include <functional>
#include <set>
#include <string>

#include "exhibits/editing/edit.hpp"

// Vitrine's own layout shifts every piece when one changes. These see that it does not.
namespace vitrine::exhibits {

/// Makes a change and reads it back. If that would move anything else, the arrangement is written
/// first. It returns whether all else has stayed, which only a lack of space prevents.
bool change_alone(Edit& edit, const std::set<std::string>& except,
                  const std::function<void(Edit&)>& change);

/// Likewise for keys of one exhibit that give no place. It stays where it is, too.
void change_keys_alone(Edit& edit, std::size_t index, const std::function<void(Edit&)>& change);

/// Before an exhibit leaves its group, gives the group's place to a member that stays.
void hand_over_place(Edit& edit, std::size_t index);

/// The exhibits that are laid out as one with this, itself among them.
std::vector<std::size_t> members_with(const Edit& edit, std::size_t index);
std::set<std::string> ids_with(const Edit& edit, std::size_t index);

}  // namespace vitrine::exhibits
