import type { News, NoticeTopic, NoticeType } from '@ludoteca/protocol';

export const TOPIC_OF: Record<NoticeType, NoticeTopic> = {
  'your-turn': 'turns',
  'time-low': 'reminders',
  'pause-ending': 'reminders',
  result: 'results',
  challenge: 'invitations',
  'challenge-accepted': 'invitations',
  'challenge-declined': 'invitations',
  'challenge-lapsed': 'invitations',
  'table-lapsed': 'results',
  'ticket-lapsed': 'results',
  rematch: 'invitations',
  'team-invitation': 'invitations',
  'team-request': 'invitations',
  'friend-request': 'friends',
  'friend-accepted': 'friends',
  'tournament-starting': 'tournaments',
  homework: 'announcements',
  announcement: 'announcements',
};

export const INBOX_PATH = '/notices';

/** It would be no use in a later digest. */
export function isUrgent({ type }: Pick<News, 'type'>): boolean {
  return TOPIC_OF[type] === 'reminders' || type === 'tournament-starting';
}

/** It is an approach by another user, and means nothing without them. A match goes on whatever its players feel. */
export function isPersonal({ type }: Pick<News, 'type'>): boolean {
  return TOPIC_OF[type] === 'invitations' || TOPIC_OF[type] === 'friends';
}

export function pathOf({ type, game, matchId, tournamentId, homeworkId, groupId }: News): string {
  if (matchId) return `/matches/${matchId}`;
  if (tournamentId) return `/tournaments/${tournamentId}`;
  if (homeworkId) return `/homework/${homeworkId}`;
  if (groupId) return `/groups/${groupId}?tab=members`;
  if (type === 'table-lapsed') return '/lobby';
  if (type === 'ticket-lapsed') return `/games/${game}`;
  if (TOPIC_OF[type] === 'friends') return '/friends';
  return type === 'challenge' || type === 'announcement' ? '/' : INBOX_PATH;
}
