import { element } from "../dom";
import type { Visit } from "../visit/visit";

/** How to begin, with the device in use. It also describes the view to a screen reader. */
export function hintLine(visit: Visit, isTouched: boolean): HTMLElement {
  const { prompt, view, preferences } = visit;
  const byMouse =
    view.mode === "orbit"
      ? [prompt("Click a piece to glide to it"), prompt("Drag to circle")]
      : [prompt("Click to look round"), prompt("{keys} to walk", { keys: "W A S D" })];
  const hints = isTouched
    ? [prompt("Tap a piece or the floor to glide there"), prompt("Drag to look")]
    : [...byMouse, prompt("{keys} for pieces", { keys: "N, B" })];
  return element("p", { class: "hint", hidden: !preferences.values.cl_hints }, hints.join("  ·  "));
}
