import { Group, RepeatWrapping } from "three";

import type { Address, Scene } from "../manifest";
import { Scan } from "./clusters/scan";
import { chooseGrades, choosePages, type View } from "./demand";
import { Face } from "./face";
import { loadGltf, type Supplies } from "./gltf";
import { Stream } from "./stream";
import { TileStore } from "./tiles";

/** As many as a browser has connections to a plain server. */
const mostAtOnce = 6;

export interface WorldEvents {
  /** Something has arrived, so a frame is due. */
  changed(): void;
  /** A download has failed three times. `name` is the title of its exhibit or scene. */
  failed(name: string): void;
}

/** All that is loaded of one scene. */
export class StandingScene {
  readonly group = new Group();
  readonly streams: Stream[];
  readonly exhibits = new Map<string, Stream>();
  readonly faces = new Map<string, Face>();
  readonly #life = new AbortController();
  readonly #tiles: TileStore;
  readonly #named = new Set<string>();
  #surroundLoads = 0;
  #hasBeenSeen = false;

  constructor(
    readonly entry: Scene,
    private readonly supplies: Supplies,
    private readonly events: WorldEvents,
  ) {
    this.streams = entry.room.map((part) => new Stream(part, null));
    for (const exhibit of entry.exhibits.filter(({ grades }) => grades.length > 0)) {
      const track = (loading: Promise<void>) => this.#await(loading, exhibit.title || exhibit.id);
      const scan = exhibit.clusters && new Scan(exhibit.clusters, track);
      const stream = new Stream(exhibit, exhibit, scan);
      this.streams.push(stream);
      this.exhibits.set(exhibit.id, stream);
      if (exhibit.surface) {
        this.faces.set(exhibit.id, new Face(exhibit, exhibit.surface));
      }
    }
    for (const { group } of [...this.streams, ...this.faces.values()]) {
      this.group.add(group);
    }
    this.#tiles = new TileStore(supplies, (tile, failed) => {
      const owner = failed ? [...this.faces.values()].find((face) => face.owns(tile)) : undefined;
      this.#arrived(owner && (owner.exhibit.title || owner.exhibit.id));
    });
    this.#loadSurround();
  }

  /** Whether the latest view still waits for something. */
  lacks(what: "anything" | "whatIsInView"): boolean {
    return (
      !this.#hasBeenSeen ||
      this.#surroundLoads > 0 ||
      this.#tiles.lacking ||
      this.streams.some(
        ({ scan, inView }) => (inView || what === "anything") && scan?.lacks(what),
      ) ||
      this.streams.some((stream) =>
        what === "anything"
          ? stream.lacking || stream.loading
          : stream.inView && stream.lacking && stream.held < stream.wanted,
      )
    );
  }

  /** Asks for what the view lacks, and lets go of what it can spare. */
  follow(view: View): void {
    this.#hasBeenSeen = true;
    chooseGrades(this.streams, view, this.entry.plan);
    for (const stream of this.streams) {
      if (stream.held > stream.wanted && stream.wanted <= 0) {
        stream.dropTo(stream.wanted === 0 ? 0 : -1);
      }
    }
    // The gaps in the picture come first, then what frees memory, then the nearest.
    const urgency = ({ inView, held, wanted, distance }: Stream) =>
      inView && held < 0 ? 3 : held > wanted || distance < 0 ? 2 : inView ? 1 : 0;
    const waiting = this.streams
      .filter((stream) => stream.lacking && !stream.loading)
      .sort((a, b) => urgency(b) - urgency(a));
    const inViewLacks = this.lacks("whatIsInView");
    const free = mostAtOnce - this.streams.filter((stream) => stream.loading).length;
    for (const stream of waiting.slice(0, Math.max(free, 0))) {
      if (urgency(stream) > 0 || !inViewLacks) {
        this.#await(stream.load(this.supplies), stream.exhibit?.title || stream.exhibit?.id);
      }
    }
    choosePages(this.streams, view);
    this.#tiles.want([...this.faces.values()].flatMap((face) => face.follow(view)));
  }

  /** What has failed is asked for again. */
  tryAgain(): void {
    this.#named.clear();
    this.#tiles.forgetFailures();
    for (const stream of this.streams) {
      stream.failed = false;
      stream.scan?.forgetFailures();
    }
  }

  dispose(): void {
    this.#life.abort();
    this.#tiles.want([]);
    this.streams.forEach((stream) => stream.dropTo(-1));
    this.faces.forEach((face) => face.showFilm(null, this.supplies));
    this.group.removeFromParent();
  }

  #loadSurround(): void {
    const { reflections, panorama, backdrop } = this.entry.environment;
    const { textures, lighting } = this.supplies;
    const { signal } = this.#life;
    const load = (address: Address | undefined, take: (file: Address) => Promise<void>) => {
      if (address !== undefined) {
        this.#surroundLoads += 1;
        this.#await(take(address).finally(() => (this.#surroundLoads -= 1)));
      }
    };
    load(reflections, async (file) => {
      const texture = await textures.hold(file, {}, signal);
      signal.throwIfAborted();
      lighting.uniforms.reflections.value = texture;
    });
    load(panorama?.picture, async (file) => {
      const texture = await textures.hold(file, { wrapS: RepeatWrapping }, signal);
      signal.throwIfAborted();
      lighting.uniforms.panorama.value = texture;
    });
    load(backdrop, async (file) => {
      this.group.add((await loadGltf(file, this.supplies, signal, true)).root);
    });
  }

  #await(loading: Promise<void>, name = this.entry.title || this.entry.tab): void {
    loading.then(
      () => this.#arrived(),
      (cause: unknown) => {
        if (!this.#life.signal.aborted) {
          console.warn(name, cause);
        }
        this.#arrived(name);
      },
    );
  }

  #arrived(failure?: string): void {
    if (this.#life.signal.aborted) {
      return;
    }
    if (failure !== undefined && !this.#named.has(failure)) {
      this.#named.add(failure);
      this.events.failed(failure);
    }
    this.events.changed();
  }
}
