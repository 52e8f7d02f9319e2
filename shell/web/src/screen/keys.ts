import { Vector2 } from "three";

import type { Page } from "../page/page";
import type { Visit } from "../visit/visit";
import type { Action, Input } from "../walker";

// By their places, as in the program, so that any layout walks with the same fingers.
const usualKeys: Record<string, Action> = {
  KeyW: "forward",
  KeyS: "back",
  KeyA: "left",
  KeyD: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "turn_left",
  ArrowRight: "turn_right",
  PageUp: "look_up",
  PageDown: "look_down",
  ShiftLeft: "run",
  ShiftRight: "run",
  Space: "jump",
  KeyC: "crouch",
  KeyZ: "zoom",
};
const classicKeys: Record<string, Action> = {
  ...usualKeys,
  KeyA: "turn_left",
  KeyD: "turn_right",
  KeyQ: "left",
  KeyE: "right",
};
const pans: Record<string, [number, number]> = {
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
};

/** Keys that move work while the view has the browser's focus, and letters on any button too. */
export class Keys {
  private readonly held = new Set<string>();
  /** A key that is tapped between two frames still counts in one. */
  private readonly tapped = new Set<string>();

  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
    private readonly press: () => void,
  ) {
    addEventListener("keydown", (event) => this.follow(event));
    addEventListener("keyup", ({ code }) => {
      this.held.delete(code);
      visit.wake.send();
    });
    addEventListener("blur", () => this.held.clear());
  }

  addTo(input: Input): void {
    const keys = this.bindings();
    input.held.push(...[...this.held, ...this.tapped].flatMap((code) => keys[code] ?? []));
    this.tapped.clear();
  }

  /** Does what the key with this code does once. Returns false if that is nothing. */
  act(code: string, inView = true): boolean {
    const action = { ...this.actions(), ...(inView && this.viewActions()) }[code];
    action?.();
    return action !== undefined;
  }

  private bindings(): Record<string, Action> {
    return this.visit.preferences.values.cl_classic_keys ? classicKeys : usualKeys;
  }

  private follow(event: KeyboardEvent): void {
    const { target, code } = event;
    const types =
      target instanceof HTMLElement && target.matches("textarea, select, input:not([type=range])");
    if (types || event.ctrlKey || event.metaKey || event.altKey || this.page.hasDialog) {
      return;
    }
    const inView = target === this.page.canvas || target === document.body;
    const pan = inView && this.visit.closeLooking.zoom && pans[code];
    const name = { "+": "Equal", "-": "Minus" }[event.key] ?? code;
    if (pan) {
      this.visit.closeLooking.swipe(new Vector2(...pan));
    } else if (event.repeat && !["Equal", "Minus"].includes(name)) {
      if (!this.held.has(code)) {
        return;
      }
    } else if (!this.act(name, inView)) {
      if (!(code in this.bindings()) || !(inView || code.startsWith("Key"))) {
        return;
      }
      this.held.add(code);
      this.tapped.add(code);
    }
    event.preventDefault();
    this.visit.wake.send();
  }

  private actions(): Record<string, () => void> {
    const { visit, page } = this;
    const { guide, focus, venue } = visit;
    const live = focus && venue.live.get(focus.id);
    const work = (key: "play" | "page_back" | "page_forward") => () => {
      visit.tookOver.send();
      live?.onMediaKey?.(key);
    };
    return {
      KeyN: () => visit.goOn(1),
      KeyB: () => visit.goOn(-1),
      KeyM: () => page.toggleMenu(),
      KeyT: () => page.workTour(),
      KeyL: () => page.stepLanguage(),
      KeyP: () => (visit.narrator.present?.player ?? { playOrPause: work("play") }).playOrPause(),
      BracketLeft: work("page_back"),
      BracketRight: work("page_forward"),
      Equal: () => page.lookCloser(1),
      Minus: () => page.lookCloser(-1),
      Escape: () => (visit.subject.close ? page.backOut() : guide.stop()),
      ...page.guest.keys(),
      ...(guide.lead !== "idle" && { PageDown: () => guide.next(), PageUp: () => guide.back() }),
    };
  }

  private viewActions(): Record<string, () => void> {
    return { Home: () => this.visit.goHome(), Enter: this.press };
  }
}
