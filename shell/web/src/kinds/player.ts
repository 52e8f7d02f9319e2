import { element, fill } from "../dom";
import type { Address } from "../manifest";
import { icon, iconButton } from "../page/icons";
import type { Visit } from "../visit/visit";
import { download, pausesMs } from "../world/download";

interface Source {
  file: Address;
  subtitles?: Address;
  /** For a message. */
  name: string;
  seconds?: number;
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** A film or a sound, with controls that also work on a headset's board, as the browser's do not. */
export class Player {
  readonly media = element("video", { playsinline: true, preload: "none" });
  readonly controls: HTMLElement;
  private readonly toggle: HTMLButtonElement;
  private readonly slider: HTMLInputElement;
  private readonly time = element("span", { class: "figures", dir: "ltr", "aria-hidden": "true" });
  private readonly ended = new AbortController();
  private wholeFile?: Promise<string>;
  private sought: number | null = null;
  private failures = 0;
  /** A failure pauses the media, and the next try must know whether to play. */
  private shouldPlay = false;

  constructor(
    private readonly source: Source,
    private readonly visit: Visit,
  ) {
    const { media } = this;
    media.src = source.file;
    this.toggle = iconButton("play", visit.prompt("Play"), () => this.playOrPause());
    const label = visit.prompt("Position");
    this.slider = element("input", { type: "range", min: 0, step: "any", "aria-label": label });
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.controls = element("div", { class: "row player" }, this.toggle, this.slider, this.time);

    const on = (target: EventTarget, names: string, act: () => void) => {
      for (const name of names.split(" ")) {
        target.addEventListener(name, act, { signal: this.ended.signal });
      }
    };
    on(media, "timeupdate durationchange play pause", () => this.showState());
    on(media, "play pause seeked", () => visit.redraw.send());
    on(media, "play pause seeked", () => visit.changed.send());
    on(media, "loadedmetadata", () => this.finishSeeking());
    on(media, "error", () => this.tryAgainSoon());
    if (source.subtitles) {
      const track = element("track", { kind: "subtitles", src: source.subtitles });
      media.append(track);
      track.track.mode = "hidden";
      on(track.track, "cuechange", () => this.showSubtitle(track.track));
      on(media, "play pause", () => this.showSubtitle(track.track));
    }
    this.showState();
  }

  get isPlaying(): boolean {
    return !this.media.paused && !this.media.error;
  }

  get position(): number {
    return this.sought ?? this.media.currentTime;
  }

  play(): void {
    this.shouldPlay = true;
    if (this.media.error) {
      this.reload();
    }
    // A browser may refuse until the visitor has pressed something. The button is then there.
    this.media.play().catch(() => this.showState());
  }

  playFromStart(): void {
    this.media.currentTime = 0;
    this.play();
  }

  playOrPause(): void {
    if (this.isPlaying) {
      this.shouldPlay = false;
      this.media.pause();
    } else {
      this.play();
    }
  }

  seek(seconds: number): void {
    this.sought = seconds;
    if (this.media.readyState >= HTMLMediaElement.HAVE_METADATA) {
      this.finishSeeking();
    } else if (this.media.networkState !== HTMLMediaElement.NETWORK_LOADING) {
      this.media.preload = "auto";
    }
    this.showState();
  }

  dispose(): void {
    if (this.isPlaying) {
      this.visit.narrator.say("");
    }
    this.ended.abort();
    this.media.removeAttribute("src");
    this.media.load();
    this.wholeFile?.then((address) => URL.revokeObjectURL(address)).catch(() => undefined);
  }

  private tryAgainSoon(): void {
    const pause = pausesMs[this.failures++];
    if (pause === undefined) {
      this.failures = 0;
      this.media.pause();
      this.visit.reportMissing(this.source.name);
      return;
    }
    setTimeout(() => {
      if (this.media.error && !this.ended.signal.aborted) {
        this.reload();
        if (this.shouldPlay) {
          this.play();
        }
      }
    }, pause);
  }

  /** It keeps its place. */
  private reload(): void {
    const { position } = this;
    this.media.load();
    this.seek(position);
  }

  /** A host that serves no part of a file allows no seeking in it, so all of it is fetched. */
  private finishSeeking(): void {
    const { media, sought } = this;
    if (sought === null) {
      return;
    }
    const reach = media.seekable.length > 0 ? media.seekable.end(0) : 0;
    if (reach > 0 || sought === 0 || media.src.startsWith("blob:")) {
      media.currentTime = sought;
      this.sought = null;
    } else if (!this.wholeFile) {
      const whole = download(this.source.file, (bytes) =>
        Promise.resolve(URL.createObjectURL(bytes)),
      );
      this.wholeFile = whole;
      whole.then(
        (address) => {
          if (!this.ended.signal.aborted) {
            Object.assign(media, { preload: "auto", autoplay: this.isPlaying, src: address });
          }
        },
        () => this.visit.reportMissing(this.source.name),
      );
    }
  }

  private showState(): void {
    const { media, toggle, slider, position, visit } = this;
    const seconds = this.source.seconds ?? (Number.isFinite(media.duration) ? media.duration : 0);
    const label = this.isPlaying ? visit.prompt("Pause") : visit.prompt("Play");
    media.volume = visit.preferences.values.cl_volume;
    if (toggle.getAttribute("aria-label") !== label) {
      toggle.setAttribute("aria-label", (toggle.title = label));
      fill(toggle, icon(this.isPlaying ? "pause" : "play"));
    }
    Object.assign(slider, { max: seconds, valueAsNumber: position });
    const time = seconds > 0 ? `${clock(position)} / ${clock(seconds)}` : clock(position);
    if (this.time.textContent !== time) {
      slider.setAttribute("aria-valuetext", (this.time.textContent = time));
    }
  }

  private showSubtitle({ activeCues }: TextTrack): void {
    const cues = this.isPlaying ? (Array.from(activeCues ?? []) as VTTCue[]) : [];
    this.visit.narrator.say(cues.map((cue) => cue.getCueAsHTML().textContent).join("\n"));
  }
}
