import type { Channel } from '../broadcasts';

/** accounts says whose notices have changed, so that the lobby can tell their pages. */
export const INBOX_CHANGED: Channel<{ userIds: string[] }> = { name: 'inbox-changed' };
