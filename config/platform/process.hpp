#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace vitrine::config {

/// The running program's file, with links followed; empty if that cannot be told.
std::filesystem::path program_file();
/// It differs for every build of the running program, even once its file has been replaced; empty
/// if that cannot be told.
std::string program_build();

/// Whether it is known that nobody reads standard error, as after a double click on Windows.
bool is_started_without_terminal();

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// What the program and its libraries have allocated and not yet freed.
std::size_t heap_bytes_in_use();
/// Gives the system back what has been freed, by any thread, but is still resident.
void release_free_memory();
/// From now on, keeps little of what threads free: `release_free_memory` cannot reach all of it.
void keep_little_free_memory();

}  // namespace vitrine::config
