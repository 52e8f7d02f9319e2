#include "config/syntax_advice.hpp"

#include <algorithm>

#include "config/names.hpp"
#include "config/numbers.hpp"

namespace vitrine::config {
namespace {

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Straight-quoted text and comments may hold anything.
std::string outside_quotes(std::string_view line) {
  std::string bare;
  char quote = '\0';
  for (const char character : line) {
    if (quote != '\0') {
      quote = character == quote ? '\0' : quote;
    } else if (character == '#') {
      break;
    } else if (character == '"' || character == '\'') {
      quote = character;
      bare += '"';
    } else {
      bare += character;
    }
  }
  return bare;
}

bool has_curly_quote(std::string_view text) {
  return mentions(text, "“") || mentions(text, "”") || mentions(text, "„") || mentions(text, "‘") ||
         mentions(text, "’") || mentions(text, "«");
}

std::string advice_for_value(std::string_view value) {
  if (value.empty()) {
    return "write a value after the =";
  }
  if (value.starts_with('[') || value.starts_with('{')) {
    return "check the commas and brackets, as in [1.5, 2] or { a = 1, b = 2 }";
  }
  if (value.starts_with('"')) {
    return "check the quotes: text that holds ' goes in \"...\", text that holds \" in '...', and "
           "text of several lines in '''...'''";
  }
  if (parse_bool(value)) {
    return "write true or false, in small letters";
  }
  if (parse_number(value)) {
    return "write a number like 0.5, 7 or -2, with a digit on each side of any point";
  }
  return "put text in quotes, and write numbers without units";
}

}  // namespace

std::string explain_syntax_error(std::string_view complaint, std::string_view line,
                                 bool inside_earlier_value) {
  if (const std::size_t colon = complaint.find(": "); colon != std::string_view::npos) {
    complaint.remove_prefix(colon + 2);
  }
  const std::string what(complaint);
  const std::string bare = outside_quotes(line);
  const std::size_t equals = bare.find('=');
  const std::string_view value =
      equals == std::string::npos ? "" : trimmed(std::string_view(bare).substr(equals + 1));

  if (mentions(line, "\\") &&
      (mentions(what, "escape") || mentions(what, "hex digit") || mentions(what, "unicode"))) {
    return "a backslash in double quotes starts an escape, and this is none; put paths and "
           "formulas in single quotes, as in 'scans\\bust.glb'";
  }
  if (has_curly_quote(bare) || trimmed(line).ends_with("”")) {
    return "curly quotes, as word processors type them, cannot enclose text; use straight ones, "
           "\" or '";
  }
  if (mentions(bare, "\u00A0")) {
    return "this line has a no-break space, as text copied from a web page may; type its spaces "
           "again";
  }
  if (mentions(bare, "\u2212") || mentions(bare, "–")) {
    return what + "; write a minus as a plain -, and put text in quotes";
  }
  if (const std::size_t comma = value.find(','); comma != std::string_view::npos) {
    std::string with_point(value);
    with_point[comma] = '.';
    if (parse_number(with_point)) {
      return "a number cannot hold a comma; write decimals with a point, as in " + with_point;
    }
  }
  if (mentions(what, "redefine")) {
    return what +
           "; give each key once, and start each of several blocks with double brackets, "
           "as in [[exhibit]]";
  }
  if (inside_earlier_value) {
    return what + "; look for a missing comma, bracket or quote here or on the lines above";
  }
  if (equals != std::string::npos &&
      std::ranges::any_of(bare.substr(0, equals), [](char byte) { return (byte & 0x80) != 0; })) {
    return what + "; put a key in quotes if it has letters beyond A to Z";
  }
  if (equals == std::string::npos || mentions(what, "expected '='")) {
    return what +
           "; write key = value, with no spaces in the key, or a [heading], or start a "
           "comment with #";
  }
  return what + "; " + advice_for_value(value);
}

}  // namespace vitrine::config
