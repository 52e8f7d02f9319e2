// How a kind of exhibit that does more than stand still plugs into the viewer.
import type { Matrix4, PerspectiveCamera, Ray, Vector3 } from "three";

import type { Html, JsonObject } from "./manifest";

export type { Json, JsonObject } from "./manifest";

/** A command or a change that cannot be carried out. Its message says why, and what to do. */
export class CommandError extends Error {}

/** A control in the world. A handle is dragged, and the camera stays still; a button is clicked. */
export interface ControlHit {
  /** The exhibit's own name for it. Empty for the piece itself, to which a click glides. */
  control: string;
  distance: number;
  point: Vector3;
  handle: boolean;
  /** It is drawn through whatever is just before it. */
  foremost?: boolean;
}

/**
 * A cursor, a finger, the reticle, a controller and a hand all arrive as this. Every `press` is
 * followed by one `release` or `cancel`.
 */
export interface ControlEvent {
  action: "hover_enter" | "hover_leave" | "press" | "drag" | "release" | "click" | "cancel";
  /** Tells apart the pointers that are in use at once. */
  pointer: number;
  /** From a press to its end, this is what the press hit. */
  hit: ControlHit;
  /** The pointer's present ray, in the world. */
  ray: Ray;
}

/** As the program's `ExhibitChange`. Links, tours, commands and controls all make one. */
export interface Change {
  /** Each key replaces that of the state. An object is merged member by member. */
  values: JsonObject;
  /** Over the opening state, and not over the present one. */
  fromStart?: boolean;
  /** Over which numbers ease to their new values. */
  seconds?: number;
  /** A number that a slider cannot take becomes the nearest that it can. */
  nearest?: boolean;
}

/** Part of the canvas, in CSS pixels from its top left. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Moment {
  /** Since the last update. */
  seconds: number;
  eye: Vector3;
  camera: PerspectiveCamera;
  /** In CSS pixels on a screen. */
  pixelsPerRadian: number;
  inHeadset: boolean;
  /** What the page's controls leave uncovered. */
  free: Region;
}

/** A point in the middle of a screen's view, with so many metres across that. */
export interface CloseView {
  point: Vector3;
  metres: number;
}

/** What the viewer does for one exhibit. */
export interface Host {
  /** Asks for a frame, and so for an `update`. Nothing is drawn unless somebody asks. */
  redraw(): void;
  /** Says that `state()` has changed. */
  changed(): void;
  /** Tells the visitor what went wrong. */
  report(problem: string): void;
  /** Glides to the exhibit. */
  glide(): void;
  /** One of Vitrine's own phrases, by its English, in the visitor's language. */
  prompt(english: string, values?: Record<string, string | number>): string;
  reducedMotion(): boolean;
}

/** It is made when its scene is entered, and disposed of when that is left. */
export interface LiveExhibit {
  /**
   * Shown in the reader while the exhibit has the focus. Unless it is a plot's, a headset shows it
   * too, on a board where buttons and range inputs work.
   */
  readonly panel?: HTMLElement;
  /** Whether it has taken the place of its published drawing. */
  readonly isDrawn?: boolean;

  /** What heads the reader just now. */
  note?(): Html | null;
  closeView?(): CloseView | null;
  /** From the world as it is laid out to where this screen draws the piece, turned or fitted. */
  displacement(): Matrix4;

  /** The nearest of its controls along a ray. */
  pick?(ray: Ray): ControlHit | null;
  /** How far a ray goes to what it draws, where its pick shapes are not that. */
  distanceToDrawing?(ray: Ray): number | null;
  onPointer?(event: ControlEvent): void;
  /** Whether a click on the piece itself is its own, and starts no glide. */
  takesClicks?(): boolean;
  onFocus?(focused: boolean): void;
  onMediaKey?(key: "play" | "page_back" | "page_forward"): void;
  /** Whether it is to be heard, so that a tour waits for it. */
  isPlaying?(): boolean;
  /** Before each frame that is drawn. It returns true while it needs another. */
  update?(moment: Moment): boolean;

  /** All that a visitor can alter, with the keys that the program's `state` gives it. */
  state(): JsonObject;
  /** Applies all of a change, or rejects with a CommandError and has changed nothing. */
  apply(change: Change): Promise<void>;
  /** The console's `param`. */
  param(name: string, value: number): Promise<void>;
  /** The console's `measure`. Text says why it cannot be done. */
  measure?(rays: [Ray, Ray]): Promise<JsonObject | string>;
  /** The fields of the console's `inspect` that the manifest's do not already give rightly. */
  inspect(): Promise<JsonObject>;
  /** Resolves once it shows its present state in full. */
  settled(): Promise<void>;
  dispose(): void;
}
