import type { Ray, WebGLRenderer } from "three";

import { CommandError } from "../exhibit";
import type { Page } from "../page/page";
import type { Screen } from "../screen/screen";
import type { Frames } from "../visit/frames";
import type { Visit } from "../visit/visit";
import type { ModeName } from "../walker";
import type { Wearing } from "./wearing";

export async function hasHeadset(): Promise<boolean> {
  return (await navigator.xr?.isSessionSupported("immersive-vr").catch(() => false)) ?? false;
}

/** Goes into a WebXR session and out of it. The rest is fetched only by those who have a headset. */
export class Headset {
  private wearing: Wearing | null = null;
  private modeAfter: ModeName = "fps";
  private ended: Promise<void> = Promise.resolve();

  constructor(
    private readonly visit: Visit,
    private readonly frames: Frames,
    private readonly renderer: WebGLRenderer,
    private readonly page: Page,
    private readonly screen: Screen,
  ) {}

  /** As OpenXR names it. */
  get state(): string | null {
    const states = { visible: "focused", "visible-blurred": "visible", hidden: "synchronized" };
    return this.wearing && states[this.wearing.session.visibilityState];
  }

  async switchMode(name: ModeName): Promise<void> {
    if (name === "vr") {
      await (this.wearing ? null : this.enter());
    } else if (this.wearing) {
      this.modeAfter = name;
      await Promise.all([this.wearing.session.end(), this.ended]);
    } else {
      this.visit.switchMode(name);
    }
  }

  click(): void {
    this.wearing?.click();
  }

  hands(): (Ray | null)[] {
    return this.wearing?.hands() ?? [null, null];
  }

  controls(): Record<string, number[]> {
    return this.wearing?.boards.controls() ?? {};
  }

  private async enter(): Promise<void> {
    const { visit, frames, renderer, screen } = this;
    const needs = { requiredFeatures: ["local-floor"], optionalFeatures: ["hand-tracking"] };
    // First of all, while the visitor's press still counts.
    const session = await navigator.xr?.requestSession("immersive-vr", needs).catch(() => null);
    if (!session) {
      throw new CommandError(visit.prompt("No headset could be started."));
    }
    try {
      const { Wearing } = await import("./wearing");
      renderer.xr.enabled = true;
      await renderer.xr.setSession(session);
      this.modeAfter = visit.view.mode;
      this.page.sheet.close();
      visit.switchMode("vr");
      this.wearing = new Wearing(session, visit, frames, renderer, this.page, () => screen.input());
    } catch (error) {
      await session.end();
      throw error;
    }
    this.ended = new Promise((resolve) => {
      session.addEventListener("end", () => {
        this.wearing?.dispose();
        this.wearing = null;
        this.page.sheet.close();
        visit.switchMode(this.modeAfter);
        visit.lens.jump();
        frames.use(screen);
        resolve();
      });
    });
    await Promise.race([frames.drawn(), this.ended]);
  }
}
