// A game server's side of the crash protocol. docs/integration.md explains each numbered rule.
import { randomUUID } from "node:crypto";
import type { Follower, HeelEvent, PlayerEntry, Request, Send } from "./heel.js";
import type { Save, Saves } from "./saves.js";

export const BACKPACK_SLOTS = 28;

export interface Player {
  account: string;
  x: number;
  y: number;
  save: Save;
  /** Until heel has accepted its login, no event is for this session. */
  loggedIn: boolean;
  /** The entry that heel last got. */
  reported?: string;
}

export class Game {
  readonly players = new Map<string, Player>();
  readonly followers = new Map<number, Follower>();
  /** Rule 1: each boot is a new run, so ticks and request ids can count from the start again. */
  private readonly run = randomUUID();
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
    if (player.loggedIn) this.saves.store(player.account, player.save);
    this.players.delete(player.account);
    this.ask({ account: player.account, type: "logout" });
  }

  /** Rule 2: a click only asks. Nothing leaves or enters the backpack until heel's event says so. */
  ask(request: Request): void {
    this.waiting.push(request);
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
    const bounced = new Map(players.map((player) => [player, player.save.toBounce.length]));

    // Rule 3: `send` repeats this very body until it is answered.
    const reply = await this.send({ run: this.run, tick: ++this.ticks, players: this.changed(players), requests });

    for (const player of players) {
      // Rule 7: after a restart heel knows no positions.
      if (reply.resync) player.reported = undefined;
      if (this.players.get(player.account) !== player) continue; // it has left meanwhile
      const events = reply.events.filter((event) => event.account === player.account);
      const login = requests.find((request) => request.type === "login" && request.account === player.account);
      this.receive(player, events, login?.id, bounced.get(player) ?? 0);
    }
    for (const follower of reply.followers) {
      if (follower.move === "despawn") this.followers.delete(follower.id);
      else this.followers.set(follower.id, follower);
    }
    return reply.events;
  }

  /** Rule 5: a login says how far the save has got, and heel sends the rest again. */
  private dues({ account, save, loggedIn }: Player): Request[] {
    return [
      ...(loggedIn ? [] : [{ account, type: "login", applied: save.applied }]),
      ...save.toBounce.map((seq) => ({ account, type: "bounce", seq })),
    ];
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

  private receive(player: Player, events: HeelEvent[], loginId: string | undefined, bouncesSent: number): void {
    if (loginId !== undefined) {
      const refusal = events.find((event) => event.type === "refused" && event.request === loginId);
      if (refusal?.code === "online_elsewhere") {
        // The other world may save the player again before it lets go. The next tick tries with that save.
        player.save = this.saves.load(player.account);
        return;
      }
      if (refusal) throw new Error(`${player.account} cannot log in: ${refusal.text}`);
      player.loggedIn = true;
    } else if (events.some((event) => event.type === "evicted")) {
      // Rule 8: another world has the account, and its save with it. This copy must not be stored.
      this.players.delete(player.account);
      return;
    }
    player.save.toBounce.splice(0, bouncesSent);

    let unpaid: HeelEvent | undefined;
    for (const event of events) {
      // Rule 4: each event once, in order.
      if (event.seq === undefined || event.seq <= player.save.applied) continue;
      player.save.applied = event.seq;
      if (unpaid && unpaid.request === event.request && unpaid.seq === event.seq - 1) {
        unpaid = event;
      } else if (!this.apply(player, event)) {
        // Rule 6: what does not fit goes back, and what a charge was to pay for is skipped.
        player.save.toBounce.push(event.seq);
        unpaid = event.type === "charge" ? event : undefined;
      }
    }
  }

  /** False if it cannot be done. */
  private apply({ account, save }: Player, { type, item = 0, coins = 0, text }: HeelEvent): boolean {
    if (type === "give_item") {
      if (save.backpack.length >= BACKPACK_SLOTS) return false;
      save.backpack.push(item);
    } else if (type === "take_item" && save.backpack.includes(item)) {
      save.backpack.splice(save.backpack.indexOf(item), 1);
    } else if (type === "charge") {
      if (save.coins < coins) return false;
      save.coins -= coins;
    } else if (text !== undefined) {
      this.tell(account, text);
    }
    return true;
  }
}
