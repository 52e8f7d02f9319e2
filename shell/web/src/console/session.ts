import { CommandError } from "../exhibit";
import type { Headset } from "../headset/headset";
import type { Page } from "../page/page";
import type { Screen } from "../screen/screen";
import type { Address } from "../visit/link";
import type { JsonObject } from "../manifest";
import type { Frames } from "../visit/frames";
import type { Visit } from "../visit/visit";

/** All that a command can reach. */
export interface Session {
  visit: Visit;
  frames: Frames;
  page: Page;
  screen: Screen;
  headset: Headset;
  address: Address;
  /** The console's `room`, where the page is part of a shared visit. */
  room?: (words: string[]) => Reply | Promise<Reply>;
}

type Reply = JsonObject | undefined;
export type Run = (session: Session, words: string[]) => Reply | Promise<Reply>;

export function checkCount(words: string[], usage: string, least: number, most: number): void {
  if (words.length < least || words.length > most) {
    const fault = words.length < least ? "few" : "many";
    throw new CommandError(`too ${fault} arguments; write ${usage.trim()}`);
  }
}

export function number({ visit }: Session, word: string | undefined, name: string, limit: number) {
  return visit.walker.read("number", word ?? "", name, -limit, limit);
}
