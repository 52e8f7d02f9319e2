#include "shell/room/protocol/notes.hpp"

#include <array>
#include <cmath>

#include "config/code_points.hpp"
#include "shell/room/protocol/messages.hpp"

namespace vitrine::room {
namespace {

// Followers keep their own language, and are led by the presenter and not by the tour's guide.
constexpr std::array<const char*, 5> shared_keys{"scene", "pose", "focus", "tour", "step"};

// Copying, comparing and writing JSON all recurse.
bool is_too_deep(std::string_view text) {
  constexpr int deepest = 24;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size() && depth <= deepest; ++at) {
    const char letter = text[at];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      at += letter == '\\' ? 1 : 0;
    } else {
      depth += int{letter == '[' || letter == '{'} - int{letter == ']' || letter == '}'};
    }
  }
  return depth > deepest;
}

bool is_gap(char32_t code) {
  return code <= U' ' || (code >= 0x7f && code <= 0xa0) || (code >= 0x2000 && code <= 0x200a) ||
         code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x205f || code == 0x3000;
}

// Letters that draw nothing, with which a name could be blank or look like another.
bool is_filler(char32_t code) {
  return code == 0x115f || code == 0x1160 || code == 0x2800 || code == 0x3164 || code == 0xffa0;
}

bool only_joins(char32_t code) {
  return code == 0x200c || code == 0x200d || (code >= 0xfe00 && code <= 0xfe0f);
}

// The joiners stay, since Persian, Indic scripts and emoji need them.
bool is_unseen(char32_t code) {
  return code == 0xad || code == 0x61c || code == 0x200b || code == 0x200e || code == 0x200f ||
         (code >= 0x202a && code <= 0x202e) || (code >= 0x2060 && code <= 0x206f) || code == 0xfeff;
}

const Json& exhibits_of(const Json& state, const Json& none) {
  const auto found = state.find("exhibits");
  return found != state.end() && found->is_object() ? *found : none;
}

}  // namespace

std::string write_note(std::string_view is, Json members) {
  members["is"] = is;
  return start_message(MessageKind::note).bytes +
         members.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json read_note(std::string_view text) {
  expect(!is_too_deep(text), "a note is nested too deeply");
  Json note = Json::parse(text, nullptr, false);
  expect(note.is_object() && note["is"].is_string(), "a note is not JSON that says what it is");
  return note;
}

std::string plain_line(std::string_view text, std::size_t longest) {
  std::string line;
  bool gap = false;
  for (std::size_t length = 0; !text.empty();) {
    const auto [code, bytes] = config::first_code_point(text);
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
    if (bytes == 0 || is_unseen(code) || (only_joins(code) && (gap || line.empty()))) {
      continue;
    }
    if (is_gap(code) || is_filler(code)) {
      gap = !line.empty();
      continue;
    }
    length += gap ? 2 : 1;
    if (length > longest) {
      break;
    }
    line += std::exchange(gap, false) ? " " : "";
    config::append_code_point(line, code);
  }
  return line;
}

Json point_note(const glm::dvec3& point) {
  const glm::dvec3 rounded = glm::round(point * 1e5) / 1e5;
  return {rounded.x, rounded.y, rounded.z};
}

double number_in(const Json& number) {
  constexpr double largest = 1e6;
  expect(number.is_number() && std::abs(number.get<double>()) <= largest,
         "a number is out of range");
  return number.get<double>();
}

std::uint32_t count_in(const Json& number) {
  expect(number.is_number_unsigned() && number.get<std::uint64_t>() <= UINT32_MAX,
         "a count is out of range");
  return number.get<std::uint32_t>();
}

glm::dvec3 point_in(const Json& list) {
  return {number_in(list.at(0)), number_in(list.at(1)), number_in(list.at(2))};
}

Json state_patch(const Json& from, const Json& to) {
  Json patch = Json::object();
  for (const char* key : shared_keys) {
    if (to.contains(key) && (!from.contains(key) || from[key] != to[key])) {
      patch[key] = to[key];
    }
  }
  const Json none = Json::object();
  const Json& before = exhibits_of(from, none);
  const Json& after = exhibits_of(to, none);
  for (const auto& exhibit : before.items()) {
    if (!after.contains(exhibit.key())) {
      patch["exhibits"][exhibit.key()] = nullptr;
    }
  }
  for (const auto& exhibit : after.items()) {
    const auto old = before.find(exhibit.key());
    if (old == before.end() || *old != exhibit.value()) {
      patch["exhibits"][exhibit.key()] = exhibit.value();
    }
  }
  return patch;
}

void apply_state_patch(Json& state, const Json& patch) {
  expect(patch.is_object(), "a state is not an object");
  for (const char* key : shared_keys) {
    if (patch.contains(key)) {
      state[key] = patch[key];
    }
  }
  const Json none = Json::object();
  for (const auto& exhibit : exhibits_of(patch, none).items()) {
    if (exhibit.value().is_object()) {
      state["exhibits"][exhibit.key()] = exhibit.value();
    } else if (state.contains("exhibits")) {
      state["exhibits"].erase(exhibit.key());
    }
  }
}

}  // namespace vitrine::room
