import type { Channel } from '../broadcasts';

/** accounts says that a request or a friendship between two users was made or ended, so that the lobby can tell them. */
export const FRIENDS_CHANGED: Channel<{ userIds: [string, string] }> = { name: 'friends-changed' };
