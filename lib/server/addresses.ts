import { networkInterfaces } from 'node:os';

/** Where a server that listens so can be opened: on this machine first, and then from others. */
export function addressesOf(listening: string, port: number): string[] {
  const own = Object.values(networkInterfaces()).flatMap((network = []) =>
    network.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  const names = ['0.0.0.0', '::'].includes(listening)
    ? ['localhost', ...own.map(({ address }) => address)]
    : [listening];
  return names.map(
    (name) =>
      `http://${name === '127.0.0.1' ? 'localhost' : name.replace(/.*:.*/, '[$&]')}:${port}`,
  );
}
