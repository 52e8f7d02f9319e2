#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exhibits/editing/edit.hpp"

// Each of these changes the one value, as its author would, and reads the edit back.
namespace vitrine::exhibits {

/// `typed` is as a user types it. Without it, the key is removed.
void set_piece_key(Edit& edit, std::size_t index, std::string_view key,
                   std::optional<std::string_view> typed);
void set_scene_key(Edit& edit, std::string_view key, std::optional<std::string_view> typed);

/// What the file gives for a key, as `set_piece_key` takes it.
std::optional<std::string> typed_form(const Exhibition& exhibition,
                                      const config::TomlDocument& file, config::TomlPath path);

/// `at` has two numbers on a picture, and three on a model. Returns the note's number, from 1.
int add_annotation(Edit& edit, std::size_t index, const config::TomlValue& at,
                   const config::TomlValue::Entries& view, std::string_view text);
/// Without a text it is removed, and the steps of tours follow the new numbers.
void change_annotation(Edit& edit, std::size_t index, int number,
                       std::optional<std::string_view> text);

// These two only write.
/// In the language on show, if it `is_prose` or is given by language already.
void write_text(Edit& edit, config::TomlDocument& file, config::TomlPath path,
                std::string_view text, bool is_prose);
/// Gives an `id` to each exhibit that would otherwise not have the one listed for it.
void keep_ids(Edit& edit, const std::vector<std::string>& ids);

}  // namespace vitrine::exhibits
