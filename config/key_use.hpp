#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace vitrine::config {

/// What a reader took a key for, told by the getter that it called, whether or not the key was
/// there. That call is the only declaration that a key has.
enum class KeyUse {
  value,   // the same in every language
  length,  // which may have a unit
  words,   // or a file; it may be given by language
  prose,   // it should be given in every language
  tables,
};

using KeyUses = std::map<std::string, KeyUse, std::less<>>;

/// Is told of a file that a document names: the folder that it starts from, and its name as
/// written.
using FileListener = std::function<void(const std::filesystem::path&, std::string_view)>;

}  // namespace vitrine::config
