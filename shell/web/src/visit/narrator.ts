import { Vector3, Ray } from "three";

import { Player } from "../kinds/player";
import type { Narration } from "../manifest";
import type { Visit } from "./visit";

/** Plays one narration at a time: that of the piece that has been come to, or a tour's. */
export class Narrator {
  /** What the reader offers, whether or not it is being played. */
  present: { speaker: string; narration: Narration; player: Player | null } | null = null;

  /** What is being said just now, by a narration or a recording. */
  subtitle = "";

  constructor(private readonly visit: Visit) {}

  say(subtitle: string): void {
    this.subtitle = subtitle;
    this.visit.changed.send();
  }

  get speaking(): string | null {
    return this.present?.player?.isPlaying ? this.present.speaker : null;
  }

  /** Makes a narration ready to be played. */
  offer(speaker: string, narration: Narration | undefined): void {
    if (narration === this.present?.narration) {
      return;
    }
    const { visit } = this;
    this.present?.player?.dispose();
    const { file, subtitles } = narration ?? {};
    const player = file ? new Player({ file, subtitles, name: speaker }, visit) : null;
    this.present = narration ? { speaker, narration, player } : null;
    visit.changed.send();
  }

  speak(speaker: string, narration: Narration | undefined): void {
    this.offer(speaker, narration);
    this.present?.player?.playFromStart();
  }

  hush(): void {
    const { focus } = this.visit;
    this.offer("", undefined);
    this.offer(focus?.id ?? "", focus?.narration);
  }

  /** After each move. The camera module decides when a piece has been come to, or left. */
  followCue(): void {
    const { walker, guide, venue, world, view, focus } = this.visit;
    const { leave, start } = walker.takeCue();
    if (guide.isGuiding) {
      return;
    }
    if (leave && this.present?.speaker !== focus?.id) {
      this.hush();
    }
    if (start !== null && !this.visit.isLed) {
      const { narration, viewpoint } = venue.exhibit(start);
      const eye = new Vector3(...view.position);
      const toward = new Vector3(...viewpoint.target).sub(eye);
      const seen = world.pick(new Ray(eye, toward.clone().normalize()));
      if (focus || !seen || seen.exhibit === start || seen.distance > toward.length()) {
        this.speak(start, narration);
      }
    }
  }
}
