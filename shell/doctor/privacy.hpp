#pragma once

#include <span>
#include <string>

namespace vitrine::shell {

/// `line` with a mark in place of each path, each word that looks like a serial number, and each of
/// `names`. Drivers and error messages may put those anywhere.
std::string without_personal_details(std::string line, std::span<const std::string> names);

}  // namespace vitrine::shell
