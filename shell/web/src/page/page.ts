import type { Vector2 } from "three";

import { button, type Child, element, fill } from "../dom";
import type { Visit } from "../visit/visit";
import { Dock } from "./dock";
import { hintLine } from "./hint";
import { dress } from "./house_style";
import { iconButton } from "./icons";
import { mapSheet } from "./map";
import { type MenuActions, menuSheet } from "./menu";
import { Reader } from "./reader";
import { Sheet } from "./sheet";
import { Slot } from "./slot";
import { topRow } from "./top_row";

const closerFactor = 1.6;

/** All the HTML around the canvas. It follows the visit, and holds no state of its own. */
export class Page {
  /** What the rest leaves uncovered, to which the piece in focus is fitted. */
  readonly free: HTMLElement;
  readonly reader: Reader;
  readonly dock: Dock;
  readonly sheet: Sheet;
  readonly subtitle = element("p", { class: "subtitle", dir: "auto" });
  /** What a shared visit adds: buttons in the top row, a card, and what keys do, by their codes. */
  readonly guest = {
    tools: element("div", { hidden: true }),
    card: element("section", { hidden: true }),
    keys: (): Record<string, () => void> => ({}),
  };
  isTouched = matchMedia("(pointer: coarse)").matches;
  private readonly root: HTMLElement;
  private readonly top = new Slot(element("header", { class: "top" }));
  private readonly closer = new Slot(element("div", { class: "closer" }));
  private readonly hint = new Slot(element("div", { id: "hint" }));
  readonly notices = element("div", { class: "notices", role: "alert" });
  private readonly announcement = new Slot(element("p", { class: "unseen", role: "status" }));
  private readonly reticle = element("div", { class: "reticle", hidden: true });

  constructor(
    private readonly visit: Visit,
    readonly canvas: HTMLCanvasElement,
    private readonly actions: MenuActions,
  ) {
    this.reader = new Reader(visit);
    this.dock = new Dock(visit, this);
    this.sheet = new Sheet(visit);
    this.free = element("div", { class: "free" }, this.hint.root, this.notices, this.subtitle);
    Object.assign(canvas, { tabIndex: 0 }).setAttribute("role", "application");
    canvas.setAttribute("aria-describedby", "hint");
    canvas.addEventListener("pointerdown", ({ pointerType }) => {
      this.isTouched = pointerType !== "mouse";
      this.refresh();
    });
    this.root = element(
      "main",
      { class: "visit" },
      this.top.root,
      canvas,
      this.reticle,
      this.free,
      this.guest.card,
      this.dock.root,
      this.reader.root,
      this.sheet.root,
      this.announcement.root,
    );
    document.body.prepend(this.root);
    visit.changed.listen(() => this.refresh());
    visit.preferences.changed.listen(() => this.refresh());
    visit.problem.listen((problem) => this.tell(problem));
    this.refresh();
  }

  get hasDialog(): boolean {
    return this.sheet.root.open;
  }

  refresh(): void {
    const { manifest, language, venue, view, focus, preferences, narrator } = this.visit;
    const title = manifest.title || venue.scene.title;
    document.title = [focus?.title, title].filter(Boolean).join(" · ") || "Vitrine";
    Object.assign(document.documentElement, {
      lang: language.tag,
      dir: language.rightToLeft ? "rtl" : "ltr",
    });
    dress(document.documentElement, manifest.style, venue.scene, preferences.values.cl_text_size);
    Object.assign(this.root.dataset, {
      mode: view.mode,
      touched: this.isTouched,
      focused: !!focus,
    });
    this.canvas.setAttribute(
      "aria-label",
      focus?.alt || focus?.title || venue.scene.title || document.title,
    );
    if (this.subtitle.textContent !== narrator.subtitle) {
      this.subtitle.textContent = narrator.subtitle;
    }

    this.top.show([venue, this.actions.modes], () => topRow(this.visit, title, this.tools()));
    this.hint.show([view.mode, this.isTouched, manifest], () => [
      hintLine(this.visit, this.isTouched),
    ]);
    this.announcement.show([focus, venue], () => [focus ? focus.title : venue.scene.title]);
    this.closer.show([focus?.surface, manifest], () =>
      focus?.surface && !focus.media ? this.closerButtons() : [],
    );
    this.reader.refresh();
    this.dock.refresh();
    this.sheet.refresh();
  }

  /** `reticle` is its pixel, while there is one. */
  showPointer(overSomething: boolean, reticle: Vector2 | null): void {
    this.root.classList.toggle("pointing", overSomething);
    this.reticle.hidden = !reticle;
    this.reticle.style.translate = reticle
      ? `${Math.round(reticle.x)}px ${Math.round(reticle.y)}px`
      : "";
  }

  tell(message: string): void {
    const close = iconButton("close", this.visit.prompt("Close"), () => fill(this.notices));
    fill(this.notices, element("p", { dir: "auto" }, message), close);
  }

  toggleMenu(): void {
    const { visit, sheet } = this;
    if (this.hasDialog) {
      sheet.close();
    } else {
      sheet.open("menu", () => [visit.prompt("Menu"), menuSheet(visit, this.actions)]);
    }
  }

  openMap(): void {
    const { visit, sheet } = this;
    sheet.open("map", () => [
      visit.venue.scene.title || visit.prompt("Map"),
      mapSheet(visit, () => sheet.close()),
    ]);
  }

  /** Starts, resumes or ends a tour. */
  workTour(): void {
    const {
      guide,
      manifest: { tours },
      prompt,
    } = this.visit;
    const choices = tours.map(({ id, title }) =>
      element(
        "li",
        {},
        button(title || id, () => {
          this.sheet.close();
          guide.start(id);
        }),
      ),
    );
    if (guide.lead === "left") {
      guide.resume();
    } else if (guide.tour) {
      guide.stop();
    } else if (tours.length === 1) {
      guide.start();
    } else if (tours.length > 1) {
      this.sheet.open("tours", () => [
        prompt("Tours"),
        [element("ol", { class: "places" }, ...choices)],
      ]);
    }
  }

  stepLanguage(): void {
    const { visit } = this;
    const { languages } = visit.site;
    const next = languages[(languages.indexOf(visit.language) + 1) % languages.length];
    visit.attempt(() => visit.switchLanguage(next?.tag ?? ""));
  }

  lookCloser(steps: number): void {
    const { closeLooking, lens } = this.visit;
    closeLooking.pinch(lens.middle, lens.middle, closerFactor ** steps);
  }

  /** Leaves an annotation, or a close look. */
  backOut(): void {
    const { focus, venue } = this.visit;
    const values = focus?.surface ? { zoom: null } : { annotation: 0 };
    this.visit.tookOver.send();
    this.visit.attempt(() => venue.apply(focus?.id ?? "", { values }));
  }

  private tools(): Child[] {
    const {
      actions,
      visit: { prompt },
    } = this;
    const wear = () => actions.switchMode("vr");
    return [
      this.guest.tools,
      this.closer.root,
      actions.modes.includes("vr") && button(prompt("Headset"), wear, { class: "accented" }),
      iconButton("menu", prompt("Menu"), () => this.toggleMenu()),
    ];
  }

  private closerButtons(): Child[] {
    const { prompt } = this.visit;
    return [
      iconButton("closer", prompt("Zoom in"), () => this.lookCloser(1)),
      iconButton("further", prompt("Zoom out"), () => this.lookCloser(-1)),
    ];
  }
}
