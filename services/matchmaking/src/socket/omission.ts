import type { LobbyServerMessage } from '@ludoteca/protocol';
import type { Omission } from '@ludoteca/service-kit';

/** In any topic, an item about someone whom the viewer may not see does not exist. */
export const omitHiddenItems: Omission<LobbyServerMessage> = (message, mentionsHidden) => {
  switch (message.type) {
    case 'snapshot':
      return { ...message, items: message.items.filter((item) => !mentionsHidden(item)) };
    case 'put': {
      const { topic, item } = message;
      if (!mentionsHidden(item)) return message;
      // The viewer may have been shown a table before that someone sat down at it.
      return mentionsHidden(item.id) || topic.startsWith('chat:') ? null : { type: 'remove', topic, id: item.id };
    }
    case 'remove':
      return mentionsHidden(message.id) ? null : message;
    default:
      return message;
  }
};
