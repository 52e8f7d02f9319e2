#include "tests/exhibits/maths/examples.hpp"

namespace vitrine::exhibits::maths {
namespace {

FormulaError error_in(const std::string& text) {
  try {
    Formula(text).evaluate({{"x", 1}, {"y", 1}});
  } catch (const FormulaError& error) {
    return error;
  }
  return {"no error", 0};
}

}  // namespace

TEST_CASE("formulas have the values that a student means") {
  const auto value = [](const char* text, double x = 0, double y = 0) {
    return Formula(text).evaluate({{"x", x}, {"y", y}});
  };
  CHECK(value("2xy", 2, 3) == 12);
  CHECK(value("-x^2", 3) == -9);
  CHECK(value("2^3^2") == 512);
  CHECK(value("x^2/ln y", 2, std::exp(1)) == close_to(4));
  CHECK(value("e^(−x²−y²)", 1, 0) == close_to(0.36788, 1e-5));
  CHECK(value("x^(1/3)", -8) == -2);
  CHECK(value("x^(2/3)", -8) == close_to(4));
  CHECK(value("\\sqrt[5]{x}", -32) == close_to(-2));
  CHECK(value("1/2x", 6) == 3);
  CHECK(value("log 100") == 2);
  CHECK(value("log 1000") == 3);
  CHECK(value("log_2 8 + log2(4)") == 5);
  CHECK(value("sin 30°") == close_to(0.5));
  CHECK(value("mod(-1, 3) + max(1, 5, 2) + ceil(0.5) + round(1.6)") == 10);
  CHECK(value("sec x cos x + cot x tan x + csch x sinh x", 1) == close_to(3));
  CHECK(value("f(x,y) = x - y", 5, 3) == 2);
  CHECK(read_constant("2pi") == close_to(2 * half_turn));
  for (const char* text : {"1/x", "ln x", "sqrt(-1)", "x/x", "0 sqrt(x-1)", "tan(pi/2)", "x^-1",
                           "(x-1)^0.5", "asin 2", "(1/x)^0", "min(1/x, 0)", "e^1000", "csc pi"}) {
    CAPTURE(text);
    CHECK(std::isnan(value(text)));
  }
  CHECK_THROWS_AS(read_constant("1/0"), FormulaError);
}

TEST_CASE("read_as shows how a formula was read") {
  const auto [typed, read] = GENERATE(table<std::string, std::string>(
      {{"sin x", "sin(x)"},
       {"sin^2 x", "sin(x)^2"},
       {"sin 2x", "sin(2*x)"},
       {"sinxcosy", "sin(x)*cos(y)"},
       {"sin x cos y", "sin(x)*cos(y)"},
       {"sin^-1 x", "arcsin(x)"},
       {"sin²(x)", "sin(x)^2"},
       {"sin 2(x+y)", "sin(2*(x + y))"},
       {"sin x (1+y)", "sin(x)*(1 + y)"},
       {"|x-y|", "abs(x - y)"},
       {"||x|-|y||", "abs(abs(x) - abs(y))"},
       {"2|x||y|", "2*abs(x)*abs(y)"},
       {"x**2", "x^2"},
       {"2π", "2*pi"},
       {"√x", "sqrt(x)"},
       {"\\frac{x}{2}", "x/2"},
       {"1/2x", "(1/2)*x"},
       {"\\frac12 x", "(1/2)*x"},
       {"x⁻¹", "x^(-1)"},
       {"Z = SIN(X) + Y", "z = sin(x) + y"},
       {"$\\left|x\\right|\\cdot e^{-\\alpha y}$", "abs(x)*e^(-α*y)"},
       {"𝑥²＋𝑦", "x^2 + y"},
       {"\xEF\xBB\xBFx\r\n", "x"},
       {"theta x", "θ*x"},
       {"a₁x + R r", "a_1*x + R*r"},
       {"1.5e-3x", "0.0015*x"},
       {"0 ≤ y < x and x>1", "0 <= y < x, x > 1"},
       {"z = f(x,y) = xy", "f(x, y) = x*y"},
       {"r(t) = ⟨cos t, sin t, t⟩", "r(t) = (cos(t), sin(t), t)"},
       {"x(t)=t; y(t)=1; z(t)=2t", "x = t, y = 1, z = 2*t"},
       {"(x+1)(x-1)", "(x + 1)*(x - 1)"}}));
  CHECK(Formula(typed).read_as() == read);
  CHECK(Formula(read).read_as() == read);
}

TEST_CASE("declared parameters are read whole, under any of their spellings") {
  const Parameters declared{{"radius", 2}, {"alpha", 3}, {"k1", 5}, {"a", 7}};
  const Formula formula("radius α + k_1 k1 + A", declared);
  CHECK(formula.names() == std::vector<std::string>{"radius", "alpha", "k1", "a"});
  CHECK(formula.evaluate(declared) == 38);
}

TEST_CASE("a bad formula gets an error at the place") {
  const auto [text, position, words] = GENERATE(table<std::string, std::size_t, std::string>(
      {{"sqrt(x", 7, "'(' at character 5"},
       {"x²+√(y", 7, "not closed"},
       {"x)", 2, "closes nothing"},
       {"x + * y", 5, "missing"},
       {"x +", 4, "ends too soon"},
       {"", 1, "empty"},
       {"2 3", 3, "two numbers"},
       {"x2", 2, "x^2"},
       {"1 + foo(x)", 5, "'foo' is not a known function"},
       {"sqr(x)", 1, "'sqr'"},
       {"π + q", 5, "'q' has no value"},
       {"x ? y", 3, "'?'"},
       {"x+\frac{1}{2}", 3, "single quotes"},
       {"\\int x", 1, "\\int"},
       {"x\xFF", 2, "UTF-8"},
       {"1e999", 1, "too large"},
       {"sin(0,5)", 6, "point"},
       {"max(x)", 1, "two arguments"},
       {"x = y", 5, "no value"}}));
  CAPTURE(text, error_in(text).what());
  CHECK(error_in(text).position() == position);
  CHECK(std::string(error_in(text).what()).find(words) != std::string::npos);
}

TEST_CASE("length and nesting are limited") {
  const auto repeated = [](const std::string& piece, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
      text += piece;
    }
    return text;
  };
  CHECK(Formula(repeated("1+", 999) + "1").evaluate() == 1000);
  CHECK(error_in(repeated("1+", 100000)).position() == max_formula_length + 1);
  CHECK(Formula(repeated("(", 64) + "1" + repeated(")", 64)).evaluate() == 1);
  for (const char* opener : {"(", "√", "sin ", "2^", "|", "log_"}) {
    CHECK(std::string(error_in(repeated(opener, 400) + "1").what()).find("64 deep") !=
          std::string::npos);
  }
}

TEST_CASE("the live equation is typeset and tidy") {
  const Formula quadric("a x^2 + b y^2 + c z^2 + u x = d");
  const auto shown = [&](double a, double b, double c, double u) {
    return flattened(quadric.display({{"a", a}, {"b", b}, {"c", c}, {"u", u}, {"d", -1}}));
  };
  CHECK(shown(1, 0.5, -1, 0) == "x^{2} + 0.5y^{2} − z^{2} = −1");
  CHECK(shown(0, -2, 0.99999, 1.0 / 3) == "−2y^{2} + z^{2} + 0.333x = −1");
  CHECK(shown(0, 0, 0, 0) == "0 = −1");
  CHECK(flattened(Formula("x a + (x - b)^2 - b sin y").display({{"a", 2}, {"b", -3}})) ==
        "x·2 + (x + 3)^{2} + 3 sin(y)");
  CHECK(Formula("-x^2").display() ==
        std::vector<FormulaRun>{{"−"}, {"x", true}, {"2", false, FormulaRun::Level::raised}});
  CHECK(display_number(-1234.56) == "−1235");
  CHECK(display_number(-0.0) == "0");
  CHECK(display_number(2.5e-7) == "2.5e−7");
}

}  // namespace vitrine::exhibits::maths
