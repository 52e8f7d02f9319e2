import { element } from "../dom";
import { drawing } from "../page/icons";

const longestSide = 4096;

/** An element of the page, set by the browser itself, MathML and all, as an SVG picture can be. */
export async function pictureOf(original: HTMLElement): Promise<HTMLCanvasElement> {
  const { offsetWidth: width, offsetHeight: height } = original;
  const copy = original.cloneNode(true) as HTMLElement;
  const inputs = original.querySelectorAll("input");
  copy
    .querySelectorAll("input")
    .forEach((input, at) => (input.defaultValue = inputs[at]?.value ?? ""));

  // The page's own rules, less those for its size, which would be taken for the picture's.
  const rules = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSStyleRule)
    .map(({ cssText }) => cssText);
  const { className, dir, lang, style } = document.documentElement;
  const page = element(
    "div",
    { class: `page ${className}`, dir, lang },
    element("div", { class: "visit", "data-mode": "vr" }, copy),
  );
  page.style.cssText = style.cssText;
  const picture = drawing(
    "svg",
    { width, height },
    drawing("style", {}, rules.join("\n")),
    drawing("foreignObject", { width, height }, page),
  );

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  const scale = Math.min(2, longestSide / height);
  const canvas = element("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
