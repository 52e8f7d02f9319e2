import { element } from "../dom";
import type { Json } from "../manifest";
import { iconButton } from "../page/icons";
import type { Part, Setting } from "./part";
import type { Zooming } from "./surface";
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
    private readonly zooming?: Zooming,
  ) {
    const { host } = setting;
    this.panel = element(
      "div",
      { class: "row" },
      iconButton("back", host.prompt("Previous page"), () => this.onMediaKey("page_back")),
      this.counter,
      iconButton("onward", host.prompt("Next page"), () => this.onMediaKey("page_forward")),
    );
    this.turnTo(Number(setting.exhibit.inspect.page ?? 1));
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
    const { prompt } = this.setting.visit;
    if (page !== this.page && this.zooming) {
      this.zooming.zoom = null;
    }
    this.page = page;
    this.counter.textContent = prompt("Page {page} of {pages}", { page, pages: this.count });
    this.setting.visit.world.showPage(this.setting.exhibit.id, page);
  }
}
