import type { Tile } from "./surface";
import type { Supplies } from "./gltf";

/** Of 1.5 MB each. */
const mostTiles = 64;
const mostAtOnce = 6;

interface Held {
  readonly life: AbortController;
  state: "loading" | "shown" | "failed";
}

/** The tiles of a whole scene that are in memory. */
export class TileStore {
  /** The least recently wanted first. */
  readonly #held = new Map<string, Held>();
  #wanted: Tile[] = [];

  constructor(
    private readonly supplies: Supplies,
    private readonly done: (tile: Tile, failed: boolean) => void,
  ) {}

  get lacking(): boolean {
    return this.#wanted.some(
      (tile) => (this.#held.get(keyOf(tile))?.state ?? "loading") === "loading",
    );
  }

  want(tiles: Tile[]): void {
    // Of too many, those go that are between the coarsest and what is looked at.
    const finest = new Map(
      tiles.toSorted((a, b) => a.level - b.level).map((t) => [t.pyramid, t.level]),
    );
    const rank = (tile: Tile) =>
      tile.level === 0 ? -1 : (finest.get(tile.pyramid) ?? 0) - tile.level;
    this.#wanted = tiles
      .toSorted((a, b) => rank(a) - rank(b) || a.distance - b.distance)
      .slice(0, mostTiles)
      .sort((a, b) => a.level - b.level);
    for (const key of this.#wanted.map(keyOf)) {
      const held = this.#held.get(key);
      if (held && this.#held.delete(key)) {
        this.#held.set(key, held);
      }
    }
    let loading = [...this.#held.values()].filter((held) => held.state === "loading").length;
    for (const tile of this.#wanted) {
      if (!this.#held.has(keyOf(tile)) && loading++ < mostAtOnce) {
        this.#load(tile);
      }
    }
    this.#forget((_, index, count) => index < count - (tiles.length > 0 ? mostTiles : 0));
  }

  /** They are asked for again when they are next wanted. */
  forgetFailures(): void {
    this.#forget((held) => held.state === "failed");
  }

  #forget(goes: (held: Held, index: number, count: number) => boolean): void {
    [...this.#held].forEach(([key, held], index, all) => {
      if (goes(held, index, all.length)) {
        held.life.abort();
        this.#held.delete(key);
      }
    });
  }

  #load(tile: Tile): void {
    const held: Held = { life: new AbortController(), state: "loading" };
    this.#held.set(keyOf(tile), held);
    const end = (failed: boolean) => {
      held.state = failed ? "failed" : "shown";
      this.done(tile, failed && !held.life.signal.aborted);
    };
    tile.pyramid.load(tile, this.supplies, held.life.signal).then(
      () => end(false),
      () => end(true),
    );
  }
}

/** Two exhibits may show the same picture. */
function keyOf({ pyramid, address }: Tile): string {
  return `${pyramid.group.id} ${address}`;
}
