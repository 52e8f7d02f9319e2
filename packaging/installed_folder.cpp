// This file is installed beside VitrineConfig.cmake, where it has no header to include.
namespace vitrine::exhibits {

// NOLINTNEXTLINE(misc-use-internal-linkage): exhibits/decoding/installed_folder.hpp declares it
const char* installed_decoder_folder() {
  return VITRINE_DECODER_FOLDER;
}

}  // namespace vitrine::exhibits
