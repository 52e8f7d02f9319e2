#include "config/diagnostics.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "config/enclosure.hpp"

namespace vitrine::config {
namespace {

// Messages quote what people wrote, which must neither break the line nor drive the terminal.
std::string on_one_line(const std::string& text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string line;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (character == '\n') {
      line += "\\n";
    } else if (byte < 0x20 || byte == 0x7f) {
      line += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    } else {
      line += character;
    }
  }
  return line;
}

std::string column_letters(int column) {
  std::string letters;
  for (; column > 0; column = (column - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
  }
  return letters;
}

}  // namespace

std::string to_string(const SourcePlace& place) {
  // A zip's files are told by its own name, and not by where it was unpacked.
  const std::size_t mark = place.file.find(std::string(enclosure_mark) + '/');
  std::string text =
      place.file.substr(mark == std::string::npos ? 0 : mark + enclosure_mark.size() + 1);
  if (!place.sheet.empty()) {
    text += ':' + place.sheet;
    if (place.line > 0) {
      text += '!' + column_letters(place.column) + std::to_string(place.line);
    }
  } else if (place.line > 0) {
    text += ':' + std::to_string(place.line);
    if (place.column > 0) {
      text += ':' + std::to_string(place.column);
    }
  }
  return text;
}

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = to_string(diagnostic.place);
  if (!text.empty()) {
    text += ": ";
  }
  if (diagnostic.severity != Severity::error) {
    text += diagnostic.severity == Severity::note ? "note: " : "warning: ";
  }
  return on_one_line(text + diagnostic.message);
}

void Diagnostics::error(SourcePlace place, std::string message) {
  add({Severity::error, std::move(place), std::move(message)});
}

void Diagnostics::warning(SourcePlace place, std::string message) {
  add({Severity::warning, std::move(place), std::move(message)});
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (seen_.insert(to_string(diagnostic)).second) {
    all_.push_back(std::move(diagnostic));
  }
}

std::size_t Diagnostics::count(Severity severity) const {
  return std::ranges::count(all_, severity, &Diagnostic::severity);
}

std::string Diagnostics::report() const {
  std::map<std::string, std::size_t> file_order;
  std::multimap<std::tuple<std::size_t, std::string, int, int>, const Diagnostic*> sorted;
  for (const Diagnostic& diagnostic : all_) {
    const SourcePlace& place = diagnostic.place;
    const std::size_t file = file_order.emplace(place.file, file_order.size()).first->second;
    sorted.emplace(std::tuple(file, place.sheet, place.line, place.column), &diagnostic);
  }
  std::string text;
  for (const auto& [position, diagnostic] : sorted) {
    text += to_string(*diagnostic) + '\n';
  }
  return text;
}

}  // namespace vitrine::config
