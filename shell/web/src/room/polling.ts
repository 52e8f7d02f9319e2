// A question, from its asking to the file of its answers.
import type { Ray } from "three";

import { element } from "../dom";
import { CommandError } from "../exhibit";
import type { Target } from "../visit/router";
import type { Visit } from "../visit/visit";
import { beamAlong } from "./presence";
import type { Room } from "./room";

export function ask(visit: Visit, room: Room, text: string, choices: string[]): void {
  if (choices.length === 0 && !visit.focus && room.status.presenter) {
    throw new CommandError(visit.prompt("Go to a piece first, or give some choices."));
  }
  room.order({ room: "ask", text, choices, exhibit: visit.focus?.id ?? "" });
}

/** The exhibit of this scene on which the visitor is asked to point. */
export function exhibitToPointAt(visit: Visit, { status }: Room): string | null {
  const { question, leading } = status;
  const points = question?.choices.length === 0 && question.scene === visit.venue.scene.id;
  return points && !leading ? question.exhibit : null;
}

/** Returns false if the ray misses the exhibit. */
export function answerAlong(visit: Visit, room: Room, ray: Ray): boolean {
  const beam = beamAlong(visit, ray);
  const hits = beam?.exhibit === exhibitToPointAt(visit, room);
  if (hits) {
    room.attempt({ room: "point", point: beam.to });
  }
  return hits;
}

/** A click on that exhibit is an answer. A drag turns the view, and works none of its controls. */
export function answeringTarget(visit: Visit, room: Room, target: Target): Target | null {
  const { exhibit, distance } = target;
  if (exhibit === null || exhibit !== exhibitToPointAt(visit, room)) {
    return null;
  }
  return {
    name: `${exhibit}/answer`,
    exhibit,
    distance,
    receive(action, { ray }) {
      if (action === "click" && !answerAlong(visit, room, ray)) {
        visit.problem.send(visit.prompt("That is not on the piece."));
      }
    },
  };
}

/** As a download. */
export function saveAnswers({ client }: Room, name: string): void {
  const href = URL.createObjectURL(new Blob([client.answersAsCsv()], { type: "text/csv" }));
  element("a", { href, download: name }).click();
  const millisecondsToSave = 60_000;
  setTimeout(() => URL.revokeObjectURL(href), millisecondsToSave);
}
