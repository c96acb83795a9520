import { Button, Notice } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { Check, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FACTORY_PAINT } from '../../rules/loadout';
import { Tank } from '../art/tank';
import { EFFECTS } from '../race/sounds';
import { useText } from '../text';

const CHAPTERS = ['youth', 'idea', 'first', 'second', 'later'] as const;
const CHOICES = ['a', 'b', 'c'] as const;
type Choice = (typeof CHOICES)[number];
const ANSWERS: Record<string, Choice> = { why: 'b', name: 'c', power: 'a', wood: 'b' };

/** Monturiol's life and inventions. */
export function Story(): ReactElement {
  const t = useText();
  return (
    <div className="prose">
      <div className="max-w-xl overflow-hidden rounded-card">
        <Tank model="ictineo" paint={FACTORY_PAINT.ictineo} />
      </div>
      {CHAPTERS.map((chapter) => (
        <p key={chapter}>
          <strong>{t(`story.${chapter}.title`)}</strong> {t(`story.${chapter}.text`)}
        </p>
      ))}
    </div>
  );
}

export function Quiz(): ReactElement {
  const t = useText();
  const [given, setGiven] = useState<Record<string, Choice>>({});
  const questions = Object.entries(ANSWERS);
  const score = questions.filter(([id, answer]) => given[id] === answer).length;

  function answer(id: string, choice: Choice): void {
    if (given[id]) return;
    setGiven({ ...given, [id]: choice });
    playEffect(choice === ANSWERS[id] ? EFFECTS.checkpoint : EFFECTS.breath);
  }

  return (
    <section className="mt-6 space-y-4">
      <h2 className="text-xl">{t('quiz.title')}</h2>
      {questions.map(([id, right]) => (
        <fieldset key={id}>
          <legend className="mb-1.5 font-bold">{t(`quiz.${id}.question`)}</legend>
          <div className="grid gap-2 sm:grid-cols-3">
            {CHOICES.map((choice) => {
              const mark =
                choice === right ? (
                  <Check className="text-success" />
                ) : (
                  choice === given[id] && <X className="text-danger" />
                );
              return (
                <Button
                  key={choice}
                  variant="secondary"
                  aria-pressed={given[id] === choice}
                  className="py-2 aria-pressed:border-ink"
                  icon={given[id] && mark}
                  onClick={() => answer(id, choice)}
                >
                  {t(`quiz.${id}.${choice}`)}
                </Button>
              );
            })}
          </div>
          <p role="status" className="mt-1 min-h-5 text-muted text-sm">
            {given[id] &&
              (given[id] === right ? t('quiz.right') : t('quiz.wrong', { answer: t(`quiz.${id}.${right}`) }))}
          </p>
        </fieldset>
      ))}
      {Object.keys(given).length === questions.length && (
        <Notice
          tone="success"
          action={
            <Button size="sm" variant="secondary" onClick={() => setGiven({})}>
              {t('quiz.again')}
            </Button>
          }
        >
          {t('quiz.score', { score, of: questions.length })}
        </Notice>
      )}
    </section>
  );
}
