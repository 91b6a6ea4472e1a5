import { closeSync, existsSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A death or a bounce that heel has not acknowledged yet. */
export type Pending = { type: "death" | "bounce"; key: string } & Record<string, unknown>;

/** All of this is saved in one write. */
export interface Save {
  backpack: number[];
  coins: number;
  /** The last of heel's events that this save has seen. */
  applied: number;
  snapshot: string | null;
  pending: Pending[];
}

export class Saves {
  constructor(private readonly folder: string) {}

  load(account: string): Save {
    const path = this.pathOf(account);
    if (!existsSync(path)) return { backpack: [], coins: 2_000_000, applied: 0, snapshot: null, pending: [] };
    return JSON.parse(readFileSync(path, "utf8")) as Save;
  }

  store(account: string, save: Save): void {
    const path = this.pathOf(account);
    const file = openSync(`${path}.new`, "w");
    writeFileSync(file, JSON.stringify(save));
    fsyncSync(file);
    closeSync(file);
    renameSync(`${path}.new`, path);
  }

  private pathOf(account: string): string {
    return join(this.folder, `${encodeURIComponent(account)}.json`);
  }
}
