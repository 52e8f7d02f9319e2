import type { Child } from "../../dom";
import type { Html } from "../../manifest";
import { Engine } from "../../plots/engine";
import { richText } from "../../rich_text";

const secondsToSet = 20;

/** Sets the LaTeX of a question and its choices, with the plots' module. */
export class Formulas {
  /** Each text that is ready. It is another map whenever that has changed. */
  ready = new Map<string, Html>();
  private wanted = "";

  constructor(private readonly changed: () => void) {}

  want(texts: string[]): void {
    const latex = texts.filter((text) => /[$\\]/.test(text));
    const wanted = JSON.stringify(latex);
    if (latex.length > 0 && wanted !== this.wanted) {
      this.wanted = wanted;
      // If the module cannot be fetched, the question can still be read as it was typed.
      this.set(latex, wanted).catch(() => undefined);
    }
  }

  /** As it was typed, until it is ready. */
  shown(text: string): Child {
    const html = this.ready.get(text);
    return html === undefined ? text : richText(html);
  }

  private async set(latex: string[], wanted: string): Promise<void> {
    const engine = new Engine();
    try {
      const pairs = await engine.use((worker) => worker.ask({ latex }, secondsToSet));
      if (wanted === this.wanted) {
        this.ready = new Map(pairs as [string, Html][]);
        this.changed();
      }
    } finally {
      engine.dispose();
    }
  }
}
