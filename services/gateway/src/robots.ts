import type { App, Kit } from '@ludoteca/service-kit';

/** Keeps the club out of search engines unless its admin wants it there. No request waits for Redis to learn which. */
export async function addRobotsHeader(app: App, { switches, broadcasts, life }: Kit): Promise<void> {
  let mayIndex = false;
  async function read(): Promise<void> {
    mayIndex = (await switches.get()).indexing;
  }
  const readSoon = (): void => life.detach('read the switches', read());
  await switches.onChange(readSoon);
  broadcasts.onReconnect(readSoon);
  readSoon();
  app.addHook('onRequest', (_request, reply, done) => {
    if (!mayIndex) reply.header('x-robots-tag', 'noindex');
    done();
  });
}
