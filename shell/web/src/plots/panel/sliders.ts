import { button, element } from "../../dom";
import type { PointRow, SliderRow } from "../messages";
import { act, type Controls, filler, type Row, runElements, spoken } from "./parts";

interface Reading {
  min: number;
  max: number;
  step: number;
  value: number;
  shown: string;
}

/** A name, a track and a value. `moved` is told whether a finger or a cursor holds the knob. */
export class Track {
  readonly name = element("span", { class: "plot-name" });
  readonly #input = element("input", { type: "range" });
  readonly #value = element("span", { class: "plot-value", "aria-hidden": "true" });
  readonly element = element("label", {}, this.name, this.#input, this.#value);
  #held = false;
  /** The value that the visitor asked for, until the plot has caught up. */
  #movedAt = -Infinity;
  #latest?: Reading;

  constructor(name: string, moved: (value: number, held: boolean) => void) {
    const input = this.#input;
    input.setAttribute("aria-label", name);
    this.name.textContent = name;
    input.addEventListener("pointerdown", () => (this.#held = true));
    input.addEventListener("keydown", () => (this.#held = false));
    input.addEventListener("input", () => {
      this.#movedAt = input.valueAsNumber;
      moved(input.valueAsNumber, this.#held);
    });
    for (const end of ["pointerup", "pointercancel", "blur"]) {
      input.addEventListener(end, () => {
        // The input event of a tap comes after its pointer has gone up.
        setTimeout(() => {
          this.#held = false;
          this.#movedAt = -Infinity;
          this.#placeKnob();
        });
      });
    }
  }

  show(reading: Reading): void {
    const { min, max, step, value, shown } = reading;
    const round = (number: number) => String(Number(number.toPrecision(12)));
    Object.assign(this.#input, { min: round(min), max: round(max), step: round(step) });
    this.#input.setAttribute("aria-valuetext", shown);
    this.#value.textContent = shown;
    this.#latest = reading;
    if (Math.abs(value - this.#movedAt) < step) {
      this.#movedAt = -Infinity;
    }
    this.#placeKnob();
  }

  #placeKnob(): void {
    if (this.#latest && !this.#held && this.#movedAt === -Infinity) {
      this.#input.valueAsNumber = this.#latest.value;
    }
  }
}

export function sliderRow({ name, label }: SliderRow, controls: Controls): Row<SliderRow> {
  const said = spoken(label.map(({ html }) => html).join(""));
  const track = new Track(said, (value, held) =>
    controls.tell({ do: "slide", name, value, held }, name),
  );
  const showLabel = filler(track.name, runElements);
  const play = button("", () => act(controls, "play", name), {
    class: "plot-play",
    "aria-label": controls.prompt("Play {slider}", { slider: said }),
  });
  return {
    element: element("div", { class: "plot-slider", "data-slider": name }, track.element, play),
    show(slider) {
      showLabel(slider.label);
      track.show(slider);
      play.setAttribute("aria-pressed", String(slider.playing));
    },
  };
}

export function angleTrack(angle: "azimuth" | "elevation", name: string, controls: Controls) {
  const track = new Track(name, (value) =>
    controls.tell({ do: "apply", values: { camera: { [angle]: value } } }, angle),
  );
  const reach = angle === "azimuth" ? 180 : 90;
  return {
    element: element("div", { class: "plot-slider", "data-angle": angle }, track.element),
    show: (value: number) =>
      track.show({ min: -reach, max: reach, step: 1, value, shown: `${value}°` }),
  };
}

/** The coordinates of a point that is otherwise dragged. */
export function pointRow({ id, dimensions }: PointRow, controls: Controls): Row<PointRow> {
  let at: number[] = [];
  const tracks = ["x", "y", "z"].slice(0, dimensions).map((axis, index) => {
    return new Track(id ? `${id}: ${axis}` : axis, (value) => {
      at[index] = value;
      const values = id ? { points: { [id]: [...at] } } : { dials: { [`point.${axis}`]: value } };
      controls.tell({ do: "apply", values, nearest: true }, `point ${id} ${axis}`);
    });
  });
  const rows = tracks.map((track) => element("div", { class: "plot-slider" }, track.element));
  return {
    element: element("div", { "data-point": id }, ...rows),
    show({ step, ...point }) {
      at = [...point.at];
      tracks.forEach((track, axis) => {
        const value = at[axis] ?? 0;
        const min = Math.ceil((point.min[axis] ?? 0) / step) * step;
        const shown = String(Number(value.toPrecision(3)));
        track.show({ min, max: point.max[axis] ?? 0, step, value, shown });
      });
    },
  };
}
