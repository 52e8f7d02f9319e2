import { type Child, fill, nameOf } from "../dom";

/** Part of the page that is built again only when what it shows has changed, so that it keeps its
 * scroll and the keyboard's focus. */
export class Slot<Root extends HTMLElement = HTMLElement> {
  private shown: readonly unknown[] | null = null;

  constructor(readonly root: Root) {}

  /** Returns true if it was built. */
  show(subject: readonly unknown[], build: () => Child[]): boolean {
    if (this.shown?.every((each, at) => each === subject[at])) {
      return false;
    }
    this.shown = subject;
    const focused = this.root.contains(document.activeElement) && document.activeElement;
    fill(this.root, ...build());
    const heirs = [...this.root.querySelectorAll("button")];
    if (focused && !focused.isConnected) {
      (heirs.find((each) => nameOf(each) === nameOf(focused)) ?? heirs[0])?.focus();
    }
    return true;
  }
}
