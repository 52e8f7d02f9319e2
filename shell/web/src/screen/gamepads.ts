import type { Vec2 } from "../manifest";
import type { Visit } from "../visit/visit";
import type { Action, Input } from "../walker";
import type { Keys } from "./keys";

// By their numbers in the standard layout.
const heldButtons: Record<number, Action> = {
  6: "zoom",
  7: "jump",
  10: "run",
  11: "crouch",
  12: "up",
  13: "down",
  14: "turn_left",
  15: "turn_right",
};
const keyOfButton: Record<number, string> = { 0: "Enter", 1: "Escape", 4: "KeyB", 5: "KeyN" };

/** A browser sends no event for a stick, so frames go on, undrawn, while one is connected. */
export class Gamepads {
  private pressed = new Set<number>();
  private connected = false;

  constructor(
    private readonly visit: Visit,
    private readonly keys: Keys,
  ) {
    addEventListener("gamepadconnected", () => {
      this.connected = true;
      visit.wake.send();
    });
  }

  get any(): boolean {
    return this.connected;
  }

  addTo(input: Input): void {
    const pads = this.connected ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const before = this.pressed;
    this.connected = pads.length > 0;
    this.pressed = new Set();
    for (const { axes, buttons } of pads.filter(({ mapping }) => mapping === "standard")) {
      input.stick = this.tilted(axes[0], axes[1]) ?? input.stick;
      input.look = this.tilted(axes[2], axes[3]) ?? input.look;
      buttons.forEach(({ pressed }, number) => pressed && this.pressed.add(number));
    }
    for (const number of this.pressed) {
      const action = heldButtons[number];
      if (action) {
        input.held.push(action);
      } else if (!before.has(number)) {
        this.keys.act(keyOfButton[number] ?? "");
      }
    }
  }

  private tilted(right = 0, back = 0): Vec2 | null {
    const drift = this.visit.preferences.values.cl_stick_dead_zone;
    return Math.hypot(right, back) > drift ? [right, -back] : null;
  }
}
