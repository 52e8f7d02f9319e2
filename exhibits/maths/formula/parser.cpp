#include "exhibits/maths/formula/parser.hpp"

#include <array>
#include <set>

#include <fmt/core.h>

#include "exhibits/maths/formula/angle_brackets.hpp"
#include "exhibits/maths/formula/shapes.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Gives `(cos t, sin t)` and `x = cos t, y = sin t` their z.
void complete_coordinates(Syntax& syntax, bool in_brackets) {
  std::vector<Statement>& statements = syntax.statements;
  if (statements.size() != 2) {
    return;
  }
  const std::size_t position = statements[1].sides.back().position;
  const Term zero{Term::Kind::number, position};
  if (in_brackets && statements[0].relations.empty()) {
    statements.push_back({{zero}});
  } else if (statements[0].sides[0].is_name("x") && statements[1].sides[0].is_name("y")) {
    statements.push_back({{{Term::Kind::name, position, "z"}, zero}, {Relation::equal}});
  }
}

}  // namespace

Syntax Parser::formula() {
  if (peek().kind == Token::Kind::end) {
    fail("the formula is empty; type one such as z = x^2 - y^2");
  }
  Syntax syntax{.heading = heading()};
  const bool is_tuple = at_tuple();
  units_ = !is_tuple && (reading_.wanted == Reading::Wanted::vector ||
                         reads_as_moving_vector(!syntax.heading.empty()));
  if (units_) {
    split_xi();
  }
  const std::optional<Token> bracket = is_tuple ? std::optional(advance()) : std::nullopt;
  do {
    syntax.statements.push_back(statement());
  } while (accept(",") || accept("and"));
  if (bracket) {
    close(*bracket);
    syntax.angled = bracket->style == Token::Style::angled;
  }
  if (peek().kind != Token::Kind::end) {
    fail(peek().closes()
             ? fmt::format("this '{}' closes nothing; remove it or open a bracket", peek().text)
             : fmt::format("'{}' is out of place; remove it", peek().text));
  }
  for (const Statement& read : syntax.statements) {
    if (syntax.statements.size() > 1 || !read.relations.empty()) {
      std::ranges::for_each(read.sides, require_number);
    }
  }
  if (reading_.wanted == Reading::Wanted::drawing) {
    complete_coordinates(syntax, is_tuple);
  }
  return syntax;
}

bool Parser::at_coordinate() const {
  return peek().text == "x" || peek().text == "y" || peek().text == "z";
}

/// The number of tokens in `f(x, y) =` if that stands here. `a(x) =` is a product.
std::size_t Parser::heading_length(std::size_t from) const {
  const Token& name = peek(from);
  if (name.kind != Token::Kind::name || !peek(from + 1).is("(")) {
    return 0;
  }
  std::size_t last = from + 2;
  while (peek(last).kind == Token::Kind::name && peek(last + 1).is(",")) {
    last += 2;
  }
  const bool is_function =
      last > from + 2 ||
      (!declared_.contains(name.text) &&
       (peek(last).text == "t" || name.text == "f" || name.text == "g" || name.text == "h"));
  const bool complete =
      peek(last).kind == Token::Kind::name && peek(last + 1).is(")") && peek(last + 2).is("=");
  return is_function && complete ? last + 3 - from : 0;
}

std::vector<std::string> Parser::heading() {
  if (peek().text == "z" && peek(1).is("=") && heading_length(2) > 0) {
    next_ += 2;
  }
  if (at_coordinate()) {
    return {};
  }
  std::size_t length = heading_length(0);
  std::vector<std::string> names;
  for (std::size_t i = 0; i + 2 < length; i += 2) {
    names.push_back(peek(i).text);
  }
  if (peek().kind == Token::Kind::name && peek(1).is("=") &&
      (reading_.wanted == Reading::Wanted::vector || at_tuple(2))) {
    names = {peek().text};
    length = 2;
  }
  next_ += length;
  return names;
}

