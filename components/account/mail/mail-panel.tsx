import { useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Note } from '@/components/ui/content/text';
import { Checkbox } from '@/components/ui/forms/choice';
import { Panel } from '@/components/ui/layout/panel';
import { MAIL_TOPICS, type MailTopic } from '@/lib/domain/mail/letter';
import { mailTexts } from '@/lib/i18n/en/mail';
import { setMailTopic } from '@/stores/account/mail';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { ConfirmEmailButton } from './email-buttons';

function TopicChoice({ topic, isWanted }: { topic: MailTopic; isWanted: boolean }): ReactNode {
  const { topics } = useTexts(mailTexts).settings;
  // Shown until the account says the same.
  const [chosen, setChosen] = useState<boolean | null>(null);
  if (chosen === isWanted) setChosen(null);

  function choose(next: boolean): void {
    setChosen(next);
    setMailTopic({ topic, isWanted: next }).catch((error: unknown) => {
      setChosen(null);
      showFailure(error);
    });
  }

  return (
    <Checkbox
      name={topic}
      label={topics[topic]}
      checked={chosen ?? isWanted}
      onChange={({ target }) => choose(target.checked)}
    />
  );
}

export function MailPanel(): ReactNode {
  const t = useTexts(mailTexts).settings;
  const { mailing } = useMember();
  if (!useCapabilities().sendsMail) return null;
  return (
    <Panel title={t.title}>
      <Note>{mailing ? t.lead : t.unconfirmed}</Note>
      <div>
        {mailing &&
          MAIL_TOPICS.map((topic) => (
            <TopicChoice key={topic} topic={topic} isWanted={!mailing.muted.includes(topic)} />
          ))}
        <ConfirmEmailButton />
      </div>
    </Panel>
  );
}
