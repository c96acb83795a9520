import * as z from 'zod';
import { optionalReason, pageQuery, pageReply, timeSchema } from './fields';
import { LANGUAGES } from './me';
import { route } from './route';

export const WEBHOOK_TOPICS = ['results', 'tournaments', 'announcements'] as const;
export type WebhookTopic = (typeof WEBHOOK_TOPICS)[number];
export const WEBHOOK_FORMATS = ['json', 'discord', 'slack'] as const;

const settingsSchema = z.object({
  url: z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' }).max(2048),
  format: z.enum(WEBHOOK_FORMATS),
  /** Of the sentence that each event carries. */
  language: z.enum(LANGUAGES),
  topics: z.array(z.enum(WEBHOOK_TOPICS)).min(1).max(WEBHOOK_TOPICS.length),
  /** Only the club's members read where it posts. A closed club sends to no other webhook. */
  forMembers: z.boolean(),
  enabled: z.boolean(),
});
const { shape } = settingsSchema;

export const webhookSchema = settingsSchema.extend({ id: z.string(), createdAt: timeSchema });
export type Webhook = z.infer<typeof webhookSchema>;

export const webhookDeliverySchema = z.object({
  /** Sent as `webhook-id`. */
  id: z.string(),
  type: z.string(),
  /** `withheld`: by the time it could be sent, it was private, gone, or the webhook was off. */
  status: z.enum(['pending', 'delivered', 'failed', 'withheld']),
  attempts: z.int(),
  /** The last attempt's HTTP status, or a code such as `ETIMEDOUT`. */
  answer: z.string().nullable(),
  createdAt: timeSchema,
});
export type WebhookDelivery = z.infer<typeof webhookDeliverySchema>;

export const adminWebhookRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /admin/webhooks',
    access: 'admin',
    summary: 'The club’s webhooks',
    reply: z.object({ webhooks: z.array(webhookSchema) }),
  }),
  create: route({
    service: 'accounts',
    endpoint: 'POST /admin/webhooks',
    access: 'admin',
    summary: 'Add a webhook. Its signing secret is shown only this once',
    body: z.object({
      url: shape.url,
      format: shape.format.default('json'),
      language: shape.language.default('en'),
      topics: shape.topics.default([...WEBHOOK_TOPICS]),
      forMembers: shape.forMembers.default(false),
      ...optionalReason,
    }),
    reply: webhookSchema.extend({ secret: z.string() }),
    status: 201,
  }),
  change: route({
    service: 'accounts',
    endpoint: 'PATCH /admin/webhooks/{id}',
    access: 'admin',
    summary: 'Change a webhook, or turn it on or off',
    body: settingsSchema.partial().extend(optionalReason),
    reply: webhookSchema,
  }),
  remove: route({
    service: 'accounts',
    endpoint: 'DELETE /admin/webhooks/{id}',
    access: 'admin',
    summary: 'Remove a webhook and its log',
    query: z.object(optionalReason),
  }),
  test: route({
    service: 'accounts',
    endpoint: 'POST /admin/webhooks/{id}/tests',
    access: 'admin',
    summary: 'Send it a `ping`',
    body: z.object(optionalReason),
  }),
  deliveries: route({
    service: 'accounts',
    endpoint: 'GET /admin/webhooks/{id}/deliveries',
    access: 'admin',
    summary: 'Its delivery log, newest first',
    query: z.object(pageQuery),
    reply: z.object({ deliveries: z.array(webhookDeliverySchema), ...pageReply }),
  }),
  retry: route({
    service: 'accounts',
    endpoint: 'POST /admin/webhook-deliveries/{id}/retry',
    access: 'admin',
    summary: 'Try a failed delivery again',
    body: z.object(optionalReason),
  }),
};
