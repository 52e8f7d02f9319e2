import { button, element } from "../../dom";
import type { PanelContents } from "../messages";
import { act, type Controls } from "./parts";

/** As in the program: read at every key, "sqrt" would pass through the product s q r. */
const typingPauseSeconds = 0.6;
/** What a phone's keyboard hides. */
const keys = ["^", "(", ")", "=", "<", ">", "/", "π"];

/** The box in which a formula is typed, and the buttons that add and remove an object. */
export class Editor {
  readonly element: HTMLElement;
  readonly #input = element("input", {
    type: "text",
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  readonly #remove: HTMLButtonElement;
  #pause?: ReturnType<typeof setTimeout>;
  /** The texts that were sent, of which an echo must not overwrite what has been typed since. */
  #sent = new Set<string>();
  #shown?: string;

  constructor(private readonly controls: Controls) {
    const input = this.#input;
    input.placeholder = controls.prompt("Formula");
    input.setAttribute("aria-label", input.placeholder);
    input.addEventListener("input", () => this.#typed());
    input.addEventListener("change", () => this.#send());
    const press = (kind: "add" | "remove") => () => {
      this.#send();
      act(controls, kind);
      input.focus();
    };
    this.#remove = button(controls.prompt("Remove"), press("remove"));
    this.element = element(
      "div",
      { class: "plot-editor", hidden: true },
      input,
      element("div", { class: "plot-keys", dir: "ltr" }, ...keys.map((key) => this.#key(key))),
      element(
        "div",
        { class: "plot-buttons" },
        button(controls.prompt("Add"), press("add")),
        this.#remove,
      ),
    );
  }

  show({ editor, problem }: PanelContents): void {
    this.element.hidden = !editor;
    if (!editor) {
      return;
    }
    const { text, edited, longest } = editor;
    this.#input.maxLength = longest;
    this.#input.setAttribute("aria-invalid", String(problem !== ""));
    this.#remove.disabled = edited === "";
    if (text !== this.#shown && !this.#sent.has(text)) {
      clearTimeout(this.#pause);
      this.#pause = undefined;
      this.#input.value = text;
    }
    if (text === this.#input.value) {
      this.#sent.clear();
    }
    this.#shown = text;
  }

  #key(text: string): HTMLButtonElement {
    const input = this.#input;
    const key = button(
      text,
      () => {
        input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
        input.focus();
        this.#typed();
      },
      { tabindex: -1 },
    );
    // Or the keyboard would close and open again.
    key.addEventListener("pointerdown", (event) => event.preventDefault());
    return key;
  }

  #typed(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#send(), typingPauseSeconds * 1000);
  }

  #send(): void {
    if (this.#pause !== undefined) {
      clearTimeout(this.#pause);
      this.#pause = undefined;
      this.#sent.add(this.#input.value);
      this.controls.tell({ do: "type", text: this.#input.value }, "typing");
    }
  }
}
