'use client';

import { PHRASES, type Phrase, type Room } from '@ludoteca/protocol';
import { Button, IconButton, Input, useAction, useClient } from '@ludoteca/ui';
import { Hand, SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';

export function Composer({ room, phrasesOnly }: { room: Room; phrasesOnly: boolean }): ReactElement {
  const t = useTranslations('chat');
  const client = useClient();
  const [draft, setDraft] = useState('');
  const [showsPhrases, setShowsPhrases] = useState(false);
  const say = useAction(async (words: { text?: string; phrase?: Phrase }) => {
    try {
      await client.chat.say({ room, ...words });
    } catch (error) {
      // What was refused comes back, unless something new has been typed.
      setDraft((typed) => typed || (words.text ?? ''));
      throw error;
    }
  });

  function sayPhrase(phrase: Phrase): void {
    setShowsPhrases(false);
    say.mutate({ phrase });
  }

  return (
    <div className="space-y-2 border-t p-2">
      {(phrasesOnly || showsPhrases) && (
        <div className="flex max-h-20 flex-wrap gap-1 overflow-y-auto p-0.5">
          {PHRASES.map((phrase) => (
            <Button key={phrase} variant="secondary" size="sm" onClick={() => sayPhrase(phrase)}>
              {t(`phrases.${phrase}`)}
            </Button>
          ))}
        </div>
      )}
      {!phrasesOnly && (
        <form
          className="flex items-center gap-1"
          onSubmit={(event) => {
            event.preventDefault();
            if (draft.trim() !== '') say.mutate({ text: draft });
            setDraft('');
          }}
        >
          <IconButton
            label={t('quickPhrases')}
            icon={<Hand />}
            aria-expanded={showsPhrases}
            onClick={() => setShowsPhrases(!showsPhrases)}
          />
          <Input
            aria-label={t('message')}
            placeholder={t('placeholder')}
            autoComplete="off"
            enterKeyHint="send"
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
          />
          <IconButton type="submit" variant="primary" label={t('send')} icon={<SendHorizontal />} />
        </form>
      )}
    </div>
  );
}
