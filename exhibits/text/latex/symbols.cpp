#include "exhibits/text/latex/symbols.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "exhibits/text/paragraph.hpp"

namespace vitrine::exhibits {
namespace {

using Kind = MathNode::Kind;

// Each entry is a name, "=", and its character.
constexpr std::string_view ordinary_symbols =
    "alpha=α beta=β gamma=γ delta=δ epsilon=ϵ varepsilon=ε zeta=ζ eta=η theta=θ "
    "vartheta=ϑ iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π varpi=ϖ rho=ρ varrho=ϱ "
    "sigma=σ varsigma=ς tau=τ upsilon=υ phi=ϕ varphi=φ chi=χ psi=ψ omega=ω Gamma=Γ "
    "Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Upsilon=Υ Phi=Φ Psi=Ψ Omega=Ω infty=∞ "
    "partial=∂ nabla=∇ ell=ℓ hbar=ℏ imath=ı jmath=ȷ forall=∀ exists=∃ neg=¬ emptyset=∅ "
    "varnothing=∅ angle=∠ triangle=△ prime=′ degree=° top=⊤ bot=⊥ Re=ℜ Im=ℑ aleph=ℵ "
    "square=□ vert=| Vert=‖ |=‖ backslash=\\ vdots=⋮ %=% $=$ #=# &=& _=_ ";
constexpr std::string_view binary_symbols =
    "pm=± mp=∓ times=× cdot=⋅ div=÷ ast=∗ star=⋆ circ=∘ bullet=∙ cap=∩ cup=∪ wedge=∧ "
    "land=∧ vee=∨ lor=∨ setminus=∖ oplus=⊕ otimes=⊗ ";
constexpr std::string_view relation_symbols =
    "le=≤ leq=≤ leqslant=⩽ ge=≥ geq=≥ geqslant=⩾ lt=< gt=> ne=≠ neq=≠ approx=≈ sim=∼ "
    "simeq=≃ cong=≅ equiv=≡ propto=∝ ll=≪ gg=≫ in=∈ notin=∉ ni=∋ subset=⊂ subseteq=⊆ "
    "supset=⊃ supseteq=⊇ perp=⊥ parallel=∥ mid=∣ to=→ rightarrow=→ gets=← leftarrow=← "
    "leftrightarrow=↔ Rightarrow=⇒ Leftarrow=⇐ Leftrightarrow=⇔ implies=⟹ iff=⟺ mapsto=↦ "
    "longrightarrow=⟶ Longrightarrow=⟹ uparrow=↑ downarrow=↓ therefore=∴ ";
constexpr std::string_view opening_symbols =
    "{={ lbrace={ lbrack=[ langle=⟨ lfloor=⌊ lceil=⌈ lvert=| lVert=‖ ";
constexpr std::string_view closing_symbols =
    "}=} rbrace=} rbrack=] rangle=⟩ rfloor=⌋ rceil=⌉ rvert=| rVert=‖ ";
constexpr std::string_view inner_symbols = "ldots=… dots=… cdots=⋯ ddots=⋱ ";
constexpr std::string_view integral_symbols = "int=∫ iint=∬ iiint=∭ oint=∮ oiint=∯ oiiint=∰ ";
constexpr std::string_view sum_symbols = "sum=∑ prod=∏ bigcup=⋃ bigcap=⋂ ";
constexpr std::string_view function_names =
    "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth exp ln log lg arg "
    "deg dim ker grad curl proj comp ";
constexpr std::string_view limit_names = "lim limsup liminf max min sup inf det gcd ";

struct SymbolTables {
  SymbolTables() {
    using enum MathClass;
    using Limits = MathNode::Limits;
    add(relation_symbols, {Kind::symbol, relation});
    add(ordinary_symbols, {Kind::symbol, ordinary});
    add(binary_symbols, {Kind::symbol, binary});
    add(opening_symbols, {Kind::symbol, open});
    add(closing_symbols, {Kind::symbol, close});
    add(inner_symbols, {Kind::symbol, inner});
    add(integral_symbols, {Kind::large, function});
    add(sum_symbols, {.kind = Kind::large, .math_class = function, .limits = Limits::in_display});
    add(function_names, {Kind::symbol, function});
    add(limit_names, {.kind = Kind::symbol, .math_class = function, .limits = Limits::in_display});
    add("colon=: ", {Kind::symbol, punctuation});
    constexpr auto spaces = std::to_array<std::pair<const char*, float>>(
        {{",", 3}, {":", 4}, {";", 5}, {"!", -3}, {" ", 6}, {"quad", 18}, {"qquad", 36}});
    for (const auto& [name, eighteenths] : spaces) {
      by_name[name] = {.kind = Kind::space, .amount = eighteenths / 18};
    }
  }

