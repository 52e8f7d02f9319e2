import { element } from "../dom";
import type { Json } from "../manifest";
import { iconButton } from "../page/icons";
import type { Part, Setting } from "./part";
import { countIn } from "./values";

/** A document whose pages turn. */
export class Pages implements Part {
  readonly params = ["page"];
  readonly panel: HTMLElement;
  private readonly counter = element("span", { class: "figures", "aria-live": "polite" });
  private page = 1;

  constructor(
    private readonly setting: Setting,
    private readonly count: number,
  ) {
    const { host } = setting;
    this.panel = element(
      "div",
      { class: "row" },
      iconButton("back", host.prompt("Previous page"), () => this.onMediaKey("page_back")),
      this.counter,
      iconButton("onward", host.prompt("Next page"), () => this.onMediaKey("page_forward")),
    );
    this.counter.textContent = `1 / ${count}`;
    const opening = setting.exhibit.state?.page;
    if (typeof opening === "number" && opening !== 1) {
      this.turnTo(opening);
    }
  }

  state() {
    return { page: this.page };
  }

  inspect() {
    return this.state();
  }

  prepare(key: string, value: Json) {
    const page = countIn(key, value, 1, this.count);
    return () => this.turnTo(page);
  }

  onMediaKey(key: string): void {
    const page = this.page + (key === "page_back" ? -1 : 1);
    if (key !== "play" && page >= 1 && page <= this.count) {
      this.turnTo(page);
      this.setting.host.changed();
      this.setting.host.redraw();
    }
  }

  private turnTo(page: number): void {
    this.page = page;
    this.counter.textContent = `${page} / ${this.count}`;
    this.setting.visit.world.showPage(this.setting.exhibit.id, page);
  }
}
