import { type Child, element } from "../dom";
import type { Visit } from "../visit/visit";
import { iconButton } from "./icons";
import { Slot } from "./slot";

/** The one dialog, which holds the map, the menu or the list of tours. */
export class Sheet {
  private readonly slot = new Slot(
    element("dialog", { class: "sheet", "aria-labelledby": "sheet-title" }),
  );
  readonly root = this.slot.root;
  private content: (() => [title: string, body: Child[]]) | null = null;

  constructor(private readonly visit: Visit) {
    this.root.addEventListener("click", ({ target }) => {
      if (target === this.root) {
        this.close(); // it was on the backdrop
      }
    });
  }

  open(kind: string, content: () => [title: string, body: Child[]]): void {
    this.content = content;
    this.root.dataset.kind = kind;
    this.visit.guide.hold();
    if (document.pointerLockElement) {
      document.exitPointerLock();
    }
    if (!this.root.open) {
      this.root.showModal();
    }
    this.refresh();
    this.root.querySelector("button")?.focus();
  }

  close(): void {
    this.root.close();
  }

  refresh(): void {
    const { content } = this;
    const { venue, view, preferences, prompt } = this.visit;
    if (content && this.root.open) {
      this.slot.show([content, venue, view.mode, preferences.values], () => {
        const [title, body] = content();
        const close = iconButton("close", prompt("Close"), () => this.close());
        return [
          element("header", {}, element("h2", { id: "sheet-title", dir: "auto" }, title), close),
          element("div", { class: "reading" }, ...body),
        ];
      });
    }
  }
}
