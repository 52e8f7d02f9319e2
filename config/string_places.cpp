#include "config/string_places.hpp"

#include <string_view>

namespace vitrine::config {
namespace {

bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

struct SourceCursor {
  std::string_view rest;
  int line = 0;
  int column = 0;

  void skip(std::size_t characters) {
    for (; characters > 0 && !rest.empty(); --characters) {
      line += rest.front() == '\n' ? 1 : 0;
      column = rest.front() == '\n' ? 1 : column + 1;
      do {
        rest.remove_prefix(1);
      } while (!rest.empty() && continues_character(rest.front()));
    }
  }

  // A backslash at the end of a line swallows all the white space that follows.
  void skip_line_continuations() {
    while (rest.starts_with("\\\n") || rest.starts_with("\\ ") || rest.starts_with("\\\t")) {
      skip(rest.find_first_not_of(" \t\n", 1));
    }
  }
};

}  // namespace

std::vector<BytePlace> string_places(const Node& node) {
  SourceCursor cursor{node.text, node.place.line, node.place.column};
  bool has_escapes = false;
  if (node.type == Node::Type::text) {
    cursor.rest = std::string_view(*node.source).substr(node.source_offset);
    has_escapes = cursor.rest.starts_with('"');
    const bool multi_line = cursor.rest.starts_with(R"(""")") || cursor.rest.starts_with("'''");
    cursor.skip(multi_line ? 3 : 1);
    cursor.skip(multi_line && cursor.rest.starts_with('\n') ? 1 : 0);
  }
  std::vector<BytePlace> places;
  for (const char byte : node.text) {
    if (continues_character(byte) && !places.empty()) {
      places.push_back(places.back());
      continue;
    }
    if (has_escapes) {
      cursor.skip_line_continuations();
    }
    const bool escaped = has_escapes && cursor.rest.size() > 1 && cursor.rest.front() == '\\';
    const char escape = escaped ? cursor.rest[1] : '\0';
    places.push_back({cursor.line, cursor.column, escape});
    cursor.skip(escape == 'U' ? 10 : escape == 'u' ? 6 : escaped ? 2 : 1);
  }
  places.push_back({cursor.line, cursor.column});
  return places;
}

}  // namespace vitrine::config