  void add(std::string_view entries, MathNode node) {
    for (std::size_t end = 0; !entries.empty(); entries.remove_prefix(end + 1)) {
      end = entries.find(' ');
      const std::string_view entry = entries.substr(0, end);
      const std::size_t equals = entry.find('=');
      node.text = decode_utf8(entry.substr(equals + 1));  // a name alone is its own text
      by_name.emplace(entry.substr(0, equals), node);
      if (node.text.size() == 1) {
        by_character.emplace(node.text[0], node);
      }
    }
  }

  std::map<std::string, MathNode, std::less<>> by_name;
  std::map<char32_t, MathNode> by_character;
};

const SymbolTables& symbol_tables() {
  static const SymbolTables tables;
  return tables;
}

bool is_one_of(char32_t character, std::u32string_view characters) {
  return characters.find(character) != std::u32string_view::npos;
}

constexpr std::u32string_view greek_variants = U"∂ϵϑϰϕϱϖ";  // they follow ω in each alphabet

MathNode slanted_if_a_letter(MathNode node) {
  const char32_t first = node.text.size() == 1 ? node.text[0] : 0;
  if ((first >= U'a' && first <= U'z') || (first >= U'A' && first <= U'Z') ||
      (first >= U'α' && first <= U'ω') || is_one_of(first, greek_variants) ||
      is_one_of(first, U"ıȷ")) {
    node.alphabet = MathAlphabet::italic;
  }
  return node;
}

}  // namespace

std::optional<MathNode> symbol_of_command(std::string_view name) {
  const auto found = symbol_tables().by_name.find(name);
  return found == symbol_tables().by_name.end() ? std::nullopt
                                                : std::optional(slanted_if_a_letter(found->second));
}

MathNode symbol_of_character(char32_t character) {
  using enum MathClass;
  constexpr std::u32string_view typed = U"-*·";
  if (const std::size_t at = typed.find(character); at != std::u32string_view::npos) {
    character = U"−∗⋅"[at];
  }
  constexpr auto classes = std::to_array<std::pair<std::u32string_view, MathClass>>(
      {{U"+−", binary}, {U"=:", relation}, {U"(", open}, {U")!", close}, {U",;", punctuation}});
  for (const auto& [characters, math_class] : classes) {
    if (is_one_of(character, characters)) {
      return {Kind::symbol, math_class, {character}};
    }
  }
  const auto found = symbol_tables().by_character.find(character);
  return slanted_if_a_letter(found != symbol_tables().by_character.end()
                                 ? found->second
                                 : MathNode{Kind::symbol, ordinary, {character}});
}

char32_t in_alphabet(char32_t character, MathAlphabet alphabet) {
  struct Starts {
    char32_t latin, greek, digits;  // 0 where the alphabet has none
    std::u32string_view odd;        // letters that Unicode had already, each before its own
  };
  constexpr auto alphabets = std::to_array<Starts>({
      {0, 0, 0, U""},
      {0x1D434, 0x1D6E2, 0, U"hℎı𝚤ȷ𝚥"},
      {0x1D400, 0x1D6A8, 0x1D7CE, U""},
      {0x1D468, 0x1D71C, 0x1D7CE, U""},
      {0x1D538, 0, 0x1D7D8, U"CℂHℍNℕPℙQℚRℝZℤ"},
      {0x1D49C, 0, 0, U"BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"},
  });
  const auto& [latin, greek, digits, odd] = alphabets.at(static_cast<std::size_t>(alphabet));
  if (const std::size_t at = odd.find(character); at != std::u32string_view::npos && at % 2 == 0) {
    return odd[at + 1];
  }
  const auto ranges = std::to_array<std::array<char32_t, 4>>({{U'A', U'Z', latin, 0},
                                                              {U'a', U'z', latin, 26},
                                                              {U'Α', U'Ω', greek, 0},
                                                              {U'∇', U'∇', greek, 25},
                                                              {U'α', U'ω', greek, 26},
                                                              {U'0', U'9', digits, 0}});
  for (const auto& [first, last, start, skipped] : ranges) {
    if (start != 0 && character >= first && character <= last) {
      return start + skipped + (character - first);
    }
  }
  const std::size_t variant = greek_variants.find(character);
  return greek != 0 && variant != std::u32string_view::npos
             ? greek + 51 + static_cast<char32_t>(variant)
             : character;
}

}  // namespace vitrine::exhibits
