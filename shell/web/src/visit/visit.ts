import { Ray, Vector3, type WebGLRenderer } from "three";

import type { Exhibit, Language, Manifest, Scene, Site } from "../manifest";
import { type Prompt, prompter } from "../prompts";
import { Signal } from "../signal";
import { fetchManifest, findLanguage } from "../site";
import {
  goesElsewhere,
  type ModeName,
  type Move,
  stillInput,
  type View,
  type Walker,
} from "../walker";
import { World } from "../world/world";
import { CloseLooking } from "./close_looking";
import { Guide } from "./guide";
import { Lens, type Subject } from "./lens";
import { Narrator } from "./narrator";
import { Preferences } from "./preferences";
import { Router, type Target } from "./router";
import { sceneTarget } from "./scene_targets";
import { Venue } from "./venue";

/** One visitor in one exhibition. It reads no device and draws nothing: see frames.ts. */
export class Visit {
  /** Something that the page shows, or that a link holds, is different. */
  readonly changed = new Signal();
  /** The picture is different. */
  readonly redraw = new Signal();
  /** Time must pass. */
  readonly wake = new Signal();
  readonly problem = new Signal<string>();
  /** The visitor is going somewhere, or working an exhibit, of their own accord. */
  readonly tookOver = new Signal();

  readonly world: World;
  readonly preferences: Preferences;
  readonly lens = new Lens();
  readonly guide = new Guide(this);
  readonly narrator = new Narrator(this);
  readonly closeLooking = new CloseLooking(this);
  readonly router = new Router((ray) => this.pickBoards?.(ray) ?? this.targetAlong(ray));
  /** What stands in front of the scene in a headset. */
  pickBoards: ((ray: Ray) => Target | null) | null = null;
  /** Each may give another use to a click on what a ray has met in the scene. */
  readonly diversions: ((ray: Ray, target: Target) => Target | null)[] = [];
  /** While somebody else leads, no narration starts by itself. */
  isLed = false;

  prompt: Prompt;
  venue: Venue;
  view: View;
  focus: Exhibit | null = null;
  /** The latest that was asked for, which may still be on its way. */
  private wantedLanguage?: Language;

  constructor(
    public site: Site,
    public language: Language,
    public manifest: Manifest,
    readonly walker: Walker,
    renderer: WebGLRenderer,
    scene: Scene,
  ) {
    this.prompt = prompter(manifest.prompts);
    this.world = new World(renderer, {
      changed: () => this.redraw.send(),
      failed: (name) => this.reportMissing(name),
    });
    this.view = walker.enter(scene);
    this.preferences = new Preferences(walker);
    this.preferences.changed.listen(() => this.redraw.send());
    this.venue = new Venue(scene, this);
    this.focusLoneFigure();
  }

  get subject(): Subject {
    const piece = this.focus;
    const onScreen = this.view.mode !== "vr";
    const live = piece && this.venue.live.get(piece.id);
    const isFigure = onScreen && this.showsFigureAlone;
    return { piece, isFigure, close: onScreen ? (live?.closeView?.() ?? null) : null };
  }

  /** In the plain surround, a plot in focus is all that is shown. */
  get showsFigureAlone(): boolean {
    return this.isPlain() && this.venue.live.get(this.focus?.id ?? "")?.isDrawn === true;
  }

  isSounding(): boolean {
    const live = this.focus && this.venue.live.get(this.focus.id);
    return this.narrator.speaking !== null || live?.isPlaying?.() === true;
  }

  move(move: Move): void {
    if (goesElsewhere(move, this.view)) {
      this.tookOver.send();
    }
    this.follow(this.walker.move(move));
    if (move.do !== "advance") {
      this.redraw.send();
    }
  }

  /** Takes the walker's word for where the visitor is. */
  follow(view: View): void {
    const before = this.view;
    this.view = view;
    if (view.focus !== (this.focus?.id ?? null)) {
      this.setFocus(view.focus === null ? null : this.venue.exhibit(view.focus));
    } else if (view.mode !== before.mode || view.gliding !== before.gliding) {
      this.changed.send();
    }
  }

  sceneNamed(id: string): Scene {
    return this.walker.find("scene", id, this.manifest.scenes, (scene) => scene.id);
  }

  enter(id: string): void {
    const scene = this.sceneNamed(id);
    this.tookOver.send();
    this.startIn(scene);
  }

  /** Glides to "id" or "scene/id". */
  goTo(name: string): void {
    const slash = name.indexOf("/");
    const scene = slash < 0 ? this.venue.scene : this.sceneNamed(name.slice(0, slash));
    const exhibit = this.walker.find("exhibit", name.slice(slash + 1), scene.exhibits, (e) => e.id);
    if (scene !== this.venue.scene) {
      this.enter(scene.id);
    }
    this.move({ do: "glide", exhibit: exhibit.id, ...exhibit.viewpoint });
  }

  /** As `goTo`, with no time in between. */
  arriveAt(name: string): void {
    this.goTo(name);
    const seconds = 0.5; // the most that one frame may take
    while (this.view.gliding) {
      this.move({ do: "advance", seconds, fov: this.lens.fov, handling: false, ...stillInput() });
    }
    this.lens.jump();
  }

