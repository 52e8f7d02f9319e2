import type { Session } from "../console/session";
import type { Moment } from "../exhibit";
import { Signal } from "../signal";
import type { Companion } from "../visit/frames";
import { Client, type Order, type RoomEvent, type Status } from "./client";
import { Following } from "./following";
import { Identity } from "./identity";
import { Line } from "./line";
import { presence, presentedState } from "./presence";
import { Reloading } from "./reloading";
import { Company } from "./scene/company";

/** Frames stop when nothing moves, and the visit must go on. */
const millisecondsBetweenBeats = 100;
/** A new scene brings its exhibits' states and a view, each in a round of its own. */
const mostRounds = 4;
const millisecondsOfPatience = 5000;

/** This page's part in a shared visit. It carries messages and events, and decides nothing. */
export class Room implements Companion {
  /** `status` is different. */
  readonly changed = new Signal();
  /** Ten times a second, while the page is in view. */
  readonly beat = new Signal();
  readonly identity = new Identity();
  readonly client: Client;
  status: Status;
  private readonly line: Line;
  private readonly following: Following;
  private readonly reloading: Reloading;
  private readonly company: Company;
  private told = "";
  private lastTime = performance.now();
  private attending = false;

  constructor(private readonly session: Session) {
    const { visit, frames } = session;
    this.client = new Client(visit.walker);
    this.line = new Line(this.client, () => this.attend());
    this.following = new Following(visit, () => this.breakOff());
    this.reloading = new Reloading(visit, () => this.catchUp());
    this.company = new Company(visit, this);
    this.status = this.begin();
    frames.companions.push(this);
    setInterval(() => this.pulse(), millisecondsBetweenBeats);
    // The session gives up at last, but a phone may have been in a pocket for all that time.
    const tryAgain = () => {
      if (this.status.ended === "unreachable" && !document.hidden) {
        this.joinAgain();
      }
    };
    addEventListener("online", tryAgain);
    document.addEventListener("visibilitychange", tryAgain);
  }

  /** Resolves once the host has confirmed something, or has been silent for too long. */
  async until(isSo: (status: Status) => boolean): Promise<void> {
    const end = performance.now() + millisecondsOfPatience;
    while (!isSo(this.status) && !this.status.ended && performance.now() < end) {
      await new Promise((resume) => setTimeout(resume, millisecondsBetweenBeats / 4));
      this.readStatus();
    }
  }

  /** After the visit has ended for this visitor. */
  joinAgain(): void {
    this.line.hangUp();
    this.begin();
    this.pulse();
  }

  /** Throws a CommandError if it is refused. */
  order(order: Order): void {
    this.present(); // so that it finds the followers where the presenter is
    this.client.order(order);
    this.attend();
    this.readStatus();
  }

  confirm(order: Order, isDone: (status: Status) => boolean): Promise<void> {
    this.order(order);
    return this.until(isDone);
  }

  /** As `order`, for a control: the visitor is told of a refusal. */
  attempt(order: Order): void {
    this.session.visit.attempt(() => this.order(order));
  }

  beforeMove(): void {
    this.attend();
  }

  update(moment: Moment): boolean {
    return this.company.update(moment);
  }

  private begin(): Status {
    const { name, token } = this.identity;
    this.client.order({ room: "join", name: name ?? "", token });
    return this.client.status();
  }

  private present(): void {
    if (this.status.presenter) {
      this.client.order({ room: "present", state: presentedState(this.session) });
    }
  }

  private pulse(): void {
    this.present();
    this.attend();
    this.readStatus();
    if (!document.hidden) {
      this.company.watch();
    }
    this.beat.send();
  }

  private attend(): void {
    // What an event does may let a frame's time pass, which would come back here.
    if (this.attending) {
      return;
    }
    this.attending = true;
    try {
      for (let round = 0; round < mostRounds && this.advance(); round++) {
        this.readStatus();
      }
    } finally {
      this.attending = false;
    }
  }

  /** Returns true if anything happened. */
  private advance(): boolean {
    const now = performance.now();
    const seconds = (now - this.lastTime) / 1000;
    this.lastTime = now;
    const { dial, events } = this.client.advance({
      seconds,
      ...presence(this.session, this.status.leading),
    });
    if (dial) {
      this.line.dial();
    }
    events.forEach((event) => this.take(event));
    return events.length > 0;
  }

  private take(event: RoomEvent): void {
    if (event.event === "ended") {
      this.line.hangUp();
    } else if (event.event === "reload" || event.event === "joined") {
      this.reloading.check(); // the files may also have changed before the page joined
    } else if (event.event === "unshared") {
      const { visit } = this.session;
      visit.problem.send(
        visit.prompt(
          "Visitors do not get your changes to {name}, since they are too large to share.",
          { name: event.exhibit },
        ),
      );
    } else {
      this.following.take(event);
    }
  }

  private readStatus(): void {
    const { visit } = this.session;
    const status = this.client.status();
    const told = JSON.stringify({ ...status, pending: 0, hash: "" });
    if (told !== this.told) {
      this.told = told;
      this.status = status;
      visit.isLed = status.following && status.present > 1;
      visit.redraw.send(); // which also shows a correction
      this.changed.send();
    }
  }

  private breakOff(): void {
    if (this.status.following) {
      this.client.order({ room: "follow", on: false });
      this.readStatus();
    }
  }

  /** The presenter may have gone on to something that has only now come. */
  private catchUp(): void {
    const { following, connected } = this.status;
    if (following && connected && this.session.visit.view.mode !== "vr") {
      this.order({ room: "follow", on: true });
    }
  }
}
