import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { obtainTool } from '@ludoteca/local-stores';
import { SERVICES } from '@ludoteca/protocol';
import { afterAll, expect, test } from 'vitest';
import { environmentWith, temporaryFolder } from '../support/cli';

// Both tools only read files here: nothing is built or deployed.

const infra = temporaryFolder();
afterAll(() => rmSync(infra, { recursive: true }));
for (const path of ['compose.yaml', 'kubernetes']) cpSync(join('infra', path), join(infra, path), { recursive: true });

function fillIn(example) {
  const filled = readFileSync(join('infra', example), 'utf8').replace(/=$/gm, '=a-secret-of-some-length');
  writeFileSync(join(infra, example.replace('.example', '')), filled);
}

const run = (tool, ...args) =>
  execFileSync(tool, args, { cwd: infra, env: environmentWith(), encoding: 'utf8', stdio: 'pipe' });

test('Compose asks for its secrets, then runs every service behind Caddy alone', async () => {
  const compose = await obtainTool('docker-compose');
  expect(() => run(compose, 'config')).toThrow(/\.env/);
  fillIn('.env.example');
  const { services } = JSON.parse(run(compose, 'config', '--format', 'json'));
  for (const name of [...SERVICES, 'web']) expect(services[name].command).toEqual(['serve', name]);
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['caddy']);
  const { volumes, environment } = services.accounts;
  expect(volumes).toMatchObject([{ source: 'data', target: environment.LUDOTECA_DATA }]);
});

test('under Kubernetes every process has probes and time to stop, and is not root', async () => {
  fillIn('kubernetes/secrets.env.example');
  const documents = run(await obtainTool('kubectl', 'kubernetes-client'), 'kustomize', 'kubernetes').split('\n---\n');
  for (const name of [...SERVICES, 'web']) {
    const deployment = documents.find(
      (text) => text.includes('kind: Deployment') && text.includes(`\n  name: ${name}\n`),
    );
    for (const part of ['readinessProbe', 'livenessProbe', 'preStop', 'runAsNonRoot: true', 'image: registry']) {
      expect(deployment).toContain(part);
    }
    expect(/secretRef:\s+name: secrets-\w+/.test(deployment)).toBe(name !== 'web');
    expect(deployment.includes('--no-backups')).toBe(name !== 'web' && name !== 'gateway');
  }
  const backups = documents.find((text) => text.includes('claimName: backups'));
  for (const part of ['replicas: 1', 'image: registry', 'name: secrets-', 'name: settings-', 'runAsNonRoot: true']) {
    expect(backups).toContain(part);
  }
});
