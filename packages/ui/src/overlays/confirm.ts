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

export interface Choice<Id extends string = string> {
  id: Id;
  label: string;
  /** It throws work away. */
  danger?: boolean;
}

export interface OpenQuestion extends Question {
  /** Offered in place of the confirming button. The answer is then one's id. */
  choices?: readonly Choice[];
  reason: 'none' | 'optional' | 'required';
  /** Null means cancelled. */
  answer(reason: string | null): void;
}

export const openQuestion = createStore<OpenQuestion | null>(null);

function ask(
  question: Omit<OpenQuestion, 'reason' | 'answer'>,
  reason: OpenQuestion['reason'],
): Promise<string | null> {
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

/** Resolves to the id of the choice made, or to null if cancelled. Put the safest first. */
export function choose<const Id extends string>(
  question: Pick<Question, 'title' | 'body'> & { choices: readonly Choice<Id>[] },
): Promise<Id | null> {
  return ask(question, 'none') as Promise<Id | null>;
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
