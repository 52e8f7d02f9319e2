// The console's `room`, with the meanings and replies of docs/console.md.
import { checkCount, number, type Session } from "../console/session";
import type { JsonObject } from "../manifest";
import type { VisitorsSheet } from "./panel/visitors_sheet";
import { ask, saveAnswers } from "./polling";
import type { Room } from "./room";

/** What follows it, the least and the most words of that, and what it does. */
type Verb = [usage: string, least: number, most: number, run: (words: string[]) => unknown];

/** Each waits for the host's word, so that the next command finds it done. */
function verbsOf(session: Session, room: Room, sheet: VisitorsSheet): Record<string, Verb> {
  const { visit, page } = session;
  const { walker } = visit;
  const isOn = (word = "") => walker.find("choice", word, ["on", "off"], String) === "on";
  const { present, question } = room.status;

  const answer = (words: string[]) => {
    const along = (axis: number) => number(session, words[axis], "XYZ".charAt(axis), 10_000);
    room.order(
      words.length === 1
        ? { room: "choose", choice: walker.read("count", words[0] ?? "", "N", 1, 2 ** 31 - 1) }
        : { room: "point", point: [along(0), along(1), along(2)] },
    );
  };
  const showAnswers = async ([file]: string[]) => {
    if (question) {
      await room.confirm({ room: "show" }, ({ results }) => results !== null);
    }
    if (file !== undefined) {
      saveAnswers(room, file);
    }
    return room.client.answers();
  };
  const askAndWait = ([text = "", ...choices]: string[]) => {
    ask(visit, room, text, choices);
    return room.until((now) => now.question?.number !== question?.number);
  };
  const remove = ([name = ""]: string[]) =>
    room.confirm({ room: "remove", name }, (now) => now.present !== present);
  const lock = (on: boolean) => room.confirm({ room: "lock", on }, ({ locked }) => locked === on);
  return {
    gather: ["", 0, 0, () => room.confirm({ room: "gather" }, ({ gathered }) => gathered)],
    free: ["", 0, 0, () => room.confirm({ room: "free" }, ({ gathered }) => !gathered)],
    follow: ["on|off", 1, 1, ([word]) => room.order({ room: "follow", on: isOn(word) })],
    ask: ['"TEXT" [CHOICE...]', 1, Infinity, askAndWait],
    answer: ["N", 1, 3, answer],
    answers: ["[FILE.csv]", 0, 1, showAnswers],
    end: ["", 0, 0, () => room.confirm({ room: "end" }, (now) => now.question === null)],
    remove: ["NAME", 1, 1, remove],
    lock: ["on|off", 1, 1, ([word]) => lock(isOn(word))],
    invite: ["on|off", 1, 1, ([word]) => (isOn(word) ? sheet.invite() : page.sheet.close())],
    leave: ["", 0, 0, () => room.order({ room: "leave" })],
  };
}

export async function runRoom(
  session: Session,
  room: Room,
  sheet: VisitorsSheet,
  [word, ...words]: string[],
): Promise<JsonObject | undefined> {
  const { client } = room;
  if (word === undefined) {
    const status: JsonObject = client.status();
    return { ...status, ...(room.status.presenter && { visitors: client.roster() }) };
  }
  const verbs = Object.entries(verbsOf(session, room, sheet));
  const [name, [usage, least, most, run]] = session.visit.walker.find(
    "room command",
    word,
    verbs,
    ([each]) => each,
  );
  checkCount(words, `room ${name} ${usage}`, least, most);
  return (await run(words)) as JsonObject | undefined;
}
