// The worker measures text and the page paints it, so both take their fonts from here.

const mathFamily = "Vitrine Math";
const families: Record<string, string> = {
  s: "Inter, system-ui, sans-serif",
  f: '"Noto Serif", serif',
  m: '"Noto Sans Mono", monospace',
  x: `"${mathFamily}", math, serif`,
};

/** In pixels. Text is measured and drawn at this size, and scaled from there. */
export const em = 100;

export async function addMathFont(fonts: FontFaceSet, bytes: ArrayBuffer): Promise<void> {
  fonts.add(await new FontFace(mathFamily, bytes).load());
}

/** For a style as wasm/plots/page_fonts.hpp spells it. */
export function useStyle(pen: CanvasTextDrawingStyles, style: string): void {
  const has = (letter: string) => style.includes(letter, 1);
  const family = families[style.charAt(0)] ?? "serif";
  pen.font = `${has("i") ? "italic " : ""}${has("b") ? "bold " : ""}${em}px ${family}`;
  pen.direction = has("r") ? "rtl" : "ltr";
  pen.textAlign = "left";
}
