#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "exhibits/maths/formula/reading.hpp"
#include "exhibits/maths/formula/tokens.hpp"

namespace vitrine::exhibits::maths {

/// Recursive descent. Products written without a sign bind like those with one, so `1/2x` is x/2.
class Parser {
 public:
  Parser(std::vector<Token> tokens, const Parameters& declared, const Reading& reading)
      : tokens_(std::move(tokens)), declared_(declared), reading_(reading) {}

  Syntax formula();

 private:
  using Rule = Term (Parser::*)();

  /// Of the bracket that stands next.
  struct Contents {
    bool has_comma = false;
    bool has_colon = false;
    bool reaches_end = false;
  };

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  const Token& advance() { return tokens_[std::min(next_++, tokens_.size() - 1)]; }
  bool accept(std::string_view symbol) {
    const bool found = peek().is(symbol);
    next_ += found ? 1 : 0;
    return found;
  }
  [[noreturn]] void fail(const std::string& message) const {
    throw FormulaError(message, peek().position);
  }

  // Whole formulas, in parser.cpp.
  bool at_coordinate() const;
  std::size_t heading_length(std::size_t from) const;
  std::vector<std::string> heading();
  Contents look_inside(std::size_t ahead = 0) const;
  bool at_tuple(std::size_t ahead = 0) const;
  bool is_unit_letter(const Token& token) const;
  bool reads_as_moving_vector(bool has_heading) const;
  void split_xi();
  std::optional<Relation> relation();
  Statement statement();

  // Arithmetic, in parser_terms.cpp.
  Term sum();
  bool at_factor() const;
  Term times_next_factor(Term left);
  void refuse_unknown_vector(const Term& term) const;
  void refuse_unit_letters(const Term& term) const;
  Term marked_product(Term left, bool after_dot);
  Term product();
  bool minus_signs();
  Term signed_power();
  Term nested(Rule rule);
  Term nested(Rule rule, bool with_units);
  Term power();
  void close(const Token& open);
  std::vector<Term> bracketed(std::size_t most, bool with_units);
  Term group();
  Term primary();
  Term radical(std::size_t position);

  // Functions and objects, in parser_calls.cpp.
  Term bare_argument();
  Term application();
  Term derivative(const Token& name);
  Term named();

  // Pieces, in parser_pieces.cpp.
  bool at_comparison() const;
  Term chain(Term first);
  Term condition(Term first);
  Term pieces();
  Term choice(std::size_t position);
  Term latex_cases();

  std::vector<Token> tokens_;
  const Parameters& declared_;
  const Reading& reading_;
  std::size_t next_ = 0;
  std::size_t borrowed_terms_ = 0;
  int depth_ = 0;
  bool in_bars_ = false;
  bool units_ = false;  // whether i, j and k are vectors here
};

}  // namespace vitrine::exhibits::maths
