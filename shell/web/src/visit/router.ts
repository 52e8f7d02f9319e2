import type { Ray, Vector3 } from "three";

import type { ControlEvent } from "../exhibit";

/** A cursor, a finger, the reticle, a controller or a hand, as it is just now. */
export interface Pointer {
  id: number;
  ray: Ray;
  /** Where its holder points it, which a moving camera does not change. */
  aim: Vector3;
  /** How far `aim` may stray during a press that is still a click. */
  tolerance: number;
  /** Whether a click on the floor goes there. */
  travels: boolean;
}

/** What a ray has met. */
export interface Target {
  /** Tells one thing from another. Null for what only stops a ray, as a wall does. */
  name: string | null;
  exhibit: string | null;
  distance: number;
  /** The slightest move of a press drags it. */
  isHandle?: boolean;
  /** A drag belongs to it, and the camera stays still. */
  takesDrags?: boolean;
  receive(action: ControlEvent["action"], pointer: Pointer): void;
}

interface Track {
  pointer: Pointer;
  hover: Target | null;
  press?: { target: Target | null; aim: Vector3; dragging: boolean };
}

/** Turns the moves and presses of pointers into events, as pointers/router.hpp does. */
export class Router {
  private readonly tracks = new Map<number, Track>();

  constructor(private readonly pick: (ray: Ray) => Target | null) {}

  /** Returns true if it drags the view, and not a control. */
  move(pointer: Pointer): boolean {
    const track = this.tracks.get(pointer.id) ?? { pointer, hover: null };
    this.tracks.set(pointer.id, track);
    const moved = !track.pointer.ray.equals(pointer.ray);
    track.pointer = pointer;
    const { press } = track;
    if (!press) {
      this.hover(track, this.pick(pointer.ray));
      return false;
    }
    press.dragging ||=
      (moved && press.target?.isHandle === true) ||
      press.aim.distanceTo(pointer.aim) > pointer.tolerance;
    if (press.dragging && moved && press.target?.takesDrags) {
      press.target.receive("drag", pointer);
    }
    return press.dragging && !press.target?.takesDrags;
  }

  press(pointer: Pointer): void {
    this.move(pointer);
    const track = this.tracks.get(pointer.id);
    if (track && !track.press) {
      track.press = { target: track.hover, aim: pointer.aim, dragging: false };
      track.hover?.receive("press", pointer);
    }
  }

  /** Returns true if the press was a click. Unless it `counts`, no target hears of that. */
  release(id: number, counts = true): boolean {
    const track = this.tracks.get(id);
    const press = track?.press;
    if (!press) {
      return false;
    }
    delete track.press;
    press.target?.receive("release", track.pointer);
    if (counts && !press.dragging) {
      press.target?.receive("click", track.pointer);
    }
    return !press.dragging;
  }

  lose(id: number): void {
    const track = this.tracks.get(id);
    if (track) {
      this.tracks.delete(id);
      track.press?.target?.receive("cancel", track.pointer);
      this.hover(track, null);
    }
  }

  loseAll(): void {
    [...this.tracks.keys()].forEach((id) => this.lose(id));
  }

  under(id: number): Target | null {
    return this.tracks.get(id)?.hover ?? null;
  }

  get hovered(): Target | null {
    return [...this.tracks.values()].find(({ hover }) => hover?.name)?.hover ?? null;
  }

  /** A pointer that is on an exhibit. */
  get onExhibit(): { ray: Ray; target: Target } | null {
    const track = [...this.tracks.values()].find(({ hover }) => hover?.exhibit);
    return track?.hover ? { ray: track.pointer.ray, target: track.hover } : null;
  }

  get holdsControl(): boolean {
    return [...this.tracks.values()].some(({ press }) => press?.target?.takesDrags);
  }

  private hover(track: Track, target: Target | null): void {
    const before = track.hover;
    track.hover = target;
    if (before?.name !== target?.name) {
      before?.receive("hover_leave", track.pointer);
      target?.receive("hover_enter", track.pointer);
    }
  }
}
