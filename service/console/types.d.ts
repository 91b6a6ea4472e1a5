// What the console reads from the service. /openapi.json describes each in full.

type Point = [number, number];
type Scope = "read" | "staff" | "game" | "admin";
type Action = "grant" | "restore" | "revoke" | "erase" | "rollback" | "cancel";

interface Sample { second: number; slowest_tick_ms: number | null; queue_depth: number }
interface Status {
  state: "waiting" | "running" | "silent" | "failing" | "database_down" | "rewound";
  silent_seconds: number;
  rewinds: number;
  caller: { name: string | null; scope: Scope };
  followers: number;
  queue_depth: number;
  waiting_for_login: number;
  overruns: number;
  samples: Sample[];
}
interface World { world: string; rules: string; tick: number | null; online: number; clock: boolean; prices?: { reclaim: number } }
interface Kinds { pets: { pet: string; name: string; item: number | null }[]; can_restore: boolean }

interface Named { account: string; display_name: string | null }
interface Match extends Named { online_in: string | null }
interface Pet { pet: string; name: string; text: string; pet_id: number; form: string | null; can_restore: boolean }
interface Summary extends Match { pets: Pet[] }
interface Owner { account: string; at: Point; plane: number; instance: string | number | null; follower?: { pet: string; at: Point } }

interface HeelEvent { type: string; account?: string; pet?: string; item?: number; [field: string]: unknown }
interface HistoryEntry {
  cursor: number;
  event: HeelEvent;
  previous: HeelEvent | null;
  at: string;
  world: string;
  cause: string;
  delivery: string | null;
  queued_by: string | null;
  display_name: string | null;
}
interface Page<Entry> { entries: Entry[]; older: number | null }
interface HistoryPage extends Page<HistoryEntry> { newest: number }
interface Row extends Named { row: number; at: string; action: Action; pet: string | null; by: string | null; reason: string | null }
interface WaitingRow extends Row { due_in: string | null }
interface StaffLogEntry extends Row { cancels: number | null; state: "waiting" | "applied" | "refused" | "cancelled"; text: string | null }
interface SourceAudit { source: string; rolls: number; expected: number; observed: number; verdict: string; rolls_needed: number | null }

/** What the views share. It is read again for each refresh. */
interface Context { world: World; status: Status; kinds: Kinds }
/** A view keeps its own state, so an answer that comes late cannot reach another. */
type View = (context: Context) => Promise<Child[]>;
type Child = Node | string | false | null | undefined;
