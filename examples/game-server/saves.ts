import { closeSync, existsSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** `applied` and `toBounce` must be saved with the backpack and the coins: all of them or none. */
export interface Save {
  backpack: number[];
  coins: number;
  /** The last of heel's events that this save has seen. */
  applied: number;
  /** Events that could not be applied, until heel has been told. */
  toBounce: number[];
}

export class Saves {
  constructor(private readonly folder: string) {}

  load(account: string): Save {
    const path = this.pathOf(account);
    if (!existsSync(path)) return { backpack: [], coins: 2_000_000, applied: 0, toBounce: [] };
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
