import * as v from "valibot";
import * as field from "./fields.ts";
import { OnlineError } from "./online-error.ts";

// A message is a JSON list that begins with its type. docs/protocol.md describes each.

const { whole, finite } = field;
const hash = field.text(64);
const seatList = v.pipe(v.array(whole), v.maxLength(field.MOST_SEATS));
const runs = v.array(v.tupleWithRest([v.pipe(whole, v.minValue(1))], v.string()));

const arrival = v.object({
  token: v.pipe(field.text(128), v.minLength(16)),
  name: field.name,
  profile: field.profile,
  create: v.boolean(),
  autoStart: v.boolean(),
  takeOver: v.boolean(),
  terms: field.terms,
  /** The match that the peer was in, and how many of its settled steps it has. */
  resume: v.tuple([whole, whole]),
});

const seat: v.GenericSchema<field.RoomSeat> = v.object({
  holder: v.picklist(["free", "person", "bot"]),
  name: field.name,
  isMine: v.boolean(),
  isPresent: v.boolean(),
  isReady: v.boolean(),
  isHost: v.boolean(),
});

const roomView = v.object({
  seats: v.array(seat),
  watchers: whole,
  match: whole,
  isPlaying: v.boolean(),
  /** The seat that this peer's person has in that match, or had when it ended. */
  player: v.nullable(whole),
});

const toRoom = {
  // The version is read first and alone, since another version's arrival may have another shape.
  join: v.tuple([v.literal("join"), whole, v.unknown()]),
  ping: v.tuple([v.literal("ping"), finite]),
  name: v.tuple([v.literal("name"), field.name]),
  profile: v.tuple([v.literal("profile"), field.profile]),
  bot: v.tuple([v.literal("bot"), whole, field.name]),
  free: v.tuple([v.literal("free"), whole]),
  ready: v.tuple([v.literal("ready"), whole]),
  begin: v.tuple([v.literal("begin"), whole]),
  leave: v.tuple([v.literal("leave")]),
};

/** Each of these names its match first. */
const toMatch = {
  input: v.tupleWithRest(
    [v.literal("input"), whole, whole, whole],
    field.text(field.LONGEST_INPUT),
  ),
  pick: v.tuple([v.literal("pick"), whole, whole, whole, field.text(field.LONGEST_PICK)]),
  deciders: v.tuple([v.literal("deciders"), whole, whole, seatList, seatList]),
  hash: v.tuple([v.literal("hash"), whole, whole, hash]),
  finish: v.tuple([v.literal("finish"), whole, whole, hash, v.boolean()]),
  more: v.tuple([v.literal("more"), whole]),
  skip: v.tuple([v.literal("skip"), whole, whole]),
  save: v.tuple([v.literal("save"), whole, whole, whole, v.string()]),
  restored: v.tuple([v.literal("restored"), whole, hash]),
  referee: v.tuple([v.literal("referee"), whole, v.unknown()]),
};

const fromRoom = {
  welcome: v.tuple([v.literal("welcome"), field.terms]),
  pong: v.tuple([v.literal("pong"), finite, finite]),
  room: v.tuple([v.literal("room"), roomView]),
  closed: v.tuple([v.literal("closed"), field.text(40), field.plainText(400)]),
};

const fromMatch = {
  start: v.tuple([v.literal("start"), whole, field.seed, finite, v.array(field.wireSeat)]),
  settled: v.tuple([v.literal("settled"), whole, runs]),
  history: v.tuple([v.literal("history"), whole, runs]),
  deadline: v.tuple([v.literal("deadline"), finite]),
  upload: v.tuple([v.literal("upload"), whole]),
  restore: v.tuple([v.literal("restore"), whole, whole, v.string()]),
  agreed: v.tuple([v.literal("agreed")]),
  drawn: v.tuple([v.literal("drawn"), whole, finite, v.unknown()]),
  referee: toMatch.referee,
};

const fromPeer = { ...toRoom, ...toMatch };
const fromRelay = { ...fromRoom, ...fromMatch };

type OneOf<Schemas extends Record<string, v.GenericSchema>> = v.InferOutput<Schemas[keyof Schemas]>;

export type Arrival = v.InferOutput<typeof arrival>;
export type RoomView = v.InferOutput<typeof roomView>;
export type PeerMessage = OneOf<typeof fromPeer>;
export type RelayMessage = OneOf<typeof fromRelay>;
/** What a peer says to a match. */
export type MatchMessage = OneOf<typeof toMatch>;
/** What a match says to a peer. */
export type MatchNews = OneOf<typeof fromMatch>;

/** A number of steps, then each seat's input during them. */
export type Run = [steps: number, ...row: string[]];

/** @throws {@link OnlineError} if it is malformed. */
export function readPeerMessage(text: string): PeerMessage {
  return read(fromPeer, text);
}

/** @throws {@link OnlineError} if it is malformed. */
export function readRelayMessage(text: string): RelayMessage {
  return read(fromRelay, text);
}

/** @throws {@link OnlineError} if it is malformed, or of another version of the protocol. */
export function readArrival(version: number, body: unknown): Arrival {
  if (version === field.PROTOCOL_VERSION) return check(arrival, body, "join");
  const cure =
    version < field.PROTOCOL_VERSION
      ? "This copy of the game is out of date. Reload the page, or update the program."
      : "The relay is out of date, and needs an update.";
  const versions = `The relay speaks protocol ${field.PROTOCOL_VERSION} and this game speaks ${version}.`;
  throw new OnlineError("protocol", `${cure} ${versions}`);
}

export function malformed(problem: string): OnlineError {
  return new OnlineError("malformed", `A message could not be understood: ${problem}.`);
}

function read<Schema extends v.GenericSchema>(
  schemas: Readonly<Record<string, Schema>>,
  text: string,
): v.InferOutput<Schema> {
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch {
    throw malformed("it is not JSON");
  }
  const type: unknown = Array.isArray(message) && message[0];
  if (typeof type !== "string" || !Object.hasOwn(schemas, type)) {
    throw malformed("expected a list that begins with a known type");
  }
  return check(schemas[type] as Schema, message, type);
}

function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  type: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = [type, v.getDotPath(issue)].filter(Boolean).join(".");
  throw malformed(`${place}: expected ${issue.expected ?? issue.type}`);
}
