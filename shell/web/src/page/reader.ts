import { element } from "../dom";
import { richText, splitCaption } from "../rich_text";
import type { Visit } from "../visit/visit";
import { iconButton } from "./icons";
import { Slot } from "./slot";

/** An author's headings follow the reader's own, whatever level they were written at. */
function prose(text: DocumentFragment): DocumentFragment {
  for (const heading of text.querySelectorAll("h1, h2, h4, h5, h6")) {
    heading.replaceWith(element("h3", {}, ...heading.childNodes));
  }
  return text;
}

/** All the words and controls of the piece in focus, and of a tour's step. */
export class Reader {
  readonly root: HTMLElement;
  private readonly heading = new Slot(element("header"));
  private readonly step = new Slot(element("div", { class: "step", "aria-live": "polite" }));
  private readonly note = new Slot(element("div", { class: "note", "aria-live": "polite" }));
  private readonly panel = new Slot(element("div", { class: "panel" }));
  private readonly caption = new Slot(element("div", { class: "caption" }));
  private readonly lesserPanel = new Slot(element("div", { class: "panel" }));
  private readonly narration = new Slot(element("div", { class: "narration" }));
  private readonly body: HTMLElement;
  private folded = false;

  constructor(private readonly visit: Visit) {
    const slots = [
      this.step,
      this.note,
      this.panel,
      this.caption,
      this.lesserPanel,
      this.narration,
    ];
    this.body = element(
      "div",
      {
        class: "reading",
        tabindex: 0,
        role: "group",
        "aria-labelledby": "reader-title",
        dir: "auto",
      },
      ...slots.map(({ root }) => root),
    );
    for (const { root } of [this.panel, this.lesserPanel]) {
      const takeOver = ({ type, target }: Event) => {
        if (type === "input" || (target instanceof Element && target.closest("button"))) {
          visit.tookOver.send();
        }
      };
      ["input", "click"].forEach((type) => root.addEventListener(type, takeOver, true));
    }
    const attributes = { class: "reader", "aria-labelledby": "reader-title" };
    this.root = element("section", attributes, this.heading.root, this.body);
  }

  get state(): "none" | "open" | "closed" {
    return this.root.hidden ? "none" : this.folded ? "closed" : "open";
  }

  refresh(): void {
    const { focus, venue, guide, narrator, view, manifest } = this.visit;
    const live = focus ? venue.live.get(focus.id) : undefined;
    const step = guide.isGuiding ? guide.step : null;
    const note = live?.note?.() ?? null;
    const panel = view.mode === "vr" && focus?.plot ? undefined : live?.panel;
    const { narration, player } = narrator.present ?? {};

    const changes = [
      this.step.show([step], () => [
        step && focus && step.title !== focus.title && step.title && element("h3", {}, step.title),
        step && prose(splitCaption(step.html)[1]),
      ]),
      this.note.show([note], () => [note && prose(richText(note))]),
      this.caption.show([focus], () => [focus && prose(splitCaption(focus.html)[1])]),
    ];
    // Controls that are the point of the piece come before its caption.
    const [above, below] =
      (focus?.plot ?? focus?.media ?? focus?.pages ?? focus?.study) ? [panel] : [undefined, panel];
    this.panel.show([above], () => [above]);
    this.lesserPanel.show([below], () => [below]);
    this.narration.show([narration], () => [
      player?.controls,
      narration?.transcript && element("h3", {}, this.visit.prompt("Transcript")),
      narration && prose(richText(narration.transcript)),
    ]);
    if (changes.includes(true)) {
      this.body.scrollTop = 0;
      this.folded &&= note === null && step === null;
    }
    const title = step?.title || guide.tour?.title || venue.scene.title;
    this.heading.show([focus, title, this.folded, manifest], () => [
      element(
        "h2",
        { id: "reader-title", dir: "auto" },
        ...(focus ? (splitCaption(focus.html)[0] ?? [focus.title || focus.id]) : [title]),
      ),
      this.foldButton(),
    ]);
    this.root.hidden = !focus && !step && narrator.speaking === null;
    this.root.classList.toggle("folded", this.folded);
  }

  private foldButton(): HTMLElement {
    const made = iconButton("fold", this.visit.prompt("Caption"), () => {
      this.folded = !this.folded;
      this.refresh();
    });
    made.setAttribute("aria-expanded", `${!this.folded}`);
    return made;
  }
}
