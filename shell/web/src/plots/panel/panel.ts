import { button, element } from "../../dom";
import { richText } from "../../rich_text";
import type { Choice, LegendRow, PanelContents, PointRow, Run, SliderRow } from "../messages";
import { Editor } from "./editor";
import { legendRow } from "./legend";
import { type Controls, filler, type Row, Rows, runElements, spoken } from "./parts";
import { angleTrack, pointRow, sliderRow } from "./sliders";

type Numbered = Choice & { index: number };

function choiceRow({ title, index }: Numbered, controls: Controls): Row<Numbered> {
  const key = button(richText(title), () => controls.tell({ do: "choose", index }), {
    "aria-label": spoken(title),
  });
  return {
    element: key,
    show({ selected, possible }) {
      key.setAttribute("aria-pressed", String(selected));
      key.disabled = !possible;
    },
  };
}

/** All that the program's banner and two panels hold of a plot, but its caption. */
export class PlotPanel {
  readonly element: HTMLElement;
  readonly #problem = element("p", { class: "plot-problem", role: "status" });
  readonly #working: HTMLElement;
  readonly #parts: ((contents: PanelContents) => void)[] = [];
  #fault = "";
  #failure = "";

  constructor(controls: Controls) {
    const { prompt } = controls;
    const stop = button(prompt("Stop"), () => controls.stop());
    this.#working = element("p", { class: "plot-working", hidden: true }, prompt("Working…"), stop);
    const editor = new Editor(controls);
    this.#parts.push((contents) => editor.show(contents));
    this.element = element(
      "div",
      { class: "plot" },
      this.#equation(),
      editor.element,
      this.#problem,
      this.#working,
      this.#sliders(controls),
      this.#readouts(),
      this.#legend(controls),
      this.#choices(controls, true),
      this.#choices(controls, false),
      this.#insteadOfDragging(controls),
    );
  }

  /** Of the page round it, with which colours and labels must agree. */
  get look(): { theme: "light" | "dark"; textScale: number } {
    if (!this.element.isConnected) {
      return { theme: "dark", textScale: 1 };
    }
    const { color, fontSize } = getComputedStyle(this.element);
    const green = Number(/[\d.]+\D+([\d.]+)/.exec(color)?.[1]);
    return { theme: green < 128 ? "light" : "dark", textScale: parseFloat(fontSize) / 16 };
  }

  show(contents: PanelContents): void {
    this.#parts.forEach((show) => show(contents));
    this.#fault = contents.problem;
    this.showFailure(this.#failure);
  }

  /** It stays until another is given. An empty one shows what the plot itself has to say. */
  showFailure(message: string): void {
    this.#failure = message;
    // A screen reader would say it again.
    if (this.#problem.textContent !== (message || this.#fault)) {
      this.#problem.textContent = message || this.#fault;
    }
  }

  /** Puts the caret in its box, as soon as that is on the page. */
  startTyping(): void {
    const input = this.element.querySelector<HTMLInputElement>(".plot-editor input");
    const giveUpAt = performance.now() + 5000;
    const attempt = () => {
      input?.focus();
      if (document.activeElement !== input && performance.now() < giveUpAt) {
        requestAnimationFrame(attempt);
      }
    };
    attempt();
  }

  showWorking(working: boolean): void {
    this.#working.hidden = !working;
  }

  #equation(): HTMLElement {
    const heading = element("p", { class: "plot-equation" });
    const show = filler(heading, (equation: PanelContents["equation"] | null) =>
      equation ? [richText(equation.html), element("small", {}, equation.remark)] : [],
    );
    this.#parts.push(({ equation }) => show(equation ?? null));
    return heading;
  }

  #sliders(controls: Controls): HTMLElement {
    const rows = new Rows<SliderRow>(
      element("div"),
      ({ name }) => name,
      (slider) => sliderRow(slider, controls),
    );
    this.#parts.push(({ sliders }) => rows.show(sliders));
    return rows.element;
  }

  #readouts(): HTMLElement {
    const lines = element("div", { class: "plot-readouts" });
    const show = filler(lines, (readouts: Run[][]) =>
      readouts.map((runs) => element("p", {}, ...runElements(runs))),
    );
    this.#parts.push(({ readouts }) => show(readouts));
    return lines;
  }

  #legend(controls: Controls): HTMLElement {
    let editable = false;
    const rows = new Rows<LegendRow>(
      element("ul", { class: "plot-legend" }),
      ({ id }) => id,
      ({ id }) => legendRow(id, editable, controls),
    );
    this.#parts.push(({ legend, editor }) => {
      editable = editor !== undefined;
      rows.show(legend);
    });
    return rows.element;
  }

  #choices(controls: Controls, presets: boolean): HTMLElement {
    const group = element("div", { class: `plot-buttons plot-${presets ? "presets" : "toggles"}` });
    const rows = new Rows<Numbered>(
      group,
      ({ index }) => String(index),
      (choice) => choiceRow(choice, controls),
    );
    this.#parts.push(({ choices }) => {
      const numbered = choices.map((choice, index) => ({ ...choice, index }));
      rows.show(numbered.filter(({ isPreset }) => isPreset === presets));
    });
    return group;
  }

  /** For a keyboard, and for whoever cannot drag. */
  #insteadOfDragging(controls: Controls): HTMLElement {
    const points = new Rows<PointRow>(
      element("div"),
      ({ id, dimensions }) => `${id} ${dimensions}`,
      (point) => pointRow(point, controls),
    );
    const turn = angleTrack("azimuth", controls.prompt("Turn"), controls);
    const tilt = angleTrack("elevation", controls.prompt("Tilt"), controls);
    const summary = element("summary", {}, controls.prompt("Move without dragging"));
    const details = element(
      "details",
      { hidden: true },
      summary,
      points.element,
      turn.element,
      tilt.element,
    );
    this.#parts.push(({ camera, points: movable }) => {
      points.show(movable);
      turn.element.hidden = tilt.element.hidden = !camera;
      turn.show(camera?.azimuth ?? 0);
      tilt.show(camera?.elevation ?? 0);
      details.hidden = !camera && movable.length === 0;
    });
    return details;
  }
}
