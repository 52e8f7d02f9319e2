// How a kind of exhibit that does more than stand still plugs into the viewer.
import type { Ray, Vector3 } from "three";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, Json>;

/** A command or a change that cannot be carried out. Its message says why, and what to do. */
export class CommandError extends Error {}

/** A control in the world. A handle is dragged, and the camera stays still; a button is clicked. */
export interface ControlHit {
  /** The exhibit's own name for it. */
  control: string;
  distance: number;
  point: Vector3;
  handle: boolean;
}

/**
 * A cursor, a finger, the reticle, a controller and a hand all arrive as this. Every `press` is
 * followed by one `release` or `cancel`.
 */
export interface ControlEvent {
  action: "hover_enter" | "hover_leave" | "press" | "drag" | "release" | "click" | "cancel";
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
}

export interface Moment {
  seconds: number;
  eye: Vector3;
}

/** What the viewer does for one exhibit. */
export interface Host {
  /** Asks for a frame, and so for an `update`. Nothing is drawn unless somebody asks. */
  redraw(): void;
  /** Says that `state()` has changed. */
  changed(): void;
  /** Tells the visitor what went wrong. */
  report(problem: string): void;
  /** Glides to the exhibit, in orbit to an eye that is raised if one is given. */
  glide(raisedEye?: Vector3): void;
  /** One of Vitrine's own phrases, in the visitor's language. */
  prompt(name: string, values?: Record<string, string | number>): string;
  reducedMotion(): boolean;
}

/** It is made when its scene is entered, and disposed of when that is left. */
export interface LiveExhibit {
  /**
   * Shown in the reader while the exhibit has the focus. A headset shows the same elements on a
   * board, where its buttons, check boxes and range inputs work.
   */
  readonly panel?: HTMLElement;

  /** The nearest of its controls along a ray. Only the exhibit in focus is asked. */
  pick?(ray: Ray): ControlHit | null;
  onPointer?(event: ControlEvent): void;
  onFocus?(focused: boolean): void;
  /** Before each frame that is drawn. It returns true while it needs another. */
  update?(moment: Moment): boolean;

  /** All that a visitor can alter, with the keys that the program's `state` gives it. */
  state(): JsonObject;
  /** Applies all of a change, or rejects with a CommandError and has changed nothing. */
  apply(change: Change): Promise<void>;
  /** The console's `param`. */
  param(name: string, value: number): Promise<void>;
  /** The fields of the console's `inspect` that the manifest's do not already give rightly. */
  inspect(): Promise<JsonObject>;
  /** Resolves once it shows its present state in full. */
  settled(): Promise<void>;
  dispose(): void;
}
