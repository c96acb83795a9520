import type { OpenApi, Operation, Payload, Schema } from './document';

const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#2b2118, #f1e7d8); --muted: light-dark(#66594b, #b9ab98);
  --line: light-dark(#e0d4c0, #443a30); --accent: light-dark(#9c3d1c, #f2a57c) }
body { font: 1rem/1.5 system-ui; color: var(--ink); background: light-dark(#faf5ec, #1c1713); max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
h1, h2 { font-family: Georgia, serif } h2 { text-transform: capitalize; margin-top: 2.5rem } h3 { font-size: .9rem; margin: 1rem 0 .25rem }
a, summary b { color: var(--accent) } nav a { margin-right: 1rem }
details { border-top: 1px solid var(--line); padding: .6rem 0 } summary { cursor: pointer; overflow-wrap: anywhere }
summary span { display: block; margin-left: 1.1rem; color: var(--muted) }
pre { margin: 0; padding: .75rem; white-space: pre-wrap; overflow-wrap: anywhere; border: 1px solid var(--line); border-radius: .5rem }`;

const CALLERS: Record<string, string> = {
  anyone: 'Anyone may call this.',
  user: 'Needs a sign-in; a guest will do.',
  member: 'Needs a registered user.',
  organiser: 'Needs staff, or a group’s leader for that group’s own.',
  moderator: 'Needs a moderator or an admin.',
  admin: 'Needs an admin.',
};

const text = (value = ''): string => value.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A schema as a TypeScript type, which is shorter to read. */
function typeOf(schema: Schema = {}, indent = ''): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map((choice) => typeOf(choice, indent)).join(' | ');
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.prefixItems) return `[${schema.prefixItems.map((item) => typeOf(item, indent)).join(', ')}]`;
  if (schema.type === 'array') return `Array<${typeOf(schema.items || {}, indent)}>`;
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => {
      const optional = schema.required?.includes(name) ? '' : '?';
      const fallback = 'default' in field ? ` = ${JSON.stringify(field.default)}` : '';
      const note = field.description ? `  // ${field.description}` : '';
      return `${indent}  ${name}${optional}: ${typeOf(field, `${indent}  `)}${fallback}${note}\n`;
    });
    return `{\n${fields.join('')}${indent}}`;
  }
  if (typeof schema.additionalProperties === 'object')
    return `Record<string, ${typeOf(schema.additionalProperties, indent)}>`;
  return [schema.type ?? 'any JSON'].flat().join(' | ');
}

function block(title: string, schema: Schema | undefined): string {
  return `<h3>${text(title)}</h3>${schema ? `<pre>${text(typeOf(schema))}</pre>` : ''}`;
}

const schemaIn = (payload?: Payload): Schema | undefined => Object.values(payload?.content ?? {})[0]?.schema;

function operationBlock(method: string, path: string, operation: Operation): string {
  const query = (operation.parameters ?? []).filter((parameter) => parameter.in === 'query');
  const querySchema: Schema = {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema ?? {}])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
  const replies = Object.entries(operation.responses ?? {}).filter(([status]) => status.startsWith('2'));
  return `<details><summary><code><b>${text(method.toUpperCase())}</b> ${text(path)}</code><span>${text(operation.summary)}</span></summary>
<p>${text(CALLERS[operation['x-access'] ?? ''])}</p>
${query.length > 0 ? block('Query', querySchema) : ''}
${operation.requestBody ? block('Body', schemaIn(operation.requestBody)) : ''}
${replies.map(([status, reply]) => block(`Reply ${status}`, schemaIn(reply))).join('')}</details>`;
}

/** The API reference as one page that needs no script, and nothing from another site. */
export function referencePage({ info, paths }: OpenApi): string {
  const sections = new Map<string, string>();
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const tag = text(operation.tags?.[0]);
      sections.set(tag, (sections.get(tag) ?? '') + operationBlock(method, path, operation));
    }
  }
  const title = `${text(info.title)} API ${text(info.version)}`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${STYLE}</style><main><h1>${title}</h1><p>${text(info.description)}</p>
<nav>${[...sections.keys()].map((tag) => `<a href="#${tag}">${tag}</a>`).join(' ')} <a href="/api/openapi.json">openapi.json</a></nav>
${[...sections].map(([tag, blocks]) => `<h2 id="${tag}">${tag}</h2>${blocks}`).join('')}</main>`;
}
