export type Fields = Record<string, unknown>;

/** One connection, for as long as a transaction has it. Statements run in the order they are given. */
export interface Connection {
  /** `isPrepared` is for a statement whose best plan does not depend on its values. */
  query(text: string, values: unknown[], isPrepared: boolean): Promise<Fields[]>;
  /** Several statements without values. */
  run(script: string): Promise<void>;
}

/** A PostgreSQL server, or the embedded one. */
export interface Database {
  /** Lends a connection. `work` must have ended its transaction before it returns or throws. */
  withConnection<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** `onGap` is called when notifications may have been missed. */
  listen(channel: string, onPayload: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}
