import { CommandError } from "../exhibit";
import type { JsonObject } from "../manifest";
import { plainText } from "../rich_text";
import type { Visit } from "../visit/visit";

const verbs = ["start", "next", "back", "go", "pause", "resume", "stop"] as const;

function describeTours({ manifest, guide, narrator }: Visit): JsonObject {
  const tours = manifest.tours.map(({ id, title, steps }) => ({ id, title, steps: steps.length }));
  const { tour, step } = guide;
  return {
    tours,
    tour: tour?.id ?? null,
    ...(step && {
      step: guide.index + 1,
      title: step.title,
      text: plainText(step.html),
      subtitle: narrator.subtitle,
      paused: guide.lead !== "leading",
    }),
  };
}

export function runTour(visit: Visit, [word, more]: string[]): JsonObject | undefined {
  if (word === undefined) {
    return describeTours(visit);
  }
  const { guide, walker } = visit;
  const verb = walker.find("tour command", word, verbs, String);
  if (verb === "start") {
    guide.start(more);
  } else if (verb === "go") {
    guide.go(walker.read("count", more ?? "", "N", 1, 2 ** 31 - 1) - 1);
  } else if (more === undefined) {
    guide[verb]();
  } else {
    throw new CommandError(`too many arguments; write tour ${verb}`);
  }
  return undefined;
}
