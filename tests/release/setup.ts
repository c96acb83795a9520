import { findChromium } from '@ludoteca/local-stores';
import type { TestProject } from 'vitest/node';
import { build } from '../support/build';

export async function setup(project: TestProject): Promise<void> {
  project.provide('chromium', await findChromium());
  build();
}
