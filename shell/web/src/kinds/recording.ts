import { element, fill } from "../dom";
import { CommandError } from "../exhibit";
import type { Json, Media } from "../manifest";
import type { Part, Setting } from "./part";
import { Player } from "./player";
import { numberIn } from "./values";

/** A follower is told the presenter's position many times a second, and each seek would stutter. */
const unheededSeconds = 1;

/** A video, or a recording alone. Nothing of it is fetched or decoded until it has the focus. */
export class Recording implements Part {
  readonly params = ["position"];
  readonly panel = element("div");
  private player: Player | null = null;
  private leftAt = 0;
  /** Whether it plays while it has the focus. */
  private plays: boolean;

  constructor(
    private readonly setting: Setting,
    private readonly media: Media,
  ) {
    const { exhibit, host } = setting;
    this.plays = exhibit.state?.playing !== false && !(exhibit.surface && host.reducedMotion());
  }

  state() {
    return { position: this.player?.position ?? this.leftAt, playing: this.plays };
  }

  inspect() {
    const subtitle = (this.player && this.setting.visit.narrator.subtitle) || null;
    return { ...this.state(), playing: this.isPlaying(), subtitle };
  }

  prepare(key: string, value: Json) {
    if (key === "playing") {
      if (typeof value !== "boolean") {
        throw new CommandError("playing must be true or false");
      }
      return () => {
        this.plays = value;
        if (value !== this.isPlaying()) {
          this.player?.playOrPause();
        }
      };
    }
    const position = numberIn(key, value, 0, this.media.seconds);
    return () => {
      this.leftAt = position;
      const drift = Math.abs(position - (this.player?.position ?? 0));
      if (!this.plays || !this.isPlaying() || drift > unheededSeconds) {
        this.player?.seek(position);
      }
    };
  }

  isPlaying(): boolean {
    return this.player?.isPlaying ?? false;
  }

  onMediaKey(key: string): void {
    if (key === "play") {
      this.player?.playOrPause();
    }
  }

  onFocus(focused: boolean): void {
    const { exhibit, visit, host } = this.setting;
    this.dispose();
    if (!focused) {
      return;
    }
    const player = (this.player = new Player({ ...this.media, name: exhibit.title }, visit));
    fill(this.panel, player.controls);
    player.media.loop = exhibit.loops === true;
    if (exhibit.surface) {
      const show = () => {
        if (this.player === player) {
          visit.world.showVideo(exhibit.id, player.media);
          host.redraw();
        }
      };
      player.media.addEventListener("loadeddata", show);
    }
    if (this.leftAt > 0 && this.leftAt < this.media.seconds - 0.1) {
      player.seek(this.leftAt);
    }
    for (const name of ["play", "pause"]) {
      player.media.addEventListener(name, () => {
        if (this.player === player && !player.media.ended) {
          this.plays = player.isPlaying;
        }
      });
    }
    if (this.plays) {
      player.play();
    }
  }

  update(): boolean {
    return this.isPlaying() && this.setting.exhibit.surface !== undefined;
  }

  dispose(): void {
    if (this.player) {
      this.leftAt = this.player.position;
      this.setting.visit.world.showVideo(this.setting.exhibit.id, null);
      this.player.dispose();
      this.player = null;
    }
  }
}
