#pragma once

#include <string>
#include <vector>

namespace vitrine::exhibits {

/// TeX's classes, which decide the space between neighbours.
enum class MathClass { ordinary, function, binary, relation, open, close, punctuation, inner };

enum class MathAlphabet { upright, italic, bold, bold_italic, blackboard, script };

enum class MathStyle { display, text, script, script_script };

/// A formula as it is to be set. An empty row stands for a part that is left out.
struct MathNode {
  enum class Kind {
    row,
    symbol,    // `text` is one character, a number, or a function's name
    large,     // an integral, a sum or the like
    sized,     // a bracket that is `amount` ems tall
    words,     // `text`, in the font of the words round the formula
    space,     // `amount` ems wide
    styled,    // its child, in `style`
    fraction,  // over, under; with a bar if `amount` is not 0
    root,      // radicand, degree
    scripts,   // base, lower, upper
    fenced,    // its child, between the two brackets of `text`; "." is none
    accent,    // `text` over its child, as wide as that if `amount` is not 0
    table,     // rows of cells; `text` aligns the columns in turn, by "l", "c" and "r"
  };
  enum class Limits { beside, in_display, always };

  Kind kind = Kind::row;
  MathClass math_class = MathClass::ordinary;
  std::u32string text;
  std::vector<MathNode> children;
  MathAlphabet alphabet = MathAlphabet::upright;
  MathStyle style = MathStyle::text;
  Limits limits = Limits::beside;  // where its scripts go
  float amount = 0;

  bool empty() const { return kind == Kind::row && children.empty(); }
};

inline constexpr char32_t overline = U'\u203E';
inline constexpr char32_t underline = U'_';

}  // namespace vitrine::exhibits
