import { Box3, Group, Vector3 } from "three";

import type { Box, Exhibit, Streamed } from "../manifest";
import type { Scan } from "./clusters/scan";
import { loadGltf, type Supplies } from "./gltf";
import { Model, Pose } from "./model";

export function box3({ min, max }: Box): Box3 {
  return new Box3(new Vector3(...min), new Vector3(...max));
}

interface Held {
  readonly grade: number;
  readonly model: Model;
  readonly life: AbortController;
}

/** One part of a room, or one exhibit, at whichever grade has been asked for. */
export class Stream {
  readonly group = new Group();
  readonly pose = new Pose();
  readonly box: Box3;
  /** The box whose distance decides the grade. */
  readonly subject: Box3;
  /** An index into its grades, or -1 for none. */
  wanted = -1;
  inView = false;
  distance = 0;
  /** The view's, or fewer while it is out of sight. */
  pixelsPerRadian = 0;
  /** It is not asked for again until this is cleared. */
  failed = false;
  /** Somebody else draws it. */
  hidden = false;
  #loading: AbortController | null = null;
  /** Kept, to fall back on at once and for rays to meet. */
  #coarsest: Held | null = null;
  #finer: Held | null = null;

  constructor(
    readonly entry: Streamed,
    readonly exhibit: Exhibit | null,
    readonly scan?: Scan,
  ) {
    this.box = box3(entry.box);
    this.subject = exhibit ? box3(exhibit.piece) : this.box;
    if (scan) {
      this.box.union(this.subject); // which its overview may not fill
      this.group.add(scan.group);
    }
  }

  get held(): number {
    return (this.#finer ?? this.#coarsest)?.grade ?? -1;
  }

  get shown(): Model | undefined {
    return (this.#finer ?? this.#coarsest)?.model;
  }

  get coarsest(): Model | undefined {
    return this.#coarsest?.model;
  }

  get loading(): boolean {
    return this.#loading !== null;
  }

  /** Whether it lacks a grade that can still come. */
  get lacking(): boolean {
    return !this.failed && this.held !== this.wanted;
  }

  bytesAt(grade: number): number {
    const { grades } = this.entry;
    return (grades[grade]?.bytes ?? 0) + (grade > 0 ? (grades[0]?.bytes ?? 0) : 0);
  }

  /** The coarsest grade that looks whole at that size. */
  gradeFor(pixelsPerMetre: number): number {
    const { grades } = this.entry;
    const enough = grades.findIndex((grade) => grade.pixelsPerMetre >= pixelsPerMetre);
    return enough >= 0 ? enough : grades.length - 1;
  }

  /** Lets go of all above `grade`. */
  dropTo(grade: 0 | -1): void {
    this.#finer?.life.abort();
    this.#finer = null;
    if (grade < 0) {
      this.scan?.close();
      this.#loading?.abort();
      this.#coarsest?.life.abort();
      this.#coarsest = null;
    } else if (this.#coarsest) {
      this.group.add(this.#coarsest.model.root);
    }
  }

  /** Loads the coarsest grade, or if that is there the one that is wanted. */
  async load(supplies: Supplies): Promise<void> {
    const grade = this.#coarsest ? this.wanted : 0;
    const life = (this.#loading = new AbortController());
    try {
      const file = this.entry.grades[grade]?.file ?? "";
      const held = { grade, life, model: new Model(await loadGltf(file, supplies, life.signal)) };
      life.signal.throwIfAborted();
      this.#finer?.life.abort();
      this.#coarsest?.model.root.removeFromParent();
      this.group.add(held.model.root);
      this.#finer = grade > 0 ? held : null;
      this.#coarsest ??= held;
    } catch (error) {
      if (!life.signal.aborted) {
        life.abort();
        this.failed = true;
        throw error;
      }
    } finally {
      this.#loading = null;
    }
  }
}
