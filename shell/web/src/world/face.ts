import { Group, Vector3 } from "three";

import type { Exhibit, Surface } from "../manifest";
import type { View } from "./demand";
import type { Supplies } from "./gltf";
import { filmOverlay, type Overlay, Pyramid, type Tile } from "./surface";

/** What a flat piece shows over its own picture: finer tiles, another page, or its film. */
export class Face {
  readonly group = new Group();
  readonly #pyramids: Pyramid[];
  /** The one that the exhibit's own picture shows. */
  readonly #ownPage: number;
  #page: number;
  /** It stays until the page that was asked for has come. */
  #shownPage: number;
  #film: { video: HTMLVideoElement; mesh: Overlay; life: AbortController } | null = null;

  constructor(
    readonly exhibit: Exhibit,
    private readonly surface: Surface,
  ) {
    const all = exhibit.pages ?? (exhibit.tiles ? [exhibit.tiles] : []);
    this.#pyramids = all.map((tiles) => new Pyramid(tiles));
    const own = all.findIndex((tiles) => tiles.basePixels > 0);
    this.#ownPage = this.#page = this.#shownPage = Math.max(own, 0);
  }

  /** Whether the exhibit's own picture is of another page. */
  get replacesPicture(): boolean {
    return this.#shownPage !== this.#ownPage;
  }

  get playing(): boolean {
    return this.#film !== null && !this.#film.video.paused;
  }

  owns(tile: Tile): boolean {
    return this.#pyramids.includes(tile.pyramid);
  }

  /** From 0. */
  turnTo(page: number): void {
    this.#page = Math.max(Math.min(page, this.#pyramids.length - 1), 0);
  }

  showFilm(video: HTMLVideoElement | null, supplies: Supplies): void {
    if (video === (this.#film?.video ?? null)) {
      return;
    }
    this.#film?.life.abort();
    const life = new AbortController();
    this.#film = video && {
      video,
      life,
      mesh: filmOverlay(this.surface, video, supplies, life.signal),
    };
  }

  /** Gives the tiles that it wants. */
  follow(view: View): Tile[] {
    if (this.#page === this.#ownPage || this.#pyramids[this.#page]?.group.children.length) {
      this.#shownPage = this.#page;
    }
    const { topLeft, across, down } = this.surface;
    const front = new Vector3(...down).cross(new Vector3(...across));
    const faces = front.dot(view.eye.clone().sub(new Vector3(...topLeft))) > 0;
    const film = this.#film?.video.readyState ?? 0;
    const shown =
      film >= HTMLMediaElement.HAVE_CURRENT_DATA
        ? this.#film?.mesh
        : this.#pyramids[this.#shownPage]?.group;
    if (shown && shown.parent !== this.group) {
      this.group.clear().add(shown);
    }
    return faces || this.#page !== this.#ownPage
      ? (this.#pyramids[this.#page]?.wanted(view) ?? [])
      : [];
  }
}
