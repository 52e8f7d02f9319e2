import { Signal } from "../signal";
import type { SettingName, Settings, Walker } from "../walker";

const storageKey = "vitrine-settings-1";

/** The scene's settings under the visitor's own, which the browser keeps if it may. */
export class Preferences {
  readonly changed = new Signal();
  values: Settings;
  private chosen: Partial<Settings> = {};
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(private readonly walker: Walker) {
    try {
      const stored = JSON.parse(localStorage.getItem(storageKey) ?? "{}") as Partial<Settings>;
      walker.settings(stored);
      this.chosen = { ...stored };
    } catch {
      // Storage is refused in some frames, and anything may be in it.
    }
    this.values = this.resolve();
    this.calm.addEventListener("change", () => this.refresh());
  }

  choose(name: SettingName, value: number): void {
    this.chosen[name] = value;
    this.refresh();
    try {
      localStorage.setItem(storageKey, JSON.stringify(this.chosen));
    } catch {
      // The choice then lasts for this visit.
    }
  }

  /** Call it when the scene has changed. */
  refresh(): void {
    this.values = this.resolve();
    this.changed.send();
  }

  get reducedMotion(): boolean {
    return this.values.cl_reduced_motion !== 0;
  }

  private resolve(): Settings {
    return this.walker.settings({
      ...(this.calm.matches && { cl_reduced_motion: 1 }),
      ...this.chosen,
    });
  }
}
