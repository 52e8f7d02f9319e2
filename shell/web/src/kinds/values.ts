import { CommandError } from "../exhibit";
import type { Json } from "../manifest";

export function numberIn(key: string, value: Json | undefined, least: number, greatest: number) {
  if (typeof value !== "number" || !(value >= least && value <= greatest)) {
    throw new CommandError(`${key} must be a number from ${least} to ${greatest}`);
  }
  return value;
}

export function countIn(key: string, value: Json, least: number, greatest: number): number {
  if (!Number.isInteger(value)) {
    throw new CommandError(`${key} must be a whole number from ${least} to ${greatest}`);
  }
  return numberIn(key, value, least, greatest);
}

export function listOf(key: string, value: Json, length: number): readonly Json[] {
  if (!Array.isArray(value) || value.length !== length) {
    throw new CommandError(`${key} must be a list of ${length} numbers`);
  }
  return value as readonly Json[];
}
