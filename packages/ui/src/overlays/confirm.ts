'use client';

import { createStore } from '../store';

export interface Question {
  title: string;
  body?: string;
  /** The confirming button's text: a verb, such as "Resign". */
  action?: string;
  danger?: boolean;
}

export interface OpenQuestion extends Question {
  needsReason: boolean;
  /** Null means cancelled. */
  answer(reason: string | null): void;
}

export const openQuestion = createStore<OpenQuestion | null>(null);

function ask(question: Question, needsReason: boolean): Promise<string | null> {
  openQuestion.get()?.answer(null);
  return new Promise((resolve) => {
    openQuestion.set({
      ...question,
      needsReason,
      answer(reason) {
        openQuestion.set(null);
        resolve(reason);
      },
    });
  });
}

export async function confirm(question: Question): Promise<boolean> {
  return (await ask(question, false)) !== null;
}

/** Resolves to the reason typed, or to null if cancelled. */
export function confirmWithReason(question: Question): Promise<string | null> {
  return ask(question, true);
}
