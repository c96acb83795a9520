import { io } from 'socket.io-client';

// Its own client runs the rules and a Redux store for every seat, which would starve the server of this machine's cores.
// This sends the same messages.

let matches = 0;

export async function openDuel(port) {
  const id = `match-${matches++}`;
  const sockets = [];
  const duel = {
    count: 0,
    onSeen() {},
    move() {
      const playerID = String(duel.count % 2);
      const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
      sockets[playerID].emit('update', action, duel.count, id, playerID);
    },
  };
  for (const seat of [0, 1]) {
    const socket = io(`ws://127.0.0.1:${port}/counter`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    socket.on('update', (_, { G }) => {
      if (G.count % 2 !== seat) return;
      duel.count = G.count;
      duel.onSeen();
    });
    await new Promise((resolve) => socket.once('sync', resolve).emit('sync', id, String(seat), undefined, 2));
    sockets.push(socket);
  }
  return duel;
}
