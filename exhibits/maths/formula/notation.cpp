#include <array>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "exhibits/maths/formula/binding.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

bool is_word(const Term& term) {
  return (term.kind == Term::Kind::call && term.name != "abs" && term.name != "sqrt") ||
         (term.kind == Term::Kind::name && standard_spelling(term.name).size() > 2);
}

class NotationWriter {
 public:
  explicit NotationWriter(Notation notation) : plain_(notation == Notation::plain) {}

  std::vector<FormulaRun> formula(const Syntax& syntax) {
    for (std::size_t i = 0; i < syntax.heading.size(); ++i) {
      put(i == 0 ? "" : i == 1 ? "(" : ", ");
      name(syntax.heading[i]);
    }
    put(syntax.heading.empty() ? "" : syntax.heading.size() == 1 ? " = " : ") = ");
    const bool is_tuple = syntax.statements.size() > 1 && syntax.statements[0].relations.empty();
    put(is_tuple ? "(" : "");
    for (const Statement& next : syntax.statements) {
      put(&next == syntax.statements.data() ? "" : ", ");
      statement(next);
    }
    put(is_tuple ? ")" : "");
    return runs_;
  }

 private:
  void put(std::string_view text, bool italic = false) {
    if (text.empty()) {
      return;
    }
    italic = italic && !plain_;
    if (runs_.empty() || runs_.back().italic != italic || runs_.back().level != level_) {
      runs_.push_back({"", italic, level_});
    }
    runs_.back().text += text;
  }

  std::string_view minus() const { return plain_ ? "-" : "−"; }
  std::string_view space() const { return level_ == FormulaRun::Level::baseline ? " " : ""; }

  /// There is one level above the line and one below, so deeper scripts are written in line.
  bool can_shift() const { return !plain_ && level_ == FormulaRun::Level::baseline; }

  void statement(const Statement& written) {
    constexpr std::array typed{" = ", " < ", " <= ", " > ", " >= "};
    constexpr std::array printed{" = ", " < ", " ≤ ", " > ", " ≥ "};
    write(written.sides[0]);
    for (std::size_t i = 0; i < written.relations.size(); ++i) {
      put((plain_ ? typed : printed)[static_cast<std::size_t>(written.relations[i])]);
      write(written.sides[i + 1]);
    }
  }

  void name(const std::string& declared) {
    const std::string spelling = plain_ ? declared : standard_spelling(declared);
    const std::size_t mark = spelling.find('_');
    put(spelling.substr(0, mark), true);
    if (mark == std::string::npos) {
      return;
    }
    const std::string subscript = spelling.substr(mark + 1);
    if (can_shift()) {
      level_ = FormulaRun::Level::lowered;
      put(subscript);
      level_ = FormulaRun::Level::baseline;
    } else {
      put(subscript.size() > 1 ? "_{" + subscript + "}" : "_" + subscript);
    }
  }

  void operand(const Term& term, bool in_brackets) {
    put(in_brackets ? "(" : "");
    write(term);
    put(in_brackets ? ")" : "");
  }

  void script(const Term& term, FormulaRun::Level level) {
    if (can_shift()) {
      level_ = level;
      write(term);
      level_ = FormulaRun::Level::baseline;
    } else {
      put(level == FormulaRun::Level::raised ? "^" : "_");
      operand(term, !term.operands.empty());
    }
  }

  void call(const Term& term) {
    const Term& argument = term.operands[0];
    if (!plain_ && term.name == "abs") {
      put("|");
      write(argument);
      return put("|");
    }
    if (!plain_ && term.name == "sqrt") {
      put("√");
      return operand(argument, true);
    }
    put(term.name);
    if (term.name == "log" && term.operands.size() == 2) {
      script(term.operands[1], FormulaRun::Level::lowered);
      return operand(argument, true);
    }
    list(term.operands);
  }

  void list(std::span<const Term> terms) {
    for (const Term& next : terms) {
      put(&next == terms.data() ? "(" : ", ");
      write(next);
    }
    put(")");
  }

