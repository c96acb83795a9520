import {
  CLOSE_CODES,
  MATCH_SOCKET_PREFIX,
  type MatchClientMessage,
  type MatchServerMessage,
  matchClientMessageSchema,
  matchSocketQuerySchema,
  Problem,
} from '@ludoteca/protocol';
import { type App, serveSocket, summariseMatch, validate } from '@ludoteca/service-kit';
import * as z from 'zod';
import { Bulletin, type Member, viewerOf } from '../hosting/audience';
import { describeMatch, fullUpdate } from '../hosting/describe';
import { notYourSeat } from '../hosting/problems';
import { act, actingSeat, command } from '../hosting/requests';
import type { Resident } from '../hosting/resident';
import type { SimulationNode } from '../node/node';
import { onlookerOf } from './routes';

const messageSchema = z.compile(matchClientMessageSchema);

export async function serveMatchSockets(app: App, node: SimulationNode): Promise<void> {
  await serveSocket(app, {
    path: `${MATCH_SOCKET_PREFIX}:id`,
    access: 'anyone',
    async prepare(request) {
      const { since, seat, takeOver, changes } = validate(matchSocketQuerySchema, request.query, 'query');
      const resident = await node.open((request.params as { id: string }).id);
      const { match } = resident;
      const { userId, seats, chosenSeat } = onlookerOf(match.header, request.caller?.id ?? null, seat);
      const summary = await summariseMatch(app.kit, match.header);

      return (peer) => {
        const member: Member = { userId, seats, chosenSeat, peer, takeOver, shown: undefined };
        if (seats.length === 0) peer.giveWay();
        if (match.isClosed) {
          peer.close(CLOSE_CODES.moving, 'the match is moving');
        } else {
          const described = describeMatch(resident, summary, member);
          send(member, {
            type: 'sync',
            match: described,
            events: since === undefined ? [] : match.play.eventsSince(since, described.seat),
          });
          if (changes) member.shown = described.view;
          resident.join(member);
        }
        return {
          onMessage: (message) => receive(resident, member, validate(messageSchema, message)),
          onBinary(bytes) {
            if (!match.play.onBinary) throw new Problem(400, 'bad-frame', 'A turn game takes JSON text.');
            match.play.onBinary(member, bytes);
          },
          onClose: () => resident.leave(member),
        };
      };
    },
  });
}

function receive(resident: Resident, member: Member, message: MatchClientMessage): void {
  const { play } = resident.match;
  switch (message.type) {
    case 'action':
    case 'command': {
      const { userId, peer } = member;
      const { id } = message;
      if (userId === null) throw notYourSeat();
      (message.type === 'action'
        ? act(resident, userId, message, peer.lagMs)
        : command(resident, userId, message)
      ).then(
        (seq) => send(member, { type: 'ack', id, seq }),
        (error: unknown) => peer.refuse(error, id),
      );
      break;
    }
    case 'view':
      member.chosenSeat = message.seat === null ? null : actingSeat(member.seats, message.seat);
      new Bulletin(fullUpdate(resident, viewerOf(member, play.situation.toAct), [])).sendTo(member);
      break;
    default:
      play.onMessage?.(member, message);
  }
}

function send({ peer }: Member, message: MatchServerMessage): void {
  peer.send(message);
}
