#pragma once

#include <optional>

#include "exhibits/text/latex/latex.hpp"

namespace vitrine::exhibits {

/// A recursive descent through one formula.
class LatexReader {
 public:
  explicit LatexReader(std::string_view source);

  ParsedLatex read() &&;

 private:
  // latex_reader.cpp
  void complain(const std::string& problem);
  void skip_spaces();
  /// The name of the command that comes next, or an empty one.
  std::string next_command() const;
  bool take(char32_t character);
  bool take_command(std::string_view name);
  /// Up to whatever ends a group, a cell or a pair of brackets, or up to `closer`.
  MathNode read_row(char32_t closer = 0);
  void attach_script(MathNode& row);
  MathNode read_atom();
  MathNode read_argument(std::string_view command);
  std::u32string read_braced_text();

  // latex_commands.cpp
  MathNode read_command();
  std::optional<MathNode> read_structure(const std::string& name);
  std::optional<MathNode> read_lettering(const std::string& name);
  char32_t read_bracket(std::string_view command);
  MathNode read_environment();

  std::u32string source_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::vector<std::string> problems_;
};

}  // namespace vitrine::exhibits
