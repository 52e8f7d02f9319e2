#pragma once

#include <vector>

#include "config/node.hpp"

namespace vitrine::config {

struct BytePlace {
  int line = 0;
  int column = 0;
  char escape = '\0';  // the letter after the backslash, if the byte came from an escape
};

/// Where each byte of a node's text was written, and after those, where the text ends.
std::vector<BytePlace> string_places(const Node& node);

}  // namespace vitrine::config
