import type { Matrix4, Mesh, Object3D } from "three";

import type { Kit } from "../kinds/studying";
import type { Exhibit, Study } from "../manifest";
import { download } from "../world/download";
import type { Equipment, Reply, Report, Turn } from "./messages";

type Soup = Pick<Equipment, "positions" | "triangles">;

/** What was asked does not fit the piece. */
export class Refusal extends Error {}

/** Every triangle and point of the part that turns, at rest. */
function soupOf(kit: Kit, root: Object3D | null, pieceFromWorld: Matrix4): Soup {
  const parts: Mesh[] = [];
  root?.traverse((node) => {
    if (node.userData.role === "turntable") {
      node.traverse((each) => {
        if ("geometry" in each && each.userData.role !== "pickShape") {
          parts.push(each as Mesh);
        }
      });
    }
  });
  const vertices = ({ geometry }: Mesh) => geometry.getAttribute("position").count;
  const indexOf = (part: Mesh) => (part instanceof kit.Mesh ? part.geometry.index?.array : null);
  const corners = (part: Mesh) => indexOf(part)?.length ?? 3 * vertices(part);
  const total = (count: (part: Mesh) => number) => parts.reduce((sum, p) => sum + count(p), 0);
  const positions = new Float32Array(3 * total(vertices));
  const triangles = new Uint32Array(total(corners));
  const point = new kit.Vector3();
  let [first, corner] = [0, 0];
  for (const part of parts) {
    const placed = part.matrixWorld.clone().premultiply(pieceFromWorld);
    const [index, count, own] = [indexOf(part), vertices(part), corners(part)];
    const stream = part.geometry.getAttribute("position");
    for (let vertex = 0; vertex < count; ++vertex) {
      // A mesh knows its skin and its morphs.
      const at = index ? part.getVertexPosition(vertex, point) : null;
      (at ?? point.fromBufferAttribute(stream, vertex))
        .applyMatrix4(placed)
        .toArray(positions, 3 * (first + vertex));
    }
    const mirrors = placed.determinant() < 0;
    for (let at = 0; at < own; ++at) {
      triangles[corner++] = first + (index?.[mirrors ? own - 1 - at : at] ?? Math.floor(at / 3));
    }
    first += count;
  }
  return { positions, triangles };
}

/** A piece's full mesh, in a worker that runs exhibits/study/. Ask one thing at a time. */
export class Specimen {
  readonly #worker = new Worker(new URL("study.worker.js", import.meta.url), { type: "module" });
  readonly #ready: Promise<unknown>;
  #fail?: (error: Error) => void;
  #fault?: Error;

  constructor(kit: Kit, exhibit: Exhibit, subject: Study) {
    const address = new URL("study.wasm", import.meta.url).href;
    this.#worker.onerror = () => this.dispose();
    this.#ready = Promise.all([
      download(address, async (code) => WebAssembly.compile(await code.arrayBuffer())),
      exhibit.surface ? null : kit.loadFinestShape(exhibit),
    ]).then(([module, root]) => {
      const soup = soupOf(kit, root, new kit.Matrix4().fromArray(subject.frame).invert());
      return this.#send({ module, subject, ...soup }, [
        soup.positions.buffer,
        soup.triangles.buffer,
      ]);
    });
  }

  /** The turn is made up only when it can be sent. */
  async ask(turn: () => Turn): Promise<Report> {
    await this.#ready;
    return (await this.#send(turn())) as Report;
  }

  dispose(): void {
    this.#worker.terminate();
    this.#fault = new Error("the tools have stopped");
    this.#fail?.(this.#fault);
  }

  #send(message: Equipment | Turn, transfer: ArrayBuffer[] = []): Promise<Report | null> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "report" in data
          ? resolve(data.report)
          : reject("refusal" in data ? new Refusal(data.refusal) : new Error(data.failure));
      if (this.#fault) {
        reject(this.#fault);
      }
      this.#worker.postMessage(message, transfer);
    });
  }
}
