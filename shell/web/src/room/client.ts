// The page's side of ../../wasm/room/, which holds every rule of the shared visit. The shapes are
// those of shell/room/session.hpp.
import type { JsonObject, Vec2, Vec3 } from "../manifest";
import { Signal } from "../signal";
import type { Walker } from "../walker";

export type Ending =
  "host_left" | "unreachable" | "removed" | "full" | "locked" | "version" | "replaced" | "left";

export interface Question {
  number: number;
  text: string;
  /** With none, the answer is a point on the exhibit. */
  choices: string[];
  scene: string;
  exhibit: string;
}

export interface Results {
  counts: number[];
  points: Vec3[];
  exhibit: string;
}

export interface Status {
  connected: boolean;
  ended: Ending | null;
  name: string;
  presenter: boolean;
  leading: boolean;
  following: boolean;
  invited: boolean;
  corrections: number;
  locked: boolean;
  gathered: boolean;
  /** How many are in the visit. */
  present: number;
  question: Question | null;
  /** A choice, from 1, or a point. */
  answered: number | Vec3 | null;
  results: Results | null;
}

export interface Person {
  name: string;
  scene: string;
  following: boolean;
  presenter: boolean;
}

/** `to` is in the world as it is laid out, before any screen has turned or fitted the exhibit. */
export interface Beam {
  from: Vec3;
  to: Vec3;
  exhibit: string;
}

export interface Name {
  name: string;
  head: Vec3;
  opacity: number;
}

export interface Crowd {
  figures: Float32Array;
  names: Name[];
  beam: Beam | null;
}

export type RoomEvent =
  | { event: "joined" | "dropped" | "ended" | "reload" | "invited" | "question" | "results" }
  | { event: "following"; on: boolean }
  | { event: "scene"; scene: string }
  | { event: "change"; change: { exhibit: string; values: JsonObject } }
  | { event: "goto" | "unshared"; exhibit: string }
  | { event: "glide"; exhibit: string; spot: Vec2; target: Vec3; raised_eye: Vec3 | null }
  | { event: "tour"; tour: string | null; step: number | null }
  | { event: "place"; x: number; z: number; yaw: number };

export type Order =
  | { room: "join"; name: string; token: string }
  | { room: "connected" | "disconnected" | "leave" | "gather" | "free" | "show" | "end" }
  | { room: "follow" | "lock"; on: boolean }
  | { room: "rename" | "remove"; name: string }
  | { room: "choose"; choice: number }
  | { room: "point"; point: Vec3 }
  | { room: "present"; state: JsonObject }
  | { room: "ask"; text: string; choices: string[]; exhibit: string };

export interface Presence {
  seconds: number;
  scene: string;
  hands: ({ from: Vec3; to: Vec3 } | null)[];
  beam: Beam | null;
}

type Stretch = [address: number, size: number];

export class Client {
  /** A message for the host, whose bytes hold only during the signal. */
  readonly outgoing = new Signal<Uint8Array<ArrayBuffer>>();

  constructor(private readonly walker: Walker) {}

  /** Throws a CommandError if it is refused. */
  order(order: Order): void {
    this.ask(order);
  }

  receive(message: ArrayBuffer): void {
    const inbox = this.ask({ room: "reserve", size: message.byteLength }) as Stretch;
    this.walker.wasm.bytes(...inbox).set(new Uint8Array(message));
    this.ask({ room: "receive" });
  }

  advance(presence: Presence) {
    return this.ask({ room: "advance", ...presence }) as { dial: boolean; events: RoomEvent[] };
  }

  /** `pieces` are the centres and radii of what must stay in sight. */
  crowd(pieces: number[][]): Crowd {
    const seen = this.ask({ room: "figures", pieces }) as Crowd & { figures: Stretch };
    const { buffer } = this.walker.wasm.bytes(seen.figures[0], seen.figures[1]).slice();
    return { ...seen, figures: new Float32Array(buffer) };
  }

  status() {
    return this.ask({ room: "status" }) as Status & JsonObject;
  }

  /** Everyone else. */
  roster() {
    return this.ask({ room: "roster" }) as (Person & JsonObject)[];
  }

  answers() {
    return this.ask({ room: "answers" }) as JsonObject;
  }

  answerCount() {
    return this.ask({ room: "count" }) as number;
  }

  answersAsCsv() {
    return this.ask({ room: "csv" }) as string;
  }

  private ask(request: object): unknown {
    const { value, outgoing } = this.walker.ask(request) as { value: unknown; outgoing: Stretch[] };
    outgoing.forEach((message) => this.outgoing.send(this.walker.wasm.bytes(...message)));
    return value;
  }
}
