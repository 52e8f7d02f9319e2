import { Vector2 } from "three";

import { button, element } from "../../dom";
import type { Page } from "../../page/page";
import type { Visit } from "../../visit/visit";
import { answerAlong } from "../polling";
import type { Room } from "../room";

const pixelsPerStep = 8;
const steps: Partial<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** While it has the keyboard's focus the arrows move a crosshair, and a press answers there. */
export function crosshairButton(visit: Visit, page: Page, room: Room): HTMLElement {
  const { lens, prompt } = visit;
  const offset = new Vector2();
  const pixel = () => lens.middle.clone().add(offset).clamp(new Vector2(), lens.size);
  const crosshair = element("span", { class: "crosshair" });
  const place = () => (crosshair.style.translate = `${pixel().x}px ${pixel().y}px`);
  const answer = () => {
    if (!answerAlong(visit, room, lens.rayThrough(pixel()))) {
      page.tell(prompt("That is not on the piece."));
    }
  };
  const made = button(prompt("Point with the arrow keys, and press Enter"), answer, {
    class: "by-keys",
  });
  made.append(crosshair);
  made.addEventListener("focus", place);
  made.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (step) {
      event.preventDefault();
      offset.addScaledVector(new Vector2(...step), event.shiftKey ? 1 : pixelsPerStep);
      offset.copy(pixel().sub(lens.middle));
      place();
    }
  });
  return made;
}
