#include "exhibits/text/latex/latex_reader.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "exhibits/text/latex/symbols.hpp"
#include "exhibits/text/paragraph.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int deepest_latex = 40;

bool is_command_letter(char32_t character) {
  return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z');
}

bool is_figure(char32_t character) {
  return character >= U'0' && character <= U'9';
}

}  // namespace

LatexReader::LatexReader(std::string_view source) : source_(decode_utf8(source)) {
  // In a TOML string with double quotes, \frac, \beta and \theta start with a control character.
  if (source.find_first_of("\f\b") != std::string_view::npos ||
      std::ranges::any_of(
          std::array{"\theta", "\times", "\tau", "\text", "\tan", "\to", "\nabla", "\rho", "\right",
                     "\rangle"},
          [source](const char* eaten) { return source.find(eaten) != std::string_view::npos; })) {
    complain("a backslash was read as an escape; put the text in single quotes");
  }
}

ParsedLatex LatexReader::read() && {
  MathNode row = read_row();
  while (at_ < source_.size()) {
    const std::string command = next_command();
    complain(fmt::format(
        "{} has nothing that it belongs to, and is left out",
        command.empty() ? std::string{static_cast<char>(source_[at_])} : '\\' + command));
    at_ += 1 + command.size();
    std::ranges::move(read_row().children, std::back_inserter(row.children));
  }
  return {std::move(row), std::move(problems_)};
}

void LatexReader::complain(const std::string& problem) {
  constexpr std::size_t most = 5;
  if (problems_.size() < most && std::ranges::count(problems_, problem) == 0) {
    problems_.push_back(problem);
  }
}

void LatexReader::skip_spaces() {
  while (at_ < source_.size() && source_[at_] <= U' ') {
    ++at_;
  }
}

std::string LatexReader::next_command() const {
  std::string name;
  if (at_ + 1 >= source_.size() || source_[at_] != U'\\' || source_[at_ + 1] > U'~') {
    return name;
  }
  for (std::size_t at = at_ + 1; at < source_.size() && is_command_letter(source_[at]); ++at) {
    name += static_cast<char>(source_[at]);
  }
  return name.empty() ? std::string{static_cast<char>(std::max(source_[at_ + 1], U' '))} : name;
}

bool LatexReader::take(char32_t character) {
  skip_spaces();
  const bool found = at_ < source_.size() && source_[at_] == character;
  at_ += found ? 1 : 0;
  return found;
}

bool LatexReader::take_command(std::string_view name) {
  skip_spaces();
  const bool found = next_command() == name;
  at_ += found ? 1 + name.size() : 0;
  return found;
}

MathNode LatexReader::read_row(char32_t closer) {
  MathNode row;
  for (skip_spaces(); at_ < source_.size(); skip_spaces()) {
    const char32_t next = source_[at_];
    const std::string command = next_command();
    if (next == U'}' || next == U'&' || next == closer || command == "\\" || command == "right" ||
        command == "end") {
      break;
    }
    if (next == U'^' || next == U'_' || next == U'\'') {
      attach_script(row);
    } else if (!row.children.empty() && (take_command("limits") || take_command("nolimits"))) {
      row.children.back().limits =
          command == "limits" ? MathNode::Limits::always : MathNode::Limits::beside;
    } else if (is_figure(next)) {
      const std::size_t end =
          std::min(source_.find_first_not_of(U"0123456789.", at_), source_.size());
      row.children.push_back(
          {.kind = MathNode::Kind::symbol, .text = source_.substr(at_, end - at_)});
      at_ = end;
    } else {
      row.children.push_back(read_atom());
    }
  }
  return row;
}

void LatexReader::attach_script(MathNode& row) {
  const char32_t mark = source_[at_++];
  if (row.children.empty()) {
    row.children.emplace_back();
  }
  MathNode& last = row.children.back();
  if (last.kind != MathNode::Kind::scripts) {
    const MathClass math_class = last.math_class;
    MathNode scripts{.kind = MathNode::Kind::scripts, .math_class = math_class};
    scripts.children.resize(3);
    scripts.children[0] = std::move(last);
    last = std::move(scripts);
  }
  std::vector<MathNode>& script = last.children[mark == U'_' ? 1 : 2].children;
  if (!script.empty() && script.back().text != U"′") {
    complain("two scripts stand on one symbol; put braces round the first");
  }
  script.push_back(mark == U'\'' ? symbol_of_character(U'′')
                                 : read_argument(mark == U'_' ? "_" : "^"));
}

MathNode LatexReader::read_atom() {
  if (depth_ == deepest_latex) {
    complain(fmt::format("groups lie more than {} deep, and the rest is left out", deepest_latex));
    at_ = source_.size();
    return {};
  }
  ++depth_;
  MathNode atom;
  if (take(U'{')) {
    atom = read_row();
    if (!take(U'}')) {
      complain("a { is never closed");
    }
  } else if (!next_command().empty()) {
    atom = read_command();
  } else if (take(U'~')) {
    atom = {.kind = MathNode::Kind::space, .amount = 0.33F};
  } else {
    atom = symbol_of_character(source_[at_++]);
  }
  --depth_;
  return atom;
}

MathNode LatexReader::read_argument(std::string_view command) {
  skip_spaces();
  if (at_ == source_.size() || source_[at_] == U'}') {
    complain(fmt::format("something is missing after {}", command));
    return {};
  }
  return read_atom();
}

std::u32string LatexReader::read_braced_text() {
  std::u32string text;
  if (!take(U'{')) {
    return at_ < source_.size() ? source_.substr(at_++, 1) : text;
  }
  for (int open = 1; at_ < source_.size(); ++at_) {
    const char32_t character = source_[at_];
    open += character == U'{' ? 1 : character == U'}' ? -1 : 0;
    if (open == 0) {
      ++at_;
      return text;
    }
    if (character == U'\\' && at_ + 1 < source_.size() && !is_command_letter(source_[at_ + 1])) {
      text += std::max(source_[++at_], U' ');
    } else if (character != U'{' && character != U'}') {
      text += std::max(character, U' ');
    }
  }
  complain("a { is never closed");
  return text;
}

}  // namespace vitrine::exhibits
