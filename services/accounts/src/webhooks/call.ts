import type { Errand, Webhook, WebhookDelivery } from '@ludoteca/db';
import type { Accounts } from '../accounts';
import { isPublicOrLocal } from '../errands/addresses';
import { isLastAttempt, Undelivered } from '../errands/errands';
import { isAccepted, post } from '../errands/post';
import type { Language } from '../notices/contacts';
import { mayListen, type WebhookEvent } from './events';
import { type Story, storyOf } from './story';

/** Discord takes 2,000 characters, and the link needs some. */
const CHAT_LENGTH = 1700;
/** By Standard Webhooks, the receiver wants no more. */
const GONE = 410;

export async function callWebhook(accounts: Accounts, errand: Errand): Promise<undefined> {
  const { db, config } = accounts;
  const where = { id: errand.refs[0] ?? '', status: 'pending' };
  const delivery = await db.webhookDelivery.findFirst({ where, include: { webhook: true } });
  if (!delivery) return;
  const { webhook } = delivery;
  const event = delivery.event as WebhookEvent;
  const isAllowed = event.type === 'ping' || (await mayListen(accounts, webhook));
  const story = isAllowed && (await storyOf(accounts, event, webhook.language as Language));
  if (!story) return void (await db.webhookDelivery.updateMany({ where, data: { status: 'withheld' } }));

  const link = config.LUDOTECA_PUBLIC_URL ? new URL(story.path, config.LUDOTECA_PUBLIC_URL).href : null;
  const answer = await send(webhook, delivery.id, JSON.stringify(bodyOf(webhook, delivery, story, link)));
  const isDelivered = typeof answer === 'number' && isAccepted(answer);
  const status = isDelivered ? 'delivered' : answer === GONE || isLastAttempt(errand) ? 'failed' : 'pending';
  await db.webhookDelivery.updateMany({ where, data: { status, answer: String(answer), attempts: { increment: 1 } } });
  if (answer === GONE) await db.webhook.updateMany({ where: { id: webhook.id }, data: { enabled: false } });
  if (status === 'pending') throw new Undelivered(String(answer));
}

/** Gives the status, or the reason that there was none. */
async function send({ url, secret }: Webhook, id: string, body: string): Promise<number | string> {
  const { Webhook: Signer } = await import('standardwebhooks');
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Ludoteca',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(now.getTime() / 1000),
    'webhook-signature': new Signer(secret).sign(id, now, body),
  };
  return post(new URL(url), { headers, body, reach: isPublicOrLocal }).catch((error: Error) => error.message);
}

/** In a chat, a player's name stays text: it mentions nobody and hides no link. */
function bodyOf({ format }: Webhook, delivery: WebhookDelivery, { data, text }: Story, url: string | null): object {
  function chatText(escaped: string): string {
    const characters = [...escaped];
    const fitting = characters.length > CHAT_LENGTH ? `${characters.slice(0, CHAT_LENGTH).join('')}…` : escaped;
    return url ? `${fitting}\n${url}` : fitting;
  }
  if (format === 'discord') {
    return { content: chatText(text.replace(/[\\*_~`|<>[\]#]/g, '\\$&')), allowed_mentions: { parse: [] } };
  }
  if (format === 'slack') {
    return {
      text: chatText(text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')),
      mrkdwn: false,
    };
  }
  return { type: (delivery.event as WebhookEvent).type, timestamp: delivery.createdAt, text, url, data };
}
