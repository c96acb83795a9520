import { randomUUID } from 'node:crypto';
import type { ChatMessage } from '@ludoteca/protocol';
import { isWithinRate } from '@ludoteca/service-kit';
import type { LobbyKit } from '../config';
import { findPlayers } from '../players';
import { Attendance } from '../presence/attendance';
import type { Command } from '../store/change';
import { put } from '../store/events';
import { keys } from '../store/keys';
import { roomFeed } from './rooms';

/** Enters a room, and gives the function that leaves it. */
export type EnterRoom = (room: string, userId: string, isSpectator: boolean) => () => void;

/** Tells each room who joins and leaves it, but not so often that a crowd drowns its own chat. */
export async function openNotices(kit: LobbyKit): Promise<EnterRoom> {
  const rate = { max: kit.config.LUDOTECA_ROOM_NOTICES_PER_MINUTE, perSeconds: 60, of: 'notices' };

  async function notice(member: string, kind: 'joined' | 'left'): Promise<Command[]> {
    const [room = '', userId = '', role] = member.split(' ');
    if (!(await isWithinRate(kit.redis, room, rate))) return [];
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
