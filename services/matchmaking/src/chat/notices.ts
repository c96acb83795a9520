import { randomUUID } from 'node:crypto';
import type { ChatMessage } from '@ludoteca/protocol';
import type { LobbyKit } from '../config';
import { findPlayers } from '../players';
import { Attendance } from '../presence/attendance';
import type { Command } from '../store/change';
import { put } from '../store/events';
import { keys } from '../store/keys';
import { roomFeed } from './rooms';

/** Enters a room, and gives the function that leaves it. */
export type EnterRoom = (room: string, userId: string, isSpectator: boolean) => () => void;

/** Tells each room who joins and leaves it. */
export async function openNotices(kit: LobbyKit): Promise<EnterRoom> {
  async function notice(member: string, kind: 'joined' | 'left'): Promise<Command[]> {
    const [room = '', userId = '', role] = member.split(' ');
    const author = (await findPlayers(kit, [userId])).get(userId);
    if (!author) return [];
    const at = new Date().toISOString();
    return [
      put<ChatMessage>(roomFeed(room), { id: randomUUID(), author, kind, text: '', aside: role === 'spectator', at }),
    ];
  }

  const attendance = await Attendance.open(kit, keys.inRooms, {
    arrival: (member) => notice(member, 'joined'),
    departure: (member) => notice(member, 'left'),
  });
  return (room, userId, isSpectator) => attendance.enter(`${room} ${userId} ${isSpectator ? 'spectator' : 'member'}`);
}