Parser::Contents Parser::look_inside(std::size_t ahead) const {
  Contents contents;
  int depth = peek(ahead).opens() ? 1 : 0;
  while (depth > 0 && peek(++ahead).kind != Token::Kind::end) {
    const Token& token = peek(ahead);
    depth += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
    contents.has_comma = contents.has_comma || (depth == 1 && token.is(","));
    contents.has_colon = contents.has_colon || (depth == 1 && token.is(":"));
  }
  contents.reaches_end = peek(ahead + 1).kind == Token::Kind::end;
  return contents;
}

/// Whether all the rest is one list in brackets.
bool Parser::at_tuple(std::size_t ahead) const {
  const Contents contents = look_inside(ahead);
  return contents.has_comma && contents.reaches_end && !contents.has_colon &&
         !peek(ahead).is("cases");
}

bool Parser::is_unit_letter(const Token& token) const {
  return token.kind == Token::Kind::name &&
         (token.text == "i" || token.text == "j" || token.text == "k") &&
         !declared_.contains(token.text) && !reading_.objects.contains(token.text);
}

/// In `z = sin(x)/k` the k is a slider, and in `t i + t^2 k` it is not.
bool Parser::reads_as_moving_vector(bool has_heading) const {
  std::set<std::string_view> names;
  std::set<std::string_view> units;
  bool names_vector = false;
  int depth = 0;
  for (std::size_t i = 0; peek(i).kind != Token::Kind::end; ++i) {
    const Token& token = peek(i);
    depth += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
    if (depth == 0 && token.is_any({",", "and", "=", "<", "<=", ">", ">="})) {
      return false;
    }
    (is_unit_letter(token) ? units : names).insert(token.text);
    const auto object = reading_.objects.find(token.text);
    names_vector = names_vector || (object != reading_.objects.end() && object->second.meaning &&
                                    object->second.meaning->is_vector());
  }
  return (names.contains("t") || (names.contains("u") && names.contains("v"))) &&
         !names.contains("x") && !names.contains("y") && !names.contains("z") &&
         (has_heading || names_vector || units.size() > 1);
}

/// `xi + yj` has no Greek letter in it.
void Parser::split_xi() {
  for (std::size_t i = next_; i < tokens_.size(); ++i) {
    if (tokens_[i].text == "ξ" && !declared_.contains("ξ")) {
      tokens_[i].text = "x";
      const Token unit{Token::Kind::name, "i", tokens_[i].position};
      tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(i + 1), unit);
    }
  }
}

std::optional<Relation> Parser::relation() {
  constexpr std::array symbols{"=", "<", "<=", ">", ">="};
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    if (accept(symbols[i])) {
      return static_cast<Relation>(i);
    }
  }
  return std::nullopt;
}

Statement Parser::statement() {
  Statement result;
  if (const std::size_t length = heading_length(0); length > 0 && at_coordinate()) {
    result.sides.push_back({Term::Kind::name, peek().position, peek().text});  // x(t) =
    next_ += length - 1;
  } else {
    result.sides.push_back(sum());
  }
  while (const std::optional<Relation> next = relation()) {
    result.relations.push_back(*next);
    result.sides.push_back(sum());
  }
  return result;
}

Syntax parse(std::string_view text, const Parameters& declared) {
  return parse(text, declared, {});
}

Syntax parse(std::string_view text, const Parameters& declared, const Reading& reading) {
  Syntax syntax = Parser(with_angle_brackets(tokenize(text, declared, reading),
                                             reading.wanted == Reading::Wanted::vector),
                         declared, reading)
                      .formula();
  syntax.text = text;
  for (const auto& [name, value] : declared) {
    if (is_polar_name(name)) {
      syntax.polar_sliders.push_back(name);
    }
  }
  return syntax;
}

}  // namespace vitrine::exhibits::maths
