import { button, element, fill } from "../dom";
import type { Host } from "../exhibit";
import type { Study } from "../manifest";
import { Track } from "../plots/panel/sliders";
import type { Values } from "./messages";

export interface PanelActions {
  /** See `after_key` in exhibits/study/gestures.hpp. */
  press(key: string): void;
  set(values: Partial<Values>): void;
  /** By so many ems, to the right and upwards in the view. */
  nudge(handle: string, right: number, up: number): void;
}

const arrows: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const row = (...buttons: HTMLElement[]) => element("div", { class: "row" }, ...buttons);

/** The tools' keys, and controls that do whatever a drag of their handles does. */
export class Panel {
  readonly #keys = new Map<string, HTMLElement>();
  readonly #pages = new Map<string, HTMLElement>();
  readonly #reading = element("p", { class: "figures", "aria-live": "polite" });
  readonly #progress: HTMLElement;
  readonly #followers: (() => void)[] = [];

  constructor(
    root: HTMLElement,
    host: Host,
    study: Study,
    private readonly values: Values,
    private readonly actions: PanelActions,
  ) {
    const prompt = (english: string) => host.prompt(english);
    const page = (tool: string, advice: string, ...controls: HTMLElement[]) =>
      this.#pages.set(tool, element("div", {}, element("p", {}, advice), ...controls));
    const [turn, tilt] = [prompt("Turn"), prompt("Tilt")];
    page(
      "measure",
      prompt("Choose two points, or drag an end."),
      row(
        this.#end("tape_start", prompt("First end"), prompt("The arrow keys move it.")),
        this.#end("tape_end", prompt("Second end"), prompt("The arrow keys move it.")),
      ),
    );
    page(
      "slice",
      prompt("Drag the beads to move and turn the cut."),
      this.#track(prompt("Depth"), "slice", 2),
      this.#track(turn, "slice", 0),
      this.#track(tilt, "slice", 1),
      row(this.#key("turn", prompt("Next cut")), this.#key("flip", prompt("Other half"))),
    );
    page(
      "light",
      prompt("Drag the lamp. Near the rim, its light rakes."),
      this.#track(turn, "lamp", 0),
      this.#track(tilt, "lamp", 1),
      row(this.#key("color", prompt("Colour"))),
    );
    const labels: Record<string, string> = {
      measure: prompt("Measure"),
      slice: prompt("Slice"),
      light: prompt("Light"),
    };
    const keys = row(...study.tools.map((tool) => this.#key(tool, labels[tool] ?? tool)));
    this.#progress = element("progress", { "aria-labelledby": "reader-title", hidden: true });
    fill(root, keys, this.#progress, this.#reading, ...this.#pages.values());
  }

  /** `reading` is the tape's, in lines. */
  show(reading: string[], waits: boolean): void {
    const { tool, tape, slice, lamp, color } = this.values;
    const pressed = { measure: tape ?? tool === "measure", slice, light: lamp ?? !color, color };
    for (const [key, isOn] of Object.entries(pressed)) {
      this.#keys.get(key)?.setAttribute("aria-pressed", String(Boolean(isOn)));
    }
    this.#pages.forEach((page, name) => (page.hidden = name !== tool));
    this.#progress.hidden = !waits;
    // The line keeps its room between two taps, or the piece would move under the finger.
    const words = reading.join(" · ") || (tool === "measure" ? "\u00a0" : "");
    if (this.#reading.textContent !== words) {
      this.#reading.textContent = words;
    }
    this.#followers.forEach((follow) => follow());
  }

  #key(key: string, label: string): HTMLElement {
    const made = button(label, () => this.actions.press(key), { "data-key": key });
    this.#keys.set(key, made);
    return made;
  }

  #end(handle: string, label: string, title: string): HTMLElement {
    const made = button(label, () => made.focus(), { title, class: "for-keys" });
    made.addEventListener("keydown", (event) => {
      const [right, up] = arrows[event.key] ?? [0, 0];
      const ems = event.shiftKey ? 0.1 : 0.6;
      if (right !== up) {
        event.preventDefault();
        this.actions.nudge(handle, right * ems, up * ems);
      }
    });
    return made;
  }

  #track(name: string, key: "slice" | "lamp", index: 0 | 1 | 2): HTMLElement {
    const track = new Track(name, (value) => {
      const numbers = this.values[key]?.map((number, at) => (at === index ? value : number));
      this.actions.set({ [key]: numbers ?? null });
    });
    const reach = index === 0 ? 180 : 90;
    this.#followers.push(() => {
      const value = this.values[key]?.[index] ?? 0;
      track.show(
        index === 2
          ? { min: 0, max: 1, step: 0.005, value, shown: `${Math.round(100 * value)}%` }
          : { min: -reach, max: reach, step: 1, value, shown: `${Math.round(value)}°` },
      );
    });
    return element("div", { class: "plot-slider" }, track.element);
  }
}
