import { NUMBER, STRING } from "../type.ts";
import { error, normalized, number, string, type Value } from "../value.ts";
import { A_STRING, textOf, type FunctionTable } from "./arguments.ts";

const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
const DURATION_PART = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h)/gy;
const SECONDS_IN: Readonly<Record<string, number>> = { h: 3600, m: 60, s: 1, ms: 1e-3, ns: 1e-9 };
const LONGEST_DURATION = 2 ** 63 / 1e9;
const MONTHS =
  "January February March April May June July August September October November December";
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

interface Moment {
  /** The local time, held as if it were UTC. */
  readonly clock: Date;
  readonly fraction: number;
  readonly zone: string;
}

const notTimestamp = (): Value => error("an RFC 3339 timestamp is required");

function parseMoment(value: Value | undefined): Moment | undefined {
  const [, local = "", fraction = "0", zone = ""] = TIMESTAMP.exec(textOf(value)) ?? [];
  const clock = new Date(`${local}Z`);
  if (Number.isNaN(Date.parse(local + zone)) || !clock.toISOString().startsWith(local))
    return undefined;
  return { clock, fraction: Number(fraction), zone: zone.endsWith("00:00") ? "Z" : zone };
}

function parseSeconds(text: string): number | undefined {
  const unsigned = text.replace(/^[+-]/, "");
  const parts = [...unsigned.matchAll(DURATION_PART)];
  if (unsigned !== "0" && (unsigned === "" || parts.map(([part]) => part).join("") !== unsigned))
    return undefined;
  const seconds = parts.reduce(
    (total, [, amount, unit = ""]) => total + Number(amount) * (SECONDS_IN[unit] ?? 1e-6),
    0,
  );
  if (seconds > LONGEST_DURATION) return undefined;
  return text.startsWith("-") ? -seconds : seconds;
}

function dateFields({ clock, zone }: Moment): Map<string, string | undefined> {
  const month = MONTHS.split(" ")[clock.getUTCMonth()];
  const day = DAYS.split(" ")[clock.getUTCDay()];
  const year = clock.toISOString().slice(0, 4);
  const hour = clock.getUTCHours();
  const offset = zone === "Z" ? "+00:00" : zone;
  const numbers = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
  };
  const fields = new Map(
    Object.entries({
      YYYY: year,
      YY: year.slice(2),
      MMMM: month,
      MMM: month?.slice(0, 3),
      EEEE: day,
      EEE: day?.slice(0, 3),
      AA: hour < 12 ? "AM" : "PM",
      aa: hour < 12 ? "am" : "pm",
      Z: zone,
      ZZZ: zone === "Z" ? "UTC" : offset.replace(":", ""),
      ZZZZ: offset.replace(":", ""),
      ZZZZZ: offset,
    }),
  );
  for (const [letter, value] of Object.entries(numbers))
    fields.set(letter, String(value)).set(letter + letter, String(value).padStart(2, "0"));
  return fields;
}

function formatDate([layout, time]: readonly Value[]): Value {
  const moment = parseMoment(time);
  if (!moment) return notTimestamp();
  const fields = dateFields(moment).set("''", "'");
  const parts = Array.from(
    textOf(layout).matchAll(/''|'((?:[^']|'')*)'|([a-zA-Z'])\2*|[^a-zA-Z']+/g),
    ([token, literal, letter]) => {
      return literal?.replaceAll("''", "'") ?? fields.get(token) ?? (letter ? undefined : token);
    },
  );
  return parts.includes(undefined)
    ? error("the date format is not valid")
    : normalized(parts.join(""));
}

function timeAdd([time, duration]: readonly Value[]): Value | undefined {
  const moment = parseMoment(time);
  const seconds = parseSeconds(textOf(duration));
  if (!moment) return notTimestamp();
  if (seconds === undefined) return error("the duration is not valid");
  const later = new Date(
    moment.clock.getTime() + 1000 * Math.floor(Number((moment.fraction + seconds).toFixed(9))),
  ).toISOString();
  return /^\d/.test(later) ? string(later.slice(0, 19) + moment.zone) : undefined;
}

function timeCompare(args: readonly Value[]): Value {
  const [first, second] = args.map(parseMoment);
  if (!first || !second) return notTimestamp();
  const instant = ({ clock, zone }: Moment): number =>
    Date.parse(clock.toISOString().slice(0, 19) + zone);
  return number(Math.sign(instant(first) - instant(second) || first.fraction - second.fraction));
}

export const dateFunctions = (): FunctionTable => ({
  formatdate: { params: [A_STRING, A_STRING], returns: STRING, run: formatDate },
  plantimestamp: { params: [], returns: STRING },
  timeadd: { params: [A_STRING, A_STRING], returns: STRING, run: timeAdd },
  timecmp: { params: [A_STRING, A_STRING], returns: NUMBER, run: timeCompare },
});
