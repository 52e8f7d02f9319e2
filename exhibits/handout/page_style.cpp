#include <fmt/format.h>

#include "exhibits/handout/html.hpp"
#include "exhibits/handout/page.hpp"
#include "render/color.hpp"
#include "render/contrast.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view style_sheet = R"css(
:root {
  color-scheme: light dark;
  --paper: #fbf9f5; --tint: #f1ede4; --ink: #1e1c1a; --quiet: #57524b; --rule: #d8d2c6; --accent: #8a4b08;
  --serif: "Noto Serif", Charter, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171f; --tint: #1e2330; --ink: #f3f1ec; --quiet: #aab2c5; --rule: #3a4258; --accent: #f2b661; }
}
* { box-sizing: border-box; }
html { background: var(--paper); color: var(--ink); font: 106.25%/1.6 Inter, "Noto Sans", system-ui, sans-serif; }
body { max-width: 70rem; margin: 0 auto; padding: 0 clamp(1rem, 4vw, 3rem) 4rem; overflow-wrap: anywhere; }
h1, h2, h3 { margin: 0; font-family: var(--serif); font-weight: 400; line-height: 1.2; text-wrap: balance; }
h1 { font-size: clamp(2.1rem, 7vw, 3.8rem); }
h2 { font-size: clamp(1.7rem, 5vw, 2.4rem); }
h3 { font-size: 1.5rem; }
h4, h5 { margin: 1.2em 0 .3em; font-size: 1rem; }
p, ul, figure { margin: 0; }
img { display: block; width: 100%; height: auto; border-radius: 3px; }
a { color: inherit; text-decoration-color: var(--rule); text-underline-offset: .2em; }
a:hover { color: var(--accent); text-decoration-color: currentColor; }
a:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

