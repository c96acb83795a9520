import { decodeFrame, encodeInput, loadWorld, OnlineSession, type ReadPack, type RealtimeGame } from '@ludoteca/engine';
import type { SnapshotMessage } from '@ludoteca/protocol';
import type { MatchConnection } from '../match-connection';

/**
 * Plays or watches a real-time match through its connection, for as long as that stays open. The server counts a player
 * as ready to begin from the moment this resolves.
 */
export async function openSession<State = unknown, Assets = unknown>(
  connection: MatchConnection,
  game: RealtimeGame,
  readPack?: ReadPack,
): Promise<OnlineSession<State, Assets>> {
  const { ownSeats } = await connection.until();
  const { header } = await nextSnapshot(connection, 'resync');
  const session = new OnlineSession(await loadWorld(game, header, readPack), ownSeats, {
    get roundTripMs() {
      return connection.socket.roundTripMs;
    },
    send: (message) => connection.socket.send(encodeInput(message)),
    requestSnapshot: () => connection.socket.send({ type: 'resync' }),
  });

  let hasSnapshot = false;
  connection.realtime.listen((message) => {
    if (!(message instanceof Uint8Array)) {
      hasSnapshot = true;
      session.receiveSnapshot(message, message.startsInMs, performance.now());
    } else if (hasSnapshot) {
      session.receiveFrame(decodeFrame(message), performance.now());
    }
  });
  connection.synced.listen(() => connection.socket.send({ type: 'ready' }));
  await nextSnapshot(connection, 'ready');
  return session as OnlineSession<State, Assets>;
}

/** Asks for a snapshot, again after each reconnection, until one comes. */
function nextSnapshot(connection: MatchConnection, type: 'resync' | 'ready'): Promise<SnapshotMessage> {
  return new Promise((resolve, reject) => {
    const ask = (): void => void connection.socket.send({ type });
    const stopAsking = connection.synced.listen(ask);
    const stopListening = connection.realtime.listen((message) => {
      if (message instanceof Uint8Array) return;
      stopAsking();
      stopListening();
      resolve(message);
    });
    connection.until(() => false).catch(reject);
    ask();
  });
}
