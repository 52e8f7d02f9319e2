// The address's fragment: #scene=ID&exhibit=ID&state=JSON
import type { Exhibit, JsonObject, Manifest, Scene } from "../manifest";
import type { Visit } from "./visit";

interface Link {
  scene: Scene;
  exhibit?: Exhibit;
  state?: JsonObject;
}

const longestFragment = 20_000;
const settlingMilliseconds = 250;

/** Null if it names nothing that this exhibition has. */
export function readLink(fragment: string, { scenes }: Manifest): Link | null {
  const fields = new URLSearchParams(fragment.slice(1, longestFragment));
  const [sceneId, exhibitId, text] = ["scene", "exhibit", "state"].map((name) => fields.get(name));
  const scene = sceneId ? scenes.find(({ id }) => id === sceneId) : scenes[0];
  const exhibit = scene?.exhibits.find(({ id }) => id === exhibitId);
  if (!scene || !(sceneId ?? exhibitId) || ((exhibitId ?? text) && !exhibit)) {
    return null;
  }
  try {
    const state: unknown = text ? JSON.parse(text) : undefined;
    const fits = state === undefined || (state instanceof Object && !Array.isArray(state));
    return fits ? { scene, exhibit, state: state as JsonObject | undefined } : null;
  } catch {
    return null;
  }
}

/** Keeps the address and the visit in step, so that a copied link shows the same thing. */
export class Address {
  /** Where a copied link leads. A presenter's own address is not for passing on. */
  home = location.origin + location.pathname;
  private timer = 0;
  private following = false;
  /** Any other fragment is the visitor's, and has yet to be followed. */
  private knownFragment = location.hash;

  constructor(private readonly visit: Visit) {
    visit.changed.listen(() => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.write(), settlingMilliseconds);
    });
  }

  /** Shows what the fragment names, at once. */
  async follow(): Promise<void> {
    const { visit } = this;
    this.knownFragment = location.hash;
    if (location.hash.length <= 1) {
      return;
    }
    const link = readLink(location.hash, visit.manifest);
    this.following = true;
    const shown =
      link &&
      (await this.show(link).then(
        () => true,
        () => false,
      ));
    this.following = false;
    if (!shown) {
      visit.problem.send(visit.prompt("This link names nothing that is here."));
    }
  }

  write(): void {
    const { venue, focus, manifest, language, site } = this.visit;
    if (this.following || location.hash !== this.knownFragment) {
      return;
    }
    const fields = new URLSearchParams();
    if (focus || venue.scene !== manifest.scenes[0]) {
      fields.set("scene", venue.scene.id);
    }
    const state = focus && JSON.stringify(venue.alterations(focus));
    if (focus && state) {
      fields.set("exhibit", focus.id);
      if (state !== "{}") {
        fields.set("state", state);
      }
    }
    const address = new URL(location.href);
    address.hash = fields.toString();
    if (language !== site.languages[0] || address.searchParams.has("language")) {
      address.searchParams.set("language", language.tag);
    }
    if (address.href !== location.href) {
      history.replaceState(null, "", address);
      this.knownFragment = location.hash;
    }
  }

  toCopy(): string {
    return this.home + location.search + location.hash;
  }

  private async show({ scene, exhibit, state }: Link): Promise<void> {
    const { visit } = this;
    if (scene !== visit.venue.scene) {
      visit.enter(scene.id);
    }
    if (exhibit) {
      visit.arriveAt(exhibit.id);
      await visit.venue.apply(exhibit.id, { values: state ?? {}, fromStart: true });
      visit.lens.jump();
    }
  }
}
