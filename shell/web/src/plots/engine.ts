import { download } from "../world/download";
import { addMathFont } from "./fonts";
import type { Equipment, Reply, Request } from "./messages";

/** The worker was ended in the middle of a request, and all that it held is gone. */
export class Stopped extends Error {}

/** A worker, for as long as it lasts. */
export interface Session {
  ask(request: Request, mostSeconds: number): Promise<unknown>;
}

const secondsToStart = 120;

// It is kept from scene to scene.
let equipment: Promise<Equipment> | undefined;

async function fetchEquipment(): Promise<Equipment> {
  const beside = (name: string) => new URL(name, import.meta.url).href;
  const [module, mathFont] = await Promise.all([
    download(beside("plots.wasm"), async (code) => WebAssembly.compile(await code.arrayBuffer())),
    download(beside("math.woff2"), async (font) => {
      const bytes = await font.arrayBuffer();
      await addMathFont(document.fonts, bytes);
      return bytes;
    }),
  ]);
  return { module, mathFont };
}

class WorkerSession implements Session {
  ended = false;
  readonly #worker = new Worker(new URL("plot.worker.js", import.meta.url), { type: "module" });
  #fail?: (error: Error) => void;

  async ask(message: Equipment | Request, mostSeconds: number): Promise<unknown> {
    const timer = setTimeout(() => this.end(), mostSeconds * 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.#fail = reject;
        this.#worker.onerror = () => this.end(new Error("the worker could not be started"));
        this.#worker.onmessage = ({ data }: MessageEvent<Reply>) =>
          // After a fault, such as running out of memory, nothing in it can be trusted.
          "failure" in data ? this.end(new Error(data.failure)) : resolve(data.answer);
        if (this.ended) {
          reject(new Stopped());
        }
        this.#worker.postMessage(message);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  end(why: Error = new Stopped()): void {
    this.ended = true;
    this.#worker.terminate();
    this.#fail?.(why);
  }
}

/** Lends one worker to each user in turn, and starts another when that one has been ended. */
export class Engine {
  #session?: WorkerSession;
  #last: Promise<unknown> = Promise.resolve();
  #disposed = false;

  use<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
    const done = this.#last.then(async () => work(await this.#started()));
    this.#last = done.catch(() => undefined);
    return done;
  }

  stop(): void {
    this.#session?.end();
  }

  dispose(): void {
    this.#disposed = true;
    this.stop();
  }

  async #started(): Promise<Session> {
    const fetched = await (equipment ??= fetchEquipment()).catch((error: unknown) => {
      equipment = undefined;
      throw error;
    });
    if (this.#disposed) {
      throw new Stopped();
    }
    if (!this.#session || this.#session.ended) {
      this.#session = new WorkerSession();
      await this.#session.ask(fetched, secondsToStart);
    }
    return this.#session;
  }
}
