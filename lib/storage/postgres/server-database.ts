import pg from 'pg';
import type { Connection, Database, Fields } from './database';

const CONNECTIONS = 8;
const CONNECT_TIMEOUT = 5000;
const RECONNECT_PAUSE = 500;

/** A lost connection fails its next query, which is where it is dealt with. */
const ignore = (): void => undefined;

export function serverDatabase(url: string): Database {
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT, // Or a listener whose line has died would wait for hours to find out.
    keepAlive: true,
    keepAliveInitialDelayMillis: 15_000,
  };
  const pool = new pg.Pool({ ...settings, max: CONNECTIONS, pipeline: true });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const statementNames = new Map<string, string>();
  let listener: pg.Client | undefined;
  let isClosed = false;

  function nameOf(text: string): string {
    const name = statementNames.get(text) ?? `s${statementNames.size}`;
    statementNames.set(text, name);
    return name;
  }

  function connectionOn(client: pg.PoolClient): Connection {
    const { stream } = client.connection;
    function send(query: pg.QueryConfig): Promise<pg.QueryResult<Fields>> {
      // What is sent in one turn goes in one packet. Round trips are most of a transaction's cost.
      if (!stream.writableCorked) {
        stream.cork();
        setImmediate(() => stream.uncork());
      }
      return client.query<Fields>(query);
    }
    return {
      query: async (text, values, isPrepared) =>
        (await send({ text, values, name: isPrepared ? nameOf(text) : undefined })).rows,
      run: async (text) => void (await send({ text })),
    };
  }

  return {
    async withConnection(work) {
      const client = await pool.connect();
      try {
        return await work(connectionOn(client));
      } finally {
        client.release();
      }
    },

    async listen(channel, onPayload, onGap) {
      async function connect(): Promise<void> {
        const client = (listener = new pg.Client(settings));
        client.on('error', ignore).on('notification', ({ payload }) => onPayload(payload ?? ''));
        await client.connect();
        await client.query(`listen ${channel}`);
        client.once('end', reconnect);
      }
      function reconnect(): void {
        setTimeout(() => isClosed || connect().then(onGap, reconnect), RECONNECT_PAUSE).unref();
      }
      await connect();
    },

    async close() {
      isClosed = true;
      await Promise.all([pool.end(), listener?.end()]);
    },
  };
}
