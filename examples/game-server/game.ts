// A game server's side of the protocol. docs/guides/other-languages.md explains each numbered rule.
import { randomUUID } from "node:crypto";
import type { Follower, HeelEvent, PlayerEntry, Request, Send } from "./heel.js";
import type { Save, Saves } from "./saves.js";

export const BACKPACK_SLOTS = 28;

export interface Player {
  account: string;
  x: number;
  y: number;
  save: Save;
  /** Until heel has said `logged_in`, no event is for this session. */
  loggedIn: boolean;
  /** The entry that heel last got. */
  reported?: string;
}

export class Game {
  readonly players = new Map<string, Player>();
  readonly followers = new Map<number, Follower>();
  /** Rule 1: each boot is a new run, so ticks and request ids can count from the start again. */
  private run = randomUUID();
  private ticks = 0;
  private requestsSent = 0;
  private waiting: Request[] = [];

  constructor(
    private readonly send: Send,
    private readonly saves: Saves,
    private readonly tell: (account: string, text: string) => void = () => {},
  ) {}

  logIn(account: string, x: number, y: number): Player {
    const player = this.players.get(account) ?? { account, x, y, save: this.saves.load(account), loggedIn: false };
    this.players.set(account, player);
    return player;
  }

  logOut(player: Player): void {
    this.saves.store(player.account, player.save);
    this.players.delete(player.account);
    this.ask({ account: player.account, type: "logout" });
  }

  /** Rule 3: a click only asks. No pet enters the backpack until heel's event says so. */
  ask(request: Request): void {
    this.waiting.push(request);
  }

  /** Rule 4: a death happens at once, even while heel is down, and stays in the save until heel has it. */
  die({ save }: Player): void {
    save.pending.push({ type: "death", key: randomUUID(), lost_items: save.backpack.splice(0) });
  }

  /** Await each tick before the next. Players may act meanwhile. */
  async tick(): Promise<HeelEvent[]> {
    const players = [...this.players.values()];
    const asked = this.waiting.splice(0);
    const logouts = asked.filter((request) => request.type === "logout" && this.players.has(request.account ?? ""));
    const requests = [
      ...logouts, // of an earlier session, so before this one's login
      ...players.flatMap((player) => this.dues(player)),
      ...asked.filter((request) => !logouts.includes(request)),
    ].map((request) => ({ ...request, id: String(++this.requestsSent) }));
    
    // Rule 1: `send` repeats this very body until it is answered.
    const after = this.ticks > 0 ? this.ticks : null;
    const reply = await this.send({ run: this.run, tick: ++this.ticks, after, players: this.changed(players), requests });
    if (reply === "rewound") {
      this.startNewRun(asked);
      return this.tick();
    }

    for (const player of players) {
      // Rule 5: after a restart heel knows no positions.
      if (reply.resync) player.reported = undefined;
      if (this.players.get(player.account) !== player) continue; // it has left meanwhile
      const events = reply.events.filter((event) => event.account === player.account);
      this.receive(player, events, reply.snapshots?.[player.account]);
    }
    for (const follower of reply.followers) {
      if (follower.move === "despawn") this.followers.delete(follower.id);
      else this.followers.set(follower.id, follower);
    }
    return reply.events;
  }

  /** Rule 1: heel's database has gone back. Each login will restore what that save has seen. */
  private startNewRun(unanswered: Request[]): void {
    this.run = randomUUID();
    this.ticks = 0;
    this.waiting.unshift(...unanswered.filter((request) => request.type !== "logout"));
    this.followers.clear();
    for (const player of this.players.values()) player.loggedIn = false;
  }

  /** Rule 2: a login says what the save has. */
  private dues({ account, save: { applied, snapshot, pending, backpack }, loggedIn }: Player): Request[] {
    return loggedIn
      ? pending.map((request) => ({ ...request, account }))
      : [{ account, type: "login", applied, snapshot, pending: [...pending], held: [...backpack] }];
  }

  private changed(players: Player[]): PlayerEntry[] {
    return players.flatMap((player) => {
      const { account, x, y, save } = player;
      const free_slots = BACKPACK_SLOTS - save.backpack.length;
      const entry = { account, x, y, plane: 0, free_slots, coins: save.coins, applied: save.applied };
      const before = player.loggedIn ? player.reported : undefined;
      player.reported = JSON.stringify(entry);
      return player.reported === before ? [] : [entry];
    });
  }

  private receive(player: Player, events: HeelEvent[], snapshot: string | undefined): void {
    const has = (type: string): boolean => events.some((event) => event.type === type);
    // Rule 5: another world has the account.
    if (player.loggedIn && has("evicted")) this.players.delete(player.account);
    // Rule 2: a login that was refused is sent again in the next tick.
    player.loggedIn = has("logged_in") || (player.loggedIn && !has("evicted"));
    if (!player.loggedIn) return;

    const { save } = player;
    const bounced = new Set<number | undefined>();
    for (const event of events) {
      // Rule 3: each event once, in order.
      if (event.seq === undefined || event.seq <= save.applied) continue;
      save.applied = event.seq;
      if (!bounced.has(event.rests_on) && !this.apply(player, event)) {
        // Rule 4: what does not fit goes back, and what a charge was to pay for is skipped.
        bounced.add(event.seq);
        save.pending.push({ type: "bounce", key: randomUUID(), seq: event.seq });
      }
    }
    save.snapshot = snapshot ?? save.snapshot;
  }

  /** False if it cannot be done. */
  private apply({ account, save }: Player, { type, item = 0, coins = 0, key, text }: HeelEvent): boolean {
    if (type === "give_item") {
      if (save.backpack.length >= BACKPACK_SLOTS) return false;
      save.backpack.push(item);
    } else if (type === "take_item" && save.backpack.includes(item)) {
      save.backpack.splice(save.backpack.indexOf(item), 1);
    } else if (type === "charge") {
      if (save.coins < coins) return false;
      save.coins -= coins;
    } else if (type === "acknowledged") {
      save.pending = save.pending.filter((request) => request.key !== key);
    } else if (text !== undefined) {
      this.tell(account, text);
    }
    return true;
  }
}
