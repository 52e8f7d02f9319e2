// The console's commands that a site takes, with the meanings and replies of docs/console.md.
import { Vector2 } from "three";

import { CommandError } from "../exhibit";
import type { Vec2 } from "../manifest";
import { tickSeconds } from "../visit/frames";
import type { Visit } from "../visit/visit";
import { modeNames } from "../walker";
import { inspect, measure, param, zoom } from "./exhibit_commands";
import { state, status, tidy } from "./replies";
import { number, type Run, type Session } from "./session";
import { runTour } from "./tour_command";

const mostTicks = 216_000;

function spot(session: Session, [x, z]: string[]): Vec2 {
  return [number(session, x, "X", 10_000), number(session, z, "Z", 10_000)];
}

const pose: Run = (session, words) => {
  const [, , yaw, pitch = "0"] = words;
  session.visit.move({
    do: "place",
    spot: spot(session, words),
    yaw: number(session, yaw, "YAW", 36_000),
    pitch: number(session, pitch, "PITCH", 90),
  });
  session.visit.lens.jump();
  return undefined;
};

const glide: Run = (session, words) => {
  const yaw = words[2] === undefined ? undefined : number(session, words[2], "YAW", 36_000);
  session.visit.move({ do: "glide to spot", spot: spot(session, words), yaw });
  return undefined;
};

const click: Run = async ({ visit, screen, headset, frames }, [x, y]) => {
  if (x !== undefined && y === undefined) {
    throw new CommandError("a pixel needs both X and Y; write click X Y");
  }
  await Promise.all([visit.world.firstPicture(), visit.venue.ready]);
  frames.arrange();
  const { walker, lens } = visit;
  if (x !== undefined && y !== undefined) {
    const across = walker.read("number", x, "X", 0, lens.size.x);
    screen.pointers.click(new Vector2(across, walker.read("number", y, "Y", 0, lens.size.y)));
  } else if (headset.state) {
    headset.click();
  } else {
    screen.pointers.click();
  }
  return undefined;
};

/** In real time, but in whole ticks, so that a slow machine ends in the same place. */
const wait: Run = async ({ visit, frames }, [word = ""]) => {
  const ticks = visit.walker.read("count", word, "TICKS", 0, mostTicks);
  const start = performance.now();
  for (let done = 0; done < ticks;) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * tickSeconds));
    const due = Math.min(ticks, (performance.now() - start) / 1000 / tickSeconds);
    for (; done < due; done++) {
      frames.advance(tickSeconds);
    }
    visit.wake.send();
  }
  return undefined;
};

const sim: Run = (session, [verb = "", ...words]) => {
  const { visit, frames } = session;
  visit.walker.find("simulation", verb, ["replay"], String);
  const { view, ticks, speed, grounded, landingSpeed, hash } = visit.walker.replay(words.join(" "));
  visit.follow(view);
  visit.redraw.send();
  frames.catchUp(ticks * tickSeconds);
  frames.arrange();
  return {
    ...status(session),
    speed: tidy(speed),
    grounded,
    landing_speed: tidy(landingSpeed),
    hash,
  };
};

const mode: Run = async ({ visit, headset }, [word = ""]) => {
  await headset.switchMode(visit.walker.find("mode", word, modeNames, String));
  return undefined;
};

const language: Run = async ({ visit }, [tag]) => {
  if (tag === undefined) {
    return {
      language: visit.language.tag,
      languages: visit.site.languages.map((each) => each.tag),
    };
  }
  await visit.switchLanguage(tag);
  return undefined;
};

/** Counts what the GPU holds once all that the view wants has come. */
const stats: Run = async ({ visit, frames }) => {
  frames.arrange();
  await Promise.all([visit.world.settled(), visit.venue.ready]);
  frames.arrange(); // which wakes the plots that have just come
  await Promise.all([...visit.venue.live.values()].map((live) => live.settled()));
  await frames.drawn();
  const { textureBytes, clusterBytes, clusterPrimitives } = visit.world.stats();
  return {
    texture_bytes: textureBytes,
    cluster_bytes: clusterBytes,
    cluster_primitives: clusterPrimitives,
  };
};

const room: Run = (session, words) => {
  if (!session.room) {
    throw new CommandError("this is not a shared visit; open the link of `vitrine --host`");
  }
  return session.room(words);
};

function doing(act: (visit: Visit, word: string) => void): Run {
  return ({ visit }, [word = ""]) => {
    act(visit, word);
    return undefined;
  };
}

function command(usage: string, least: number, most: number, run: Run) {
  return { usage, least, most, run };
}

export const commands = {
  status: command("", 0, 0, status),
  pose: command("X Z YAW [PITCH]", 3, 4, pose),
  goto: command(
    "ID",
    1,
    1,
    doing((visit, id) => visit.goTo(id)),
  ),
  next: command(
    "",
    0,
    0,
    doing((visit) => visit.goToNeighbour(1)),
  ),
  glide: command("X Z [YAW]", 2, 3, glide),
  click: command("[X Y]", 0, 2, click),
  wait: command("TICKS", 1, 1, wait),
  sim: command('replay "W+A 60; S 30"', 2, 3, sim),
  scene: command(
    "ID",
    1,
    1,
    doing((visit, id) => visit.enter(id)),
  ),
  mode: command("NAME", 1, 1, mode),
  tour: command("[start [ID]|go N|...]", 0, 2, ({ visit }, words) => runTour(visit, words)),
  language: command("[TAG]", 0, 1, language),
  inspect: command("ID", 1, 1, inspect),
  param: command("ID NAME VALUE", 3, 3, param),
  eval: command('"FORMULA" [x=1 ...]', 1, 100, async ({ visit }, words) =>
    (await visit.venue.mathematics()).evaluate(words),
  ),
  zoom: command("ID [U V WIDTH]", 1, 4, zoom),
  measure: command("ID X1 Y1 X2 Y2", 5, 5, measure),
  state: command("", 0, 0, state),
  room: command("[gather|free|follow on|ask ...]", 0, 100, room),
  stats: command("", 0, 0, stats),
  bar: command("", 0, 0, ({ headset }) => ({ controls: headset.controls() })),
};
