// Compiled here rather than linked: Debian's libdraco exports a tinygltf of its own, built
// differently, which would take the place of libtinygltf's.
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