  /** To the exhibit after (1) or before (-1) the one in focus, going round. */
  goToNeighbour(step: 1 | -1): void {
    const { stops } = this.venue;
    const from = this.focus ? stops.indexOf(this.focus) : -1;
    const next = stops.at(from < 0 && step < 0 ? -1 : (from + step) % stops.length);
    if (next) {
      this.goTo(next.id);
    }
  }

  /** The next or previous step of a tour, or else piece. */
  goOn(step: 1 | -1): void {
    if (!this.guide.isGuiding) {
      this.goToNeighbour(step);
    } else if (step > 0) {
      this.guide.next();
    } else {
      this.guide.back();
    }
  }

  goHome(): void {
    const figure = this.loneFigure();
    if (figure) {
      this.goTo(figure.id);
    } else {
      this.move({ do: "home" });
    }
  }

  switchMode(name: ModeName): void {
    if (name !== this.view.mode) {
      this.router.loseAll();
      this.closeLooking.pinched = 1;
      this.move({ do: "mode", name, gaze: this.gazeMetres() });
    }
  }

  /** The visitor keeps their place, and the exhibits their state. */
  async switchLanguage(tag: string): Promise<void> {
    const language = findLanguage(this.site, tag, this.walker);
    this.wantedLanguage = language;
    const manifest = language === this.language ? null : await fetchManifest(language);
    if (manifest && language === this.wantedLanguage) {
      await this.adopt(language, manifest);
    }
  }

  /** Of the visitor's place and the exhibits' states, it keeps what the new manifest still has. */
  async adopt(language: Language, manifest: Manifest): Promise<void> {
    const { venue, view } = this;
    this.manifest = manifest;
    this.language = language;
    this.prompt = prompter(manifest.prompts);
    this.guide.stopIfGone();
    const scene = manifest.scenes.find(({ id }) => id === venue.scene.id);
    if (!scene) {
      this.startIn(this.sceneNamed(manifest.scenes[0]?.id ?? ""));
      return;
    }
    const stays = (id: string | null) => scene.exhibits.some((each) => each.id === id);
    const states = venue.scene.exhibits.map((each) => [each.id, venue.alterations(each)] as const);
    this.stand(scene);
    this.walker.refit(scene);
    this.follow(stays(view.focus) ? view : this.walker.move({ do: "blur" }));
    this.preferences.refresh();
    this.changed.send();
    const kept = states.filter(([id, values]) => stays(id) && Object.keys(values).length > 0);
    await Promise.all(kept.map(([id, values]) => this.venue.apply(id, { values })));
  }

  /** Does what nobody waits for, and tells the visitor if it fails. */
  attempt(work: () => unknown): void {
    (async () => {
      await work();
    })().catch((error: unknown) => {
      this.problem.send(error instanceof Error ? error.message : String(error));
    });
  }

  reportMissing(name: string): void {
    this.problem.send(this.prompt("{name} could not be fetched.", { name }));
  }

  private targetAlong(ray: Ray): Target | null {
    const target = sceneTarget(this, ray);
    return target && (this.diversions.map((divert) => divert(ray, target)).find(Boolean) ?? target);
  }

  private startIn(scene: Scene): void {
    this.stand(scene);
    this.follow(this.walker.enter(scene));
    this.preferences.refresh();
    this.focusLoneFigure();
    this.closeLooking.pinched = 1;
    this.lens.jump();
    this.changed.send();
  }

  private stand(scene: Scene): void {
    this.router.loseAll();
    this.focus = null;
    this.narrator.hush();
    this.venue.dispose();
    this.venue = new Venue(scene, this);
    this.redraw.send();
  }

  private setFocus(exhibit: Exhibit | null): void {
    const before = this.focus;
    this.focus = exhibit;
    this.venue.live.get(before?.id ?? "")?.onFocus?.(false);
    this.venue.live.get(exhibit?.id ?? "")?.onFocus?.(true);
    if (exhibit) {
      this.narrator.hush();
    }
    this.changed.send();
    this.redraw.send();
  }

  private isPlain(): boolean {
    return this.venue.scene.surround.startsWith("plain");
  }

  private loneFigure(): Exhibit | null {
    const [only, ...others] = this.venue.scene.exhibits;
    return only?.plot && others.length === 0 && this.isPlain() ? only : null;
  }

  private focusLoneFigure(): void {
    const figure = this.loneFigure();
    if (figure) {
      this.move({ do: "focus", exhibit: figure.id, ...figure.viewpoint });
    }
  }

  /** How far away is what the visitor looks at, which another mode keeps in view. */
  private gazeMetres(): number {
    const { view, focus, venue } = this;
    const eye = new Vector3(...view.position);
    const middle = eye.distanceTo(
      new Vector3(...(focus?.viewpoint.target ?? venue.scene.opening.orbitCentre)),
    );
    const ahead = new Vector3().fromArray(view.worldFromEye, 8).negate();
    const hit = focus ? null : this.world.pick(new Ray(eye, ahead));
    const counts = hit && (view.mode !== "orbit" || hit.exhibit !== null);
    return Math.max(counts ? Math.min(hit.distance, middle) : middle, 0.5);
  }
}
