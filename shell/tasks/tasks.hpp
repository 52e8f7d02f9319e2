#pragma once

#include "shell/input/extensions.hpp"
#include "shell/process/options.hpp"

// What the program can be asked to do. Each returns whether it went well, or throws a
// std::exception that says why it could not go on.
namespace vitrine::shell {

bool run_visit(const Options& options, const Extensions& extensions = {});
bool run_check(const std::filesystem::path& path, const Extensions& extensions = {});
bool run_handout(const Options& options, const Extensions& extensions);
bool run_pack(const Options& options, const Extensions& extensions);
bool run_publish(const Options& options, const Extensions& extensions);
bool run_init(const std::filesystem::path& folder);

}  // namespace vitrine::shell
