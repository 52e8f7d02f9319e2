import { Vector2 } from "three";

import { element } from "../dom";
import type { Visit } from "../visit/visit";
import type { Input } from "../walker";

/** Walks in first person on a touch screen. A tap on the floor does too, so it needs no name. */
export class Thumbstick {
  private readonly tilt = new Vector2();

  constructor(visit: Visit, parent: HTMLElement) {
    const knob = element("div");
    const base = element("div", { class: "thumbstick", "aria-hidden": "true" }, knob);
    parent.append(base);
    const follow = ({ type, clientX, clientY, buttons }: PointerEvent) => {
      const { x, y, width } = base.getBoundingClientRect();
      const holds = buttons !== 0 && type !== "pointercancel";
      this.tilt
        .set(clientX - x, clientY - y)
        .divideScalar(width / 2)
        .subScalar(1);
      this.tilt.clampLength(0, holds ? 1 : 0);
      knob.style.translate = `${this.tilt.x * 60}% ${this.tilt.y * 60}%`;
      visit.wake.send();
    };
    for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      base.addEventListener(name, follow);
    }
  }

  addTo(input: Input): void {
    if (this.tilt.lengthSq() > 0) {
      input.stick = [this.tilt.x, -this.tilt.y];
    }
  }
}
