import { button, type Child, element } from "../dom";
import type { Visit } from "../visit/visit";
import { icon, iconButton } from "./icons";
import type { Page } from "./page";
import { Slot } from "./slot";

/** The row of buttons that leads from piece to piece, and through a tour. */
export class Dock {
  private readonly slot = new Slot(element("nav", { class: "dock" }));
  readonly root = this.slot.root;

  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
  ) {}

  refresh(): void {
    const { guide, focus, venue, view, prompt } = this.visit;
    this.root.setAttribute("aria-label", prompt("Exhibits"));
    this.slot.show([guide.lead, guide.index, guide.tour, focus, venue, view.mode], () => {
      const inHeadset = view.mode === "vr";
      return [
        inHeadset && this.turnButton(1),
        ...this.stepping(),
        ...this.touring(),
        inHeadset && iconButton("menu", prompt("Menu"), () => this.page.toggleMenu()),
        inHeadset && this.turnButton(-1),
      ];
    });
  }

  private stepping(): Child[] {
    const { visit } = this;
    const { guide, focus, venue, prompt } = visit;
    const [index, count] = guide.isGuiding
      ? [guide.index, guide.tour?.steps.length ?? 0]
      : [focus ? venue.stops.indexOf(focus) : -1, venue.stops.length];
    const place = index < 0 ? prompt("Map") : `${index + 1} / ${count}`;
    const map = button(icon("map"), () => this.page.openMap(), { class: "figures" });
    map.append(
      element("span", { class: "unseen" }, index >= 0 && `${prompt("Map")} `),
      element("bdi", {}, place),
    );
    return [
      iconButton("home", prompt("Home"), () => visit.goHome()),
      iconButton("back", prompt("Previous"), () => visit.goOn(-1)),
      map,
      iconButton("onward", prompt("Next"), () => visit.goOn(1)),
    ];
  }

  private touring(): Child[] {
    const { guide, manifest, prompt } = this.visit;
    if (!guide.tour) {
      const offer = () => this.page.workTour();
      return [
        manifest.tours.length > 0 && button(prompt("Take a tour"), offer, { class: "accented" }),
      ];
    }
    const isTimed = guide.step?.seconds !== undefined;
    return [
      isTimed &&
        guide.lead === "leading" &&
        iconButton("pause", prompt("Pause"), () => guide.pause()),
      (guide.lead === "left" || (isTimed && guide.lead === "held")) &&
        iconButton("play", prompt("Resume"), () => guide.resume()),
      iconButton("close", prompt("End tour"), () => guide.stop()),
    ];
  }

  /** Hands have no stick to turn with. */
  private turnButton(leftward: 1 | -1): HTMLElement {
    const { visit } = this;
    const label = `${visit.prompt("Turn")} ${leftward > 0 ? "←" : "→"}`;
    return iconButton(leftward > 0 ? "turnLeft" : "turnRight", label, () =>
      visit.move({ do: "turn", degrees: leftward * (visit.preferences.values.vr_snap_turn || 30) }),
    );
  }
}
