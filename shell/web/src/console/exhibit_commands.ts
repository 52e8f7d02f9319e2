import { Vector2 } from "three";

import { CommandError } from "../exhibit";
import { number, type Run, type Session } from "./session";

/** "scene/id" must be in the present scene. */
function idOf({ visit }: Session, name: string): string {
  const slash = name.indexOf("/");
  const scene = slash < 0 ? visit.venue.scene : visit.sceneNamed(name.slice(0, slash));
  if (scene !== visit.venue.scene) {
    throw new CommandError(
      `"${name}" is in another scene; enter it first with \`scene ${scene.id}\``,
    );
  }
  return visit.venue.exhibit(name.slice(slash + 1)).id;
}

export const inspect: Run = async (session, [name = ""]) => {
  const { venue } = session.visit;
  const id = idOf(session, name);
  const live = await venue.whenLive(id);
  session.frames.arrange(); // so that it has had the time of a `wait`
  return { ...venue.exhibit(id).inspect, ...(await live.inspect()) };
};

export const param: Run = async (session, [name = "", slider = "", word = ""]) => {
  const { venue } = session.visit;
  const live = await venue.whenLive(idOf(session, name));
  const isNumber = /^[-+]?\d+(\.\d*)?$/.test(word);
  const value = isNumber ? Number(word) : await (await venue.mathematics()).constant(word);
  session.visit.tookOver.send();
  await live.param(slider, value);
  return undefined;
};

export const measure: Run = async (session, [name = "", x1 = "", y1 = "", x2 = "", y2 = ""]) => {
  const { venue, lens, walker } = session.visit;
  const live = await venue.whenLive(idOf(session, name));
  session.frames.arrange();
  const ray = (x: string, y: string) =>
    lens.rayThrough(
      new Vector2(
        walker.read("number", x, "X", 0, lens.size.x),
        walker.read("number", y, "Y", 0, lens.size.y),
      ),
    );
  const reply = (await live.measure?.([ray(x1, y1), ray(x2, y2)])) ?? "a plot cannot be measured";
  if (typeof reply === "string") {
    throw new CommandError(reply);
  }
  return reply;
};

export const zoom: Run = async (session, [name = "", ...words]) => {
  const { visit } = session;
  const id = idOf(session, name);
  if (words.length % 3 !== 0) {
    throw new CommandError("too few arguments; write zoom ID U V WIDTH");
  }
  const values = words.map((word, at) => number(session, word, ["U", "V"][at] ?? "WIDTH", 100));
  visit.tookOver.send();
  await visit.venue.apply(id, { values: { zoom: values.length > 0 ? values : null } });
  if (values.length > 0 && visit.focus?.id !== id) {
    visit.goTo(id);
  }
  return undefined;
};
