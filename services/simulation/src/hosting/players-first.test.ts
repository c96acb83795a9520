import { expect, test } from 'vitest';
import { Audience } from './audience';

function updateOf(...seatings) {
  const happened = [];
  const audience = new Audience();
  for (const seats of seatings) {
    const name = seats.length > 0 ? `seat ${seats[0]}` : 'spectator';
    const peer = { send: () => happened.push(`send to ${name}`), flush: () => happened.push(`write to ${name}`) };
    audience.add({ userId: name, seats, chosenSeat: null, takeOver: false, shown: undefined, peer });
  }
  audience.sendUpdate([0], (seat) => ({ type: 'update', seat }));
  return happened;
}

test('an update is on its way to the players before any work is done for spectators who came first', () => {
  expect(updateOf([], [0], [], [1])).toEqual([
    'send to seat 0',
    'send to seat 1',
    'write to seat 0',
    'write to seat 1',
    'send to spectator',
    'send to spectator',
  ]);
});

test('with nobody watching it waits, to share a write with the ack', () => {
  expect(updateOf([0], [1])).toEqual(['send to seat 0', 'send to seat 1']);
});