header { display: flex; flex-direction: column; gap: .4rem; }
.cover { padding-top: clamp(2rem, 7vw, 5rem); }
.cover > .logo { align-self: flex-start; margin-bottom: 1.2rem; border-radius: 3px; }
.logo img { width: auto; max-width: min(16rem, 70vw); max-height: 4.5rem; border-radius: 0; }
.logo.pale { padding: .7rem; background: #1e1c1a; print-color-adjust: exact; }
@media screen and (prefers-color-scheme: dark) { .logo:not(.pale) { padding: .7rem; background: #fbf9f5; } }
header > img { margin-top: 1.4rem; }
.lede { max-width: 44rem; margin-top: .4rem; color: var(--quiet); font-size: 1.15rem; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.kicker { order: -1; }
.kicker, nav h2, .notes > h4, .transcript > h4 {
  color: var(--accent); font-family: inherit; font-size: .85rem; font-weight: 600;
}
.byline, .facts, figcaption { color: var(--quiet); }
.facts { font-size: .92rem; line-height: 1.45; white-space: pre-line; }
.facts + .facts { margin-top: -.4rem; }
figcaption { margin-top: .5rem; font-size: .85rem; }

nav { margin-top: 2.5rem; }
nav ul { padding: 0; list-style: none; }
nav > ul > li {
  display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); gap: .2rem 1.5rem; align-items: baseline;
  padding: .7rem 0; border-top: 1px solid var(--rule);
}
nav h2 { margin-bottom: .6rem; }
nav > ul > li > a { font-family: var(--serif); font-size: 1.15rem; text-decoration: none; }
nav li :is(ul, ol) {
  display: flex; flex-wrap: wrap; gap: 0 1.3rem; margin: 0; padding: 0; color: var(--quiet); font-size: .95rem;
}
nav ol { list-style-position: inside; }
nav li li a { display: inline-block; padding: .2rem 0; }

section { margin-top: 4rem; padding-top: 1.5rem; border-top: 2px solid var(--ink); }
article {
  display: grid; grid-template: auto 1fr / minmax(0, 6fr) minmax(0, 5fr); gap: .9rem 2.5rem;
  padding: 2.5rem 0; border-bottom: 1px solid var(--rule);
}
article:last-child { padding-bottom: 0; border-bottom: 0; }
article > figure { grid-area: 1 / 1 / 3; justify-self: center; }
article > figure img { width: auto; max-width: 100%; max-height: 34rem; margin-inline: auto; }
article.prose { grid-template-columns: minmax(0, 3fr) minmax(0, 8fr); }
article.lettering { display: block; max-width: 44rem; font-size: 1.15rem; }
article.lettering > * + * { margin-top: .8rem; }
article.lettering img { max-height: 14rem; margin-inline: 0; }
.words p, .words li, .lede p { white-space: pre-line; }
.words > * + *, .transcript > p + *, .lede > * + * { margin-top: .8rem; }
.words h4 + *, .words h5 + * { margin-top: 0; }
.words ul { padding-inline-start: 1.2em; }
.words li + li { margin-top: .25em; }
li::marker { color: var(--accent); }
.notes { padding-bottom: .3rem; font-size: .92rem; overflow-x: auto; }
.notes ul { padding: 0; list-style: none; }
.notes h4, .transcript > h4 { margin-top: 1.3rem; }
var { font-family: var(--serif); }
sub, sup { line-height: 0; }
.transcript { padding-inline-start: 1rem; border-inline-start: 2px solid var(--rule); color: var(--quiet); }

.formula { padding: .8rem 1rem; border-radius: 3px; background: var(--tint); font-size: 1.2rem; overflow-x: auto; }
.formula p + p { margin-top: .35rem; }
.formula .detail { color: var(--quiet); font-size: .95rem; }
.general { margin-top: .7rem; padding-top: .6rem; border-top: 1px solid var(--rule); }
math { font-family: "STIX Two Math", "Cambria Math", "Latin Modern Math", "DejaVu Math TeX Gyre", math; }
mtd.left { text-align: left; }
mtd.right { text-align: right; }
/* MathML Core breaks no lines by itself. */
@supports (display: math) {
  .formula math, .displayed math { display: flex; flex-wrap: wrap; align-items: baseline; row-gap: .25em; }
  .displayed math { justify-content: center; margin: .6em 0; }
}

@media screen and (max-width: 48rem) {
  article, article.prose, nav > ul > li { grid-template: none / minmax(0, 1fr); }
  article { padding: 2rem 0; }
  article > figure { grid-area: auto; }
}

@page { margin: 16mm; @bottom-center { content: counter(page); font: 8pt sans-serif; } }
@media print {
  :root { --paper: #fff; --tint: #fff; font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  a { text-decoration: none; }
  .cover { padding-top: 0; }
  section { margin-top: 2.5rem; }
  section > header, h4, h5 { break-after: avoid; }
  section > header, article, nav li, figure { break-inside: avoid; }
  section > header > img { height: 55mm; object-fit: cover; }
  article { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); column-gap: 2rem; padding: 1.4rem 0; }
  article > figure img { max-height: 70mm; }
  .formula { border: 1px solid var(--rule); }
  .formula, .notes { overflow: visible; }
}
)css";

std::string legible_on(std::uint32_t rgb, std::uint32_t paper) {
  constexpr float ratio = 4.6F;  // 4.5, after rounding
  return css_color(render::with_contrast(render::srgb(rgb), render::srgb(paper), ratio));
}

}  // namespace

std::string_view page_style() {
  return style_sheet;
}

std::string page_style(std::optional<std::uint32_t> accent) {
  if (!accent) {
    return std::string(style_sheet);
  }
  return fmt::format(
      "{}:root {{ --accent: {}; }}\n"
      "@media screen and (prefers-color-scheme: dark) {{ :root {{ --accent: {}; }} }}\n"
      "section {{ border-top-color: var(--accent); }}\n",
      style_sheet, legible_on(*accent, 0xFBF9F5), legible_on(*accent, 0x14171F));
}

}  // namespace vitrine::exhibits
