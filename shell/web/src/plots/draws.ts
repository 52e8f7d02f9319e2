import { Matrix4, Vector3, Vector4 } from "three";

import { touches } from "./messages";

/** A part of a node, as wasm/plots/picture_writer.cpp writes it. */
export interface Draw {
  mesh: number;
  /** 0 for a shape that only pointers meet. */
  material: number;
  matrix: Matrix4;
  tint: Vector4;
  /** About which it turns to the eye. */
  pivot: Vector3 | null;
  highlight: number;
  glows: boolean;
  touch: (typeof touches)[number];
  /** The node that gets its events. */
  target: number;
}

const numbersInDraw = 30;

export function drawsIn(bytes: ArrayBuffer): Draw[] {
  const numbers = new Float64Array(bytes);
  return Array.from({ length: numbers.length / numbersInDraw }, (_, index) => {
    const first = index * numbersInDraw;
    const at = (place: number) => numbers[first + place] ?? 0;
    return {
      mesh: at(0),
      material: at(1),
      matrix: new Matrix4().fromArray(numbers, first + 2),
      tint: new Vector4().fromArray(numbers, first + 18),
      pivot: at(25) ? new Vector3().fromArray(numbers, first + 22) : null,
      highlight: at(26),
      glows: at(27) > 0,
      touch: touches[at(28)] ?? "none",
      target: at(29),
    };
  });
}

/** From a space that has the pivot at its origin and the eye at z = 1. */
function facing(pivot: Vector3, eye: Vector3): Matrix4 {
  return new Matrix4()
    .lookAt(eye, pivot, new Vector3(0, 1, 0))
    .scale(new Vector3(1, 1, eye.distanceTo(pivot)))
    .setPosition(pivot);
}

/** Where a draw that was placed for one eye belongs for another. The worker is always behind. */
export function matrixFor({ matrix, pivot }: Draw, then: Vector3, now: Vector3): Matrix4 {
  return pivot && !then.equals(now)
    ? facing(pivot, now).multiply(facing(pivot, then).invert()).multiply(matrix)
    : matrix;
}
