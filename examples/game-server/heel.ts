// The wire: the shapes of POST /v1/tick, and the one rule for sending it.
import { setTimeout as sleep } from "node:timers/promises";

export interface PlayerEntry {
  account: string;
  x: number;
  y: number;
  plane: number;
  free_slots: number;
  coins: number;
  applied: number;
}

export type Request = { type: string; account?: string } & Record<string, unknown>;

export interface Tick {
  run: string;
  tick: number;
  after: number | null;
  players: PlayerEntry[];
  requests: (Request & { id: string })[];
}

export interface HeelEvent {
  type: string;
  seq?: number;
  account?: string;
  request?: string;
  durable?: true;
  rests_on?: number;
  replayed?: true;
  key?: string;
  item?: number;
  coins?: number;
  code?: string;
  text?: string;
}

export interface Follower {
  id: number;
  account: string;
  npc: number;
  x: number;
  y: number;
  move: "spawn" | "step" | "replace" | "transform" | "despawn";
}

export interface Reply {
  events: HeelEvent[];
  followers: Follower[];
  snapshots?: Record<string, string>;
  resync?: true;
}

export type Send = (tick: Tick) => Promise<Reply | "rewound">;

/** After a time-out, a 500 or a 503 the tick may or may not have happened, so the same body goes again until heel answers. */
export function connect(url: string, token?: string): Send {
  const headers = { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) };
  return async (tick) => {
    const body = JSON.stringify(tick);
    for (const giveUpAt = Date.now() + 60_000; Date.now() < giveUpAt; await sleep(100)) {
      let status: number, text: string;
      try {
        const response = await fetch(`${url}/v1/tick`, { method: "POST", headers, body, signal: AbortSignal.timeout(10_000) });
        [status, text] = [response.status, await response.text()];
      } catch {
        continue;
      }
      if (status === 200) return JSON.parse(text) as Reply;
      if (status === 409 && (JSON.parse(text) as { code: string }).code === "rewound") return "rewound";
      if (status !== 500 && status !== 503) throw new Error(`heel refused tick ${tick.tick}: ${text}`);
    }
    // Stopping is safe: the next boot is a new run, and each login asks for what its save lacks.
    throw new Error(`heel at ${url} has not answered for a minute`);
  };
}