  void vector_product(const Term& term) {
    const bool is_dot = term.kind == Term::Kind::dot;
    if (plain_) {
      put(is_dot ? "dot" : "cross");
      return list(term.operands);
    }
    operand(term.operands[0], binding_of(term.operands[0]) < Binding::sign);
    put(is_dot ? " · " : " × ");
    operand(term.operands[1], binding_of(term.operands[1]) <= Binding::sign);
  }

  void cases(const std::vector<Term>& operands) {
    for (std::size_t i = 0; i < operands.size(); ++i) {
      put(i == 0 ? "{" : i % 2 == 1 ? ": " : ", ");
      write(operands[i]);
    }
    put("}");
  }

  void condition(const Term& term) {
    const std::string& sign = term.name;
    write(term.operands[0]);
    if (term.kind == Term::Kind::both) {
      put(" and ");
    } else if (plain_ || sign.size() == 1) {
      put(" " + sign + " ");
    } else {
      put(sign == "<=" ? " ≤ " : sign == ">=" ? " ≥ " : " ≠ ");
    }
    write(term.operands[1]);
  }

  void applied(const Term& term) {
    const Term* function = term.operands.data();
    for (; function->kind == Term::Kind::call; function = function->operands.data()) {
      put(function->name + " ");
    }
    write(*function);
    list(std::span(term.operands).subspan(1));
  }

  void product(const Term& term) {
    const Term& left = term.operands[0];
    const Term& right = term.operands[1];
    const bool divides = term.kind == Term::Kind::divide;
    operand(left, binding_of(left) == Binding::sum || left.kind == Term::Kind::divide);
    const bool in_brackets = binding_of(right) <= Binding::sign;
    if (divides || plain_) {
      put(divides ? "/" : "*");
    } else if (!in_brackets && first_factor(right).kind == Term::Kind::number) {
      put("·");
    } else if (is_word(first_factor(right)) || is_word(left) ||
               (left.kind == Term::Kind::multiply && is_word(left.operands[1]))) {
      put(" ");
    }
    operand(right, in_brackets);
  }

  void write(const Term& term) {
    const std::vector<Term>& operands = term.operands;
    switch (term.kind) {
      case Term::Kind::number:
        return put(plain_ ? fmt::format("{}", term.number) : display_number(term.number, 6));
      case Term::Kind::constant:
        return put(plain_ && term.name != "e" ? "pi" : term.name, true);
      case Term::Kind::name:
      case Term::Kind::unit:
      case Term::Kind::object:
        return name(term.name);
      case Term::Kind::call:
        return call(term);
      case Term::Kind::negate:
        put(minus());
        return operand(operands[0], binding_of(operands[0]) == Binding::sum ||
                                        first_factor(operands[0]).kind == Term::Kind::negate ||
                                        (plain_ && binding_of(operands[0]) == Binding::product));
      case Term::Kind::add:
      case Term::Kind::subtract:
        write(operands[0]);
        put(fmt::format("{0}{1}{0}", space(), term.kind == Term::Kind::add ? "+" : minus()));
        return operand(operands[1], binding_of(operands[1]) == Binding::sum ||
                                        first_factor(operands[1]).kind == Term::Kind::negate);
      case Term::Kind::multiply:
      case Term::Kind::divide:
        return product(term);
      case Term::Kind::power:
        operand(operands[0], binding_of(operands[0]) != Binding::atom);
        return script(operands[1], FormulaRun::Level::raised);
      case Term::Kind::vector:
        return list(operands);
      case Term::Kind::dot:
      case Term::Kind::cross:
        return vector_product(term);
      case Term::Kind::comparison:
      case Term::Kind::both:
        return condition(term);
      case Term::Kind::cases:
        return cases(operands);
      case Term::Kind::applied:
        return applied(term);
    }
  }

  bool plain_;
  FormulaRun::Level level_ = FormulaRun::Level::baseline;
  std::vector<FormulaRun> runs_;
};

}  // namespace

std::vector<FormulaRun> write_out(const Syntax& syntax, Notation notation) {
  return NotationWriter(notation).formula(syntax);
}

}  // namespace vitrine::exhibits::maths
