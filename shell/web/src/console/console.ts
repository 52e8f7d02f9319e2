import type { JsonObject } from "../manifest";
import { commands } from "./commands";
import { checkCount, type Session } from "./session";

/** What a page around the site, or a test, finds as `window.vitrine`. */
export interface Vitrine {
  /** Resolves at the first full picture. */
  ready: Promise<void>;
  /** Runs console commands, and gives the replies of those that have one. It rejects at a failure. */
  run(script: string): Promise<JsonObject[]>;
}

async function runScript(session: Session, script: string): Promise<JsonObject[]> {
  const { visit, frames, address } = session;
  const replies: JsonObject[] = [];
  frames.scripted = true;
  try {
    // Real time stops anywhere within a tick, and no reply may depend on where.
    visit.follow(visit.walker.move({ do: "finish tick" }));
    frames.arrange();
    for (const [word = "", ...words] of visit.walker.splitScript(script)) {
      const [name, { usage, least, most, run }] = visit.walker.find(
        "command",
        word,
        Object.entries(commands),
        ([each]) => each,
      );
      checkCount(words, `${name} ${usage}`, least, most);
      const reply = await run(session, words);
      if (reply) {
        replies.push(reply);
      }
      frames.advance(0);
      frames.arrange();
    }
    return replies;
  } finally {
    frames.scripted = false;
    address.write();
    visit.wake.send();
  }
}

/** Scripts wait for the first picture, and then for one another. */
export function openConsole(session: Promise<Session>): Vitrine {
  let last: Promise<unknown> = session;
  return {
    ready: session.then(() => undefined),
    run(script) {
      const replies = last
        .catch(() => undefined)
        .then(async () => runScript(await session, script));
      last = replies;
      return replies;
    },
  };
}
