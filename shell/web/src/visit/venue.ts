import { type Change, CommandError, type Host, type LiveExhibit } from "../exhibit";
import { livePiece } from "../kinds/piece";
import type { Exhibit, JsonObject, Scene } from "../manifest";
import type { Plots } from "../plots/plots";
import type { Visit } from "./visit";

/** The scene that stands, and its live exhibits. */
export class Venue {
  readonly live = new Map<string, LiveExhibit>();
  /** Resolves once every exhibit is live, which for a plot is after the first picture. */
  readonly ready: Promise<void>;
  isReady = false;
  private plots?: Promise<Plots>;

  constructor(
    readonly scene: Scene,
    private readonly visit: Visit,
  ) {
    visit.world.enter(scene);
    for (const exhibit of scene.exhibits.filter(({ plot }) => !plot)) {
      this.live.set(exhibit.id, livePiece(exhibit, this.hostOf(exhibit), visit));
    }
    this.ready = this.wakePlots()
      .catch(() => visit.reportMissing(scene.title))
      .finally(() => {
        this.isReady = true;
        visit.redraw.send();
        visit.changed.send();
      });
  }

  exhibit(id: string): Exhibit {
    return this.visit.walker.find("exhibit", id, this.scene.exhibits, (each) => each.id);
  }

  /** Those that next and previous stop at. */
  get stops(): Exhibit[] {
    return this.scene.exhibits.filter(({ stop }) => stop);
  }

  async whenLive(id: string): Promise<LiveExhibit> {
    const exhibit = this.exhibit(id);
    if (exhibit.plot) {
      await this.ready;
    }
    const live = this.live.get(exhibit.id);
    if (!live) {
      throw new CommandError(`"${id}" has not been loaded`);
    }
    return live;
  }

  async apply(id: string, change: Change): Promise<void> {
    await (await this.whenLive(id)).apply(change);
  }

  /** The keys of an exhibit's state that are not as it opened. */
  alterations({ id, state: opening }: Exhibit): JsonObject {
    const state = Object.entries(this.live.get(id)?.state() ?? {});
    return Object.fromEntries(
      state.filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(opening?.[key] ?? null),
      ),
    );
  }

  /** The mathematics is fetched only when it is needed. */
  mathematics(): Promise<Plots> {
    const { world, manifest } = this.visit;
    this.plots ??= import("../plots/plots").then(
      ({ Plots }) => new Plots(world, this.scene, manifest),
    );
    return this.plots;
  }

  dispose(): void {
    this.live.forEach((live) => live.dispose());
    this.live.clear();
    this.plots?.then((plots) => plots.dispose()).catch(() => undefined);
  }

  private async wakePlots(): Promise<void> {
    const plotted = this.scene.exhibits.filter(({ plot }) => plot);
    if (plotted.length === 0) {
      return;
    }
    await this.visit.world.firstPicture();
    if (this.visit.venue !== this) {
      return;
    }
    const plots = await this.mathematics();
    for (const exhibit of this.visit.venue === this ? plotted : []) {
      const live: LiveExhibit = plots.add(exhibit, this.hostOf(exhibit));
      this.live.set(exhibit.id, live);
      if (this.visit.focus === exhibit) {
        live.onFocus?.(true);
      }
    }
  }

  private hostOf({ id }: Exhibit): Host {
    const { visit } = this;
    return {
      redraw: () => visit.redraw.send(),
      changed: () => visit.changed.send(),
      report: (problem) => visit.problem.send(problem),
      glide: () => visit.goTo(id),
      prompt: (english, values) => visit.prompt(english, values),
      reducedMotion: () => visit.preferences.reducedMotion,
    };
  }
}
