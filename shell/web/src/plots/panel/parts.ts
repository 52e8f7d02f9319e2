import { element, fill } from "../../dom";
import type { Html } from "../../manifest";
import type { Prompt } from "../../prompts";
import { plainText, richText } from "../../rich_text";
import { type Action, panelActions, type Run } from "../messages";

/** What the parts of a panel may do. */
export interface Controls {
  prompt: Prompt;
  /** A later action on the same topic takes the place of one that still waits. */
  tell(action: Action, topic?: string): void;
  stop(): void;
}

export function act(controls: Controls, kind: (typeof panelActions)[number], name = ""): void {
  controls.tell({ do: "act", kind: panelActions.indexOf(kind), name });
}

/** A control's name. Browsers take none from MathML, and a voice may skip its bold letters. */
export function spoken(html: Html): string {
  return plainText(html).normalize("NFKC");
}

export function runElements(runs: Run[]): HTMLElement[] {
  return runs.map(({ html, color }) => {
    const span = element("span", {}, richText(html));
    span.style.color = color;
    return span;
  });
}

/** Gives a function that fills `parent` again only when the value is another. */
export function filler<Value>(parent: Element, content: (value: Value) => (Node | string)[]) {
  let shown: string | undefined;
  return (value: Value) => {
    if (shown !== JSON.stringify(value)) {
      shown = JSON.stringify(value);
      fill(parent, ...content(value));
    }
  };
}

export interface Row<Item> {
  readonly element: HTMLElement;
  show(item: Item): void;
}

/** A row for each item. One that is still needed stays, and so keeps the focus or the finger. */
export class Rows<Item> {
  #rows = new Map<string, Row<Item>>();

  constructor(
    readonly element: HTMLElement,
    private readonly keyOf: (item: Item) => string,
    private readonly make: (item: Item) => Row<Item>,
  ) {}

  show(items: Item[]): void {
    const before = this.#rows;
    this.#rows = new Map();
    for (const item of items) {
      const row = before.get(this.keyOf(item)) ?? this.make(item);
      row.show(item);
      this.#rows.set(this.keyOf(item), row);
    }
    before.forEach((row, key) => this.#rows.has(key) || row.element.remove());
    [...this.#rows.values()].forEach((row, index) => {
      const there = this.element.children.item(index);
      if (there !== row.element) {
        this.element.insertBefore(row.element, there);
      }
    });
    this.element.hidden = items.length === 0;
  }
}
