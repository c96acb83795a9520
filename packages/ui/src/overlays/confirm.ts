'use client';

import { reasonFrom } from '../controls/reason-field';
import { createStore } from '../store';

export interface Question {
  title: string;
  body?: string;
  /** The confirming button's text: a verb, such as "Resign". */
  action?: string;
  danger?: boolean;
}

export interface OpenQuestion extends Question {
  reason: 'none' | 'optional' | 'required';
  /** Null means cancelled. */
  answer(reason: string | null): void;
}

export const openQuestion = createStore<OpenQuestion | null>(null);

function ask(question: Question, reason: OpenQuestion['reason']): Promise<string | null> {
  openQuestion.get()?.answer(null);
  return new Promise((resolve) => {
    openQuestion.set({
      ...question,
      reason,
      answer(typed) {
        openQuestion.set(null);
        resolve(typed);
      },
    });
  });
}

export async function confirm(question: Question): Promise<boolean> {
  return (await ask(question, 'none')) !== null;
}

/** Resolves to the reason typed, or to null if cancelled. */
export function confirmWithReason(question: Question): Promise<string | null> {
  return ask(question, 'required');
}

/** Resolves to null if cancelled. A reason left blank is left out. */
export async function confirmWithOptionalReason(question: Question): Promise<{ reason?: string } | null> {
  const typed = await ask(question, 'optional');
  return typed === null ? null : { reason: reasonFrom(typed) };
}
