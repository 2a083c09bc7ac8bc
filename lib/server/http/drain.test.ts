import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import { drainerOf } from './drain';

test('a stopping server refuses new connections, and answers once more on a kept one', async () => {
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  const drain = drainerOf(server);
  await once(server, 'listening');
  const target = { host: '127.0.0.1', port: server.address().port };
  const agent = new Agent({ keepAlive: true });
  const ask = async (over) => (await once(get({ ...target, agent: over }), 'response'))[0].resume();
  await Promise.all([ask(agent), once(agent, 'free')]);

  const drained = drain();
  expect(await ask(agent)).toMatchObject({ statusCode: 200, headers: { connection: 'close' } });
  await expect(ask(false)).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  await drained;
});
