// A client for the two calls of Terraform's plugin protocol that answer "what would you plan?".
// Unlike `terraform plan`, it can ask about any resource type with made-up arguments, one small
// question at a time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import http2 from "node:http2";
import net from "node:net";
import { createInterface } from "node:readline";
import { decode, encode, ExtData } from "@msgpack/msgpack";
import protobuf from "protobufjs";

export const UNKNOWN = new ExtData(0, new Uint8Array(1));
export const isUnknown = (value) => value instanceof ExtData;
export const isKnown = (value) => value !== undefined && !isUnknown(value);

const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5,6",
};
const QUIET = Object.fromEntries(
  ["", "_SDK", "_SDK_PROTO", "_SDK_MUX", "_SDK_FRAMEWORK", "_SDK_HELPER_SCHEMA", "_PROVIDER"].map(
    (part) => [`TF_LOG${part}`, "off"],
  ),
);
const METHODS = {
  5: {
    schema: "GetSchema",
    configure: "Configure",
    validate: "ValidateResourceTypeConfig",
    plan: "PlanResourceChange",
  },
  6: {
    schema: "GetProviderSchema",
    configure: "ConfigureProvider",
    validate: "ValidateResourceConfig",
    plan: "PlanResourceChange",
  },
};
const FRAME_HEADER = 5;
const ERROR = 1;
const START_TIMEOUT_MS = 300_000;
const ANSWER_TIMEOUT_MS = 15_000;

const { root: messages } = protobuf.parse(`syntax = "proto3";
  message Nothing {}
  message Value { bytes msgpack = 1; }
  message Step { string name = 1; }
  message Path { repeated Step steps = 1; }
  message Diagnostic { int32 severity = 1; string summary = 2; string detail = 3; }
  message Diagnostics { repeated Diagnostic diagnostics = 1; }
  message Named { string name = 1; Value config = 2; }
  message Question { string name = 1; Value prior = 2; Value proposed = 3; Value config = 4; }
  message Plan { Value planned = 1; repeated Path replace = 2; repeated Diagnostic diagnostics = 4; bool legacy = 5; }`);

const wrap = (value) => ({ msgpack: encode(value) });
const errorsOf = ({ diagnostics }) =>
  diagnostics
    .filter(({ severity }) => severity === ERROR)
    .map(({ summary, detail }) => `${summary}: ${detail}`);

export class Plugin {
  #running;

  constructor(binary, settings, env) {
    this.binary = binary;
    this.settings = settings;
    this.env = env;
  }

  /** Returns the errors. */
  async validate(type, config) {
    const answer = await this.#ask(
      "validate",
      "Named",
      { name: type, config: wrap(config) },
      "Diagnostics",
    );
    return answer ? errorsOf(answer) : [];
  }

  /** Returns nothing if the provider refuses, crashes or waits for its API. */
  async plan(type, config, prior = null, proposed = config) {
    const question = {
      name: type,
      config: wrap(config),
      prior: wrap(prior),
      proposed: wrap(proposed),
    };
    const answer = await this.#ask("plan", "Question", question, "Plan");
    if (!answer?.planned || errorsOf(answer).length > 0) return undefined;
    return {
      planned: decode(answer.planned.msgpack),
      legacy: answer.legacy,
      replace: answer.replace.map(({ steps }) => steps[0].name),
    };
  }

  stop() {
    this.#running?.session.destroy();
    this.#running?.child.kill("SIGKILL");
    this.#running = undefined;
  }

  /** A provider that crashes or hangs is started again for the next question. */
  async #ask(...call) {
    if (!this.#running) await this.#start();
    try {
      return await this.#call(ANSWER_TIMEOUT_MS, ...call);
    } catch {
      this.stop();
      return undefined;
    }
  }

  async #start() {
    const child = spawn(this.binary, {
      env: { ...HANDSHAKE, ...QUIET, ...this.env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [greeting] = await once(createInterface(child.stdout), "line");
    const [, protocol, , socket] = greeting.split("|");
    const session = http2
      .connect("http://localhost", { createConnection: () => net.connect(socket) })
      .on("error", () => {});
    this.#running = { child, session, protocol };
    // A provider that joins several servers learns here which of them serves each type.
    await this.#call(START_TIMEOUT_MS, "schema", "Nothing", {}, "Nothing");
    const errors = errorsOf(
      await this.#call(
        START_TIMEOUT_MS,
        "configure",
        "Named",
        { name: "1.15.0", config: wrap(this.settings) },
        "Diagnostics",
      ),
    );
    if (errors.length > 0) throw new Error(`${this.binary}: ${errors.join("; ")}`);
  }

  async #call(timeout, method, requestType, request, responseType) {
    const { session, protocol } = this.#running;
    const body = messages.lookupType(requestType).encode(request).finish();
    const header = Buffer.alloc(FRAME_HEADER);
    header.writeUInt32BE(body.length, 1);
    const path = `/tfplugin${protocol}.Provider/${METHODS[protocol][method]}`;
    const stream = session.request({
      ":method": "POST",
      ":path": path,
      "content-type": "application/grpc",
      te: "trailers",
    });
    stream
      .setTimeout(timeout, () => stream.destroy(new Error(`${path} timed out`)))
      .end(Buffer.concat([header, body]));
    const response = Buffer.concat(await stream.toArray());
    if (response.length === 0) throw new Error(`${path} gave no answer`);
    return messages.lookupType(responseType).decode(response.subarray(FRAME_HEADER));
  }
}
