import { CommandError } from "../exhibit";
import type { JsonObject, Narration, Tour, TourStep } from "../manifest";
import { plainText } from "../rich_text";
import type { View } from "../walker";
import type { Visit } from "./visit";

/**
 * `held`: the visitor has taken over. `left`: and has gone elsewhere. `finished`: past the end.
 * `shown`: somebody else leads, and it only has the words of their step.
 */
type Lead = "idle" | "leading" | "held" | "left" | "finished" | "shown";

const jumpEaseSeconds = 0.4;

function isSameView(one: View, other: View): boolean {
  return one.worldFromEye.every(
    (value, at) => Math.abs(value - (other.worldFromEye[at] ?? 0)) < 0.01,
  );
}

/** Leads a tour, as shell/tour/guide.hpp does. */
export class Guide {
  lead: Lead = "idle";
  /** From 0. */
  index = 0;
  private tourId = "";
  private stagingDue = false;
  private arrivedAt: View | null = null;
  private secondsThere = 0;

  constructor(private readonly visit: Visit) {}

  /** Null while it is idle or finished. */
  get tour(): Tour | null {
    return this.lead === "idle" || this.lead === "finished" ? null : this.presentTour();
  }

  get step(): TourStep | null {
    return this.tour?.steps[this.index] ?? null;
  }

  /** Whether it has the visitor's ear, so that exhibits keep quiet. */
  get isGuiding(): boolean {
    return ["leading", "held", "shown"].includes(this.lead);
  }

  start(id?: string): void {
    const { manifest, walker } = this.visit;
    const [first] = manifest.tours;
    if (!first) {
      throw new CommandError("the exhibition has no tour; add a [[tour]] to its file");
    }
    this.tourId = id ? walker.find("tour", id, manifest.tours, (tour) => tour.id).id : first.id;
    this.setLead("left");
    this.show(0, true);
  }

  next(): void {
    if (this.index + 1 < this.presentTour().steps.length) {
      this.show(this.index + 1, true);
    } else {
      this.stageIfDue();
      this.setLead("finished");
    }
  }

  back(): void {
    this.go(this.lead === "finished" ? this.index : Math.max(this.index - 1, 0));
  }

  go(index: number): void {
    this.show(index, false);
  }

  hold(): void {
    if (this.lead === "leading" || this.lead === "finished") {
      this.setLead(this.lead === "leading" ? "held" : "idle");
    }
  }

  pause(): void {
    this.hold();
    this.visit.narrator.hush();
  }

  resume(): void {
    this.go(this.index);
  }

  stop(): void {
    if (this.lead !== "idle") {
      this.setLead("idle");
    }
  }

  /** Takes up somebody else's step, and neither goes there nor changes an exhibit. */
  witness(tourId: string, index: number): void {
    Object.assign(this, { tourId, index, stagingDue: false, arrivedAt: this.visit.view });
    this.lead = "shown";
    this.stopIfGone();
    this.visit.changed.send();
  }

  /** The exhibition may have changed under it. */
  stopIfGone(): void {
    if (!this.visit.manifest.tours.find(({ id }) => id === this.tourId)?.steps[this.index]) {
      this.stop();
    }
  }

  /** Returns true while it needs time to pass. */
  advance(seconds: number): boolean {
    const { visit } = this;
    if (["idle", "left", "shown"].includes(this.lead)) {
      return false;
    }
    if (this.visitorHasLeft()) {
      this.stageIfDue();
      this.setLead(this.lead === "finished" ? "idle" : "left");
    }
    if (this.arrivedAt) {
      this.secondsThere += this.lead === "leading" ? seconds : 0;
    } else if (this.isGuiding && !visit.view.gliding && visit.venue.isReady) {
      this.arrivedAt = visit.view;
      this.stageIfDue();
      visit.narrator.speak(this.step?.exhibit || this.tourId, this.narration());
    }
    const lasts = this.lead === "leading" ? this.step?.seconds : undefined;
    if (lasts !== undefined && this.secondsThere >= lasts && !visit.isSounding()) {
      this.next();
    }
    return lasts !== undefined;
  }

  /** A step that says nothing itself lets its exhibit speak. */
  private narration(): Narration | undefined {
    const { step } = this;
    const own = this.visit.focus?.narration;
    return !plainText(step?.html ?? "") && !step?.narration?.file && own?.autoplay
      ? own
      : step?.narration;
  }

  private presentTour(): Tour {
    const tour = this.visit.manifest.tours.find(({ id }) => id === this.tourId);
    if (!tour || this.lead === "idle") {
      throw new CommandError("no tour is under way; begin one with `tour start`");
    }
    return tour;
  }

  private setLead(lead: Lead): void {
    this.lead = lead;
    if (!this.isGuiding) {
      this.visit.narrator.hush();
    }
    this.visit.changed.send();
    this.visit.wake.send();
  }

  private visitorHasLeft(): boolean {
    const step = this.presentTour().steps[this.index];
    const { venue, focus } = this.visit;
    return venue.scene.id !== step?.scene || (focus?.id ?? "") !== step.exhibit;
  }

  /** Going onward, the exhibit changes once the visitor is there to see it. */
  private show(index: number, onward: boolean): void {
    const { visit } = this;
    const { steps } = this.presentTour();
    const step = steps[index];
    if (!step) {
      throw new CommandError(
        `the tour has no step ${index + 1}; give one from 1 to ${steps.length}`,
      );
    }
    visit.tookOver.send();
    const before = this.lead === "left" || this.visitorHasLeft() ? null : this.arrivedAt;
    const hasOwnView = step.viewpoint ?? steps[this.index]?.viewpoint;
    this.index = index;
    const stays = before && !hasOwnView && !this.visitorHasLeft();
    visit.narrator.hush();
    this.arrivedAt = null;
    this.secondsThere = 0;
    this.stagingDue = onward;
    if (visit.venue.scene.id !== step.scene) {
      visit.enter(step.scene);
      this.stage(onward ? index : index + 1, 0);
    } else if (!onward) {
      this.stage(index + 1, Math.min(step.easeSeconds, jumpEaseSeconds));
    } else if (stays) {
      this.stageIfDue();
    }
    if (!stays || (visit.view.mode !== "vr" && !isSameView(before, visit.view))) {
      if (step.viewpoint) {
        visit.move({ do: "glide", exhibit: step.exhibit, ...step.viewpoint });
      } else if (step.exhibit) {
        visit.goTo(step.exhibit);
      } else {
        visit.goHome();
      }
    }
    this.setLead("leading");
  }

  private stageIfDue(): void {
    const step = this.presentTour().steps[this.index];
    if (this.stagingDue && step?.scene === this.visit.venue.scene.id) {
      this.stagingDue = false;
      this.stage(this.index + 1, step.easeSeconds);
    }
  }

  /** Sets this scene's exhibits as the first `count` steps describe them. */
  private stage(count: number, seconds: number): void {
    const { venue } = this.visit;
    const { steps } = this.presentTour();
    for (const { id } of venue.scene.exhibits) {
      const isOwn = (step: TourStep) => step.scene === venue.scene.id && step.exhibit === id;
      const toured = steps.findLast(isOwn)?.state;
      const reached: JsonObject = steps.slice(0, count).findLast(isOwn)?.state ?? {};
      if (toured) {
        this.visit.attempt(async () => {
          const live = await venue.whenLive(id);
          // What the tour never sets stays as the visitor has it.
          const kept = Object.entries(live.state()).filter(([key]) => !(key in toured));
          const values = { ...Object.fromEntries(kept), ...reached };
          await live.apply({ values, fromStart: true, seconds });
        });
      }
    }
  }
}
