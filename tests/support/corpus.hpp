#pragma once

#include <filesystem>

namespace vitrine::tests {

/// A public sample file; those are kept outside the project. If they are absent, this ends the
/// program with the status that CTest shows as skipped. So the cases that call it go in a
/// *corpus_test.cpp and are tagged "[.corpus]", which makes them a test of their own.
std::filesystem::path corpus(const std::filesystem::path& name);

}  // namespace vitrine::tests
