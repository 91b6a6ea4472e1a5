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
  /** Rules 5 and 6: the save has parted from heel's books, so no reply is applied before the next login's. */
  isDiscarding: boolean;
  /** The game has changed the player's items by itself. */
  hasNewItems: boolean;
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
    const player = this.players.get(account)
      ?? { account, x, y, save: this.saves.load(account), loggedIn: false, isDiscarding: false, hasNewItems: false };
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

  /** Rule 6: a death happens at once, even while heel is down, and is told by a login. */
  die(player: Player): void {
    const { save } = player;
    save.pending.push({ type: "death", key: randomUUID(), lost_items: save.backpack.splice(0), items_removed: true });
    player.isDiscarding = true;
  }

  /** Rule 7: a pet item is an ordinary item. heel hears of the trade by a login, and both players are saved. */
  trade(giver: Player, taker: Player, slot: number): void {
    taker.save.backpack.push(...giver.save.backpack.splice(slot, 1));
    for (const player of [giver, taker]) {
      player.hasNewItems = true;
      this.saves.store(player.account, player.save);
    }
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
      // Rule 8: after a restart heel knows no positions.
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
  private dues(player: Player): Request[] {
    const { account, save: { applied, snapshot, pending, backpack } } = player;
    if (player.loggedIn && !player.isDiscarding && !player.hasNewItems) return pending.map((request) => ({ ...request, account }));
    player.loggedIn = player.isDiscarding = player.hasNewItems = false;
    return [{ account, type: "login", applied, snapshot, pending: [...pending], held: [...backpack] }];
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
    // Rule 8: another world has the account.
    if (player.loggedIn && has("evicted")) this.players.delete(player.account);
    // Rule 2: a login that was refused is sent again in the next tick.
    player.loggedIn = has("logged_in") || (player.loggedIn && !has("evicted"));
    if (!player.loggedIn || player.isDiscarding) return;

    // Rule 3: each event once, in order.
    const fresh = events.filter(({ seq }) => seq !== undefined && seq > player.save.applied);
    const { save, isPaid } = applied(player.save, fresh);
    // Rule 5: a reply is applied whole or not at all, unless it is a replay.
    if (!isPaid && !fresh.some((event) => event.replayed)) {
      player.isDiscarding = true;
      return;
    }
    Object.assign(player.save, save, { snapshot: snapshot ?? save.snapshot });
    for (const { text } of fresh) if (text !== undefined) this.tell(player.account, text);
  }
}

/** Returns the save as it would be after these events, and whether it had every item and coin that they take. */
function applied(before: Save, events: HeelEvent[]): { save: Save; isPaid: boolean } {
  const save = structuredClone(before);
  const bounced: HeelEvent[] = [];
  let isPaid = true;
  for (const event of events) {
    const { type, seq = 0, item = 0, coins = 0 } = event;
    save.applied = seq;
    if (bounced.some((charge) => charge.seq === event.rests_on)) continue;
    if (type === "give_item") {
      if (save.backpack.length < BACKPACK_SLOTS) save.backpack.push(item);
      else bounced.push(event);
    } else if (type === "take_item") {
      // Rule 4: a gift that did not fit, and that the same reply takes, does not bounce.
      const gift = bounced.findIndex((earlier) => earlier.item === item);
      if (gift >= 0) bounced.splice(gift, 1);
      else if (save.backpack.includes(item)) save.backpack.splice(save.backpack.indexOf(item), 1);
      else isPaid = false;
    } else if (type === "charge") {
      isPaid &&= save.coins >= coins;
      if (save.coins >= coins) save.coins -= coins;
      else bounced.push(event);
    } else if (type === "acknowledged") {
      save.pending = save.pending.filter(({ key }) => key !== event.key);
    }
  }
  // Rule 4: what does not fit goes back.
  save.pending.push(...bounced.map(({ seq }) => ({ type: "bounce" as const, key: randomUUID(), seq })));
  return { save, isPaid };
}
