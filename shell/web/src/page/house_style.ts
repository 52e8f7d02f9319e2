import { Color } from "three";

import type { Scene, Style } from "../manifest";

/** Black or white, one of which has a contrast of 4.5:1 with any colour. */
export function inkOn(fill: string): string {
  const { r, g, b } = new Color(fill);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? "#000" : "#fff";
}

/** The accent is only ever a fill, so that text keeps its contrast whatever the author chose. */
export function dress(root: HTMLElement, { accent }: Style, scene: Scene, textSize: number): void {
  root.classList.toggle("dark", ["dusk", "plain_dark"].includes(scene.surround));
  root.style.setProperty("--accent", accent);
  root.style.setProperty("--on-accent", inkOn(accent));
  root.style.setProperty("--text-size", `${textSize}`);
}
