import * as v from "valibot";
import * as field from "./fields.ts";
import { OnlineError } from "./online-error.ts";

// A message is a JSON list that begins with its type. docs/online.md describes each.

const { whole, finite } = field;
const input = field.text(field.LONGEST_INPUT);
const runs = v.array(v.tupleWithRest([v.pipe(whole, v.minValue(1))], input));

const arrival = v.object({
  token: v.pipe(field.text(128), v.minLength(16)),
  name: field.name,
  create: v.boolean(),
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
});

const fromPeer = {
  // The version is read first and alone, since another version's arrival may have another shape.
  join: v.tuple([v.literal("join"), whole, v.unknown()]),
  ping: v.tuple([v.literal("ping"), finite]),
  name: v.tuple([v.literal("name"), field.name]),
  bot: v.tuple([v.literal("bot"), whole, v.nullable(field.name)]),
  ready: v.tuple([v.literal("ready")]),
  more: v.tuple([v.literal("more")]),
  input: v.tupleWithRest([v.literal("input"), whole, whole, whole], input),
  hash: v.tuple([v.literal("hash"), whole, whole, field.text(64)]),
  finish: v.tuple([v.literal("finish"), whole, whole, field.text(64)]),
  leave: v.tuple([v.literal("leave")]),
};

const fromRelay = {
  welcome: v.tuple([v.literal("welcome"), field.terms]),
  pong: v.tuple([v.literal("pong"), finite, finite]),
  seats: v.tuple([v.literal("seats"), v.array(seat), whole]),
  start: v.tuple([v.literal("start"), whole, field.seed, finite]),
  settled: v.tuple([v.literal("settled"), whole, runs]),
  history: v.tuple([v.literal("history"), whole, runs]),
  agreed: v.tuple([v.literal("agreed")]),
  closed: v.tuple([v.literal("closed"), field.text(40), field.plainText(400)]),
};

export type Arrival = v.InferOutput<typeof arrival>;
export type PeerMessage = v.InferOutput<(typeof fromPeer)[keyof typeof fromPeer]>;
export type RelayMessage = v.InferOutput<(typeof fromRelay)[keyof typeof fromRelay]>;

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
  throw new OnlineError(
    "protocol",
    `The relay speaks protocol ${field.PROTOCOL_VERSION} and this game speaks ${version}. Update the older one.`,
  );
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
