import { Client } from '@colyseus/sdk';

async function fill(port, game, seats) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const rooms = [await client.create(game)];
  while (rooms.length < seats) rooms.push(await client.joinById(rooms[0].roomId));
  for (const room of rooms) room.reconnection.enabled = false;
  return rooms;
}

export async function openDuel(port) {
  const rooms = await fill(port, 'counter', 2);
  const duel = { count: 0, onSeen() {}, move: () => rooms[duel.count % 2].send('add') };
  rooms.forEach((room, seat) => {
    room.onMessage('count', (count) => {
      if (count % 2 !== seat) return;
      duel.count = count;
      duel.onSeen();
    });
  });
  return duel;
}

export async function openRace(port) {
  return (await fill(port, 'dots', 4)).map((room) => ({ hold: (input) => room.send('input', input) }));
}
