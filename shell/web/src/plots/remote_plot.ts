import { CommandError } from "../exhibit";
import type { Json, JsonObject } from "../manifest";
import { type Engine, type Session, Stopped } from "./engine";
import type { Action, Opening, Report, Sight } from "./messages";

/** After so long, the worker is ended. Integrals limit their own work, and so get longer. */
const secondsToDraw = 20;
const secondsToIntegrate = 120;
/** After so long, the visitor is told that it is still at work. */
const secondsToFeelSlow = 2;
/** As in the program: quick estimates are worked in full once a slider has rested so long. */
const secondsToRest = 0.25;

export interface PlotListener {
  reported(report: Report, sight: Sight): void;
  slow(isSlow: boolean): void;
  /** It gives the message for whoever was waiting. The plot is as it last reported. */
  failed(stopped: boolean): string;
}

interface Waiting {
  action: Action;
  /** A later action with the same one takes its place. */
  topic?: string;
  resolve?: (value: Json) => void;
  reject?: (error: Error) => void;
}

/**
 * A plot in the worker. One turn is under way at a time, and the next takes all that has been asked
 * meanwhile, so a drag builds no queue. If the worker is ended, the next one gets the last state.
 */
export class RemotePlot {
  /** Null until the first. */
  report: Report | null = null;
  #waiting: Waiting[] = [];
  #sentSight?: Sight;
  #session?: Session;
  #turns: Promise<void> | null = null;
  #resting?: ReturnType<typeof setTimeout>;
  #failedLast = false;
  /** Where it would only fail again, it does nothing until it is asked to. */
  #halted = false;
  #disposed = false;

  constructor(
    private readonly engine: Engine,
    private readonly key: number,
    private readonly opening: Opening,
    private sight: Sight,
    private readonly listener: PlotListener,
  ) {}

  get isBusy(): boolean {
    return this.#turns !== null;
  }

  get isHalted(): boolean {
    return this.#halted;
  }

  /** With `wake`, it is opened if it has not been. */
  see(sight: Sight, wake: boolean): void {
    this.sight = sight;
    if ((wake || this.report) && !this.#halted) {
      this.#start();
    }
  }

  /** Rejects with a CommandError. */
  ask(action: Action): Promise<Json> {
    return new Promise((resolve, reject) => this.#queue({ action, resolve, reject }));
  }

  tell(action: Action, topic?: string): void {
    const last = this.#waiting.findLast((each) => each.action.do !== "wait");
    if (topic !== undefined && last?.topic === topic) {
      last.action = action;
    } else {
      this.#queue({ action, topic });
    }
  }

  pass(seconds: number): void {
    const last = this.#waiting.at(-1)?.action;
    if (last?.do === "wait") {
      last.seconds += seconds;
    } else if (!this.#halted) {
      this.#queue({ action: { do: "wait", seconds } });
    }
  }

  /** Once all that has been asked is done, with every integral in full. */
  async settled(): Promise<void> {
    if (this.#turns || (this.report?.rough && !this.#halted)) {
      await this.ask({ do: "refine" }).catch(() => undefined);
    }
  }

  dispose(): void {
    clearTimeout(this.#resting);
    this.#disposed = this.#halted = true;
  }

  #queue(waiting: Waiting): void {
    if (this.#disposed) {
      waiting.resolve?.(null);
      return;
    }
    this.#waiting.push(waiting);
    this.#halted = false;
    this.#start();
  }

  #start(): void {
    if (
      this.#turns ||
      this.#halted ||
      (this.#waiting.length === 0 && this.sight === this.#sentSight)
    ) {
      return;
    }
    clearTimeout(this.#resting);
    let taken: Waiting[] | undefined;
    const take = () => (taken ??= this.#waiting.splice(0));
    this.#turns = this.engine
      .use((session) => this.#takeTurn(session, take))
      .catch((error: unknown) => this.#fail(error, [...take(), ...this.#waiting.splice(0)]))
      .finally(() => {
        this.#turns = null;
        if (this.report?.rough && !this.#halted) {
          this.#resting = setTimeout(() => this.tell({ do: "refine" }), secondsToRest * 1000);
        }
        this.#start();
      });
  }

  #fail(error: unknown, dropped: Waiting[]): void {
    if (this.#disposed) {
      dropped.forEach(({ resolve }) => resolve?.(null));
      return;
    }
    const refined = dropped.some(({ action }) => action.do === "refine");
    this.#halted = this.#failedLast || refined || !this.report;
    this.#failedLast = true;
    this.#sentSight = undefined; // so that the last state is drawn again, and goes on
    const message = this.listener.failed(error instanceof Stopped);
    dropped.forEach(({ reject }) => reject?.(new CommandError(message, { cause: error })));
  }

  async #takeTurn(session: Session, take: () => Waiting[]): Promise<void> {
    const { key, opening } = this;
    const restoring: Waiting[] = [];
    if (this.#session !== session) {
      await session.ask({ key, opening }, secondsToIntegrate);
      this.#session = session;
      if (this.report) {
        const values: JsonObject = { ...this.report.state, playing: {} };
        restoring.push({ action: { do: "apply", values, fromStart: true } });
      }
    }
    const taken = [...restoring, ...take()];
    const actions = taken.map(({ action }) => action);
    const sight = (this.#sentSight = this.sight);
    const integrates = actions.some((action) => ["refine", "inspect"].includes(action.do));
    const notice = setTimeout(() => this.listener.slow(true), secondsToFeelSlow * 1000);
    const report = (await session
      .ask({ key, turn: { sight, actions } }, integrates ? secondsToIntegrate : secondsToDraw)
      .finally(() => {
        clearTimeout(notice);
        this.listener.slow(false);
      })) as Report;
    this.report = report;
    this.#failedLast = false;
    if (!this.#disposed) {
      this.listener.reported(report, sight);
    }
    report.results.forEach((result, index) =>
      "error" in result
        ? taken[index]?.reject?.(new CommandError(result.error))
        : taken[index]?.resolve?.(result.value),
    );
  }
}
