#pragma once

namespace vitrine::exhibits {

/// Where the decoders were installed, for a program that lies elsewhere, as an extension's does.
/// packaging/installed_folder.cpp defines it, and is compiled by whoever links the program.
const char* installed_decoder_folder();

}  // namespace vitrine::exhibits
