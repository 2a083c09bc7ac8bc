import { use, type KeyboardEvent, type ReactNode } from 'react';
import { SelectField, TextArea } from '@/components/ui/forms/field';
import { FormContext } from '@/components/ui/forms/use-form';
import { Stack } from '@/components/ui/layout/layout';
import { isHostedShop } from '@/lib/domain/capabilities';
import { type Grounds, GROUNDS, SUSPENSION_DAYS } from '@/lib/domain/moderation/grounds';
import { oneOf } from '@/lib/domain/one-of';
import { adminTexts } from '@/lib/i18n/en/admin';
import { decisionTexts } from '@/lib/i18n/en/decisions';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useCapabilities } from '@/stores/market/capabilities';
import { useStaffLists } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';

/** What `GroundsFields` and `DaysField` start from. */
export const NO_GROUNDS = { reason: '', ground: '', days: '' };
export const OWN_GROUNDS = { ...NO_GROUNDS, ground: 'other' };

export function readGrounds({ reason, ground }: typeof NO_GROUNDS): Grounds {
  return { reason, ground: oneOf(GROUNDS, ground) ?? undefined };
}

export function readDays({ days }: typeof NO_GROUNDS): number | undefined {
  return days ? Number(days) : undefined;
}

interface GroundsFieldsProps {
  /** But never in a hosted shop. */
  optional?: boolean;
  /** False where the ground is given, as in an appeal. */
  withGround?: boolean;
  /** Where no report or flag suggests a ground. The form then starts from `OWN_GROUNDS`. */
  isUnprompted?: boolean;
  /** For a reason that the member is not given. */
  isForLog?: boolean;
  children?: ReactNode;
}

/** The reason for a decision, typed or taken from the saved ones, and the rule that it rests on. */
export function GroundsFields({
  optional,
  withGround = true,
  isUnprompted,
  isForLog,
  children,
}: GroundsFieldsProps): ReactNode {
  const t = useTexts(deskTexts);
  const { reason } = useTexts(adminTexts);
  const { ground, grounds } = useTexts(decisionTexts);
  const isOptional = !isHostedShop(useCapabilities()) && optional;
  const form = use(FormContext);
  const saved = useStaffLists().data?.savedReasons ?? [];

  function sendOnControlEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form?.submit();
  }

  return (
    <Stack onKeyDown={sendOnControlEnter}>
      <TextArea
        name="reason"
        label={reason}
        hint={isForLog ? t.logHint : t.reasonHint}
        rows={3}
        optional={isOptional}
        required={!isOptional}
      />
      <SelectField
        name="savedText"
        label={t.savedText}
        options={[['', '–'], ...saved.map((text): [string, string] => [text, text])]}
        onChange={({ target }) => target.value && form?.set({ reason: target.value })}
      />
      {withGround && (
        <SelectField
          name="ground"
          label={ground}
          options={isUnprompted ? grounds : { '': t.asReported, ...grounds }}
        />
      )}
      {children}
    </Stack>
  );
}

export function DaysField(): ReactNode {
  const t = useTexts(deskTexts);
  const { lasts, untilFurtherNotice } = useTexts(decisionTexts);
  const timed = SUSPENSION_DAYS.map((days): [string, string] => [String(days), t.days(days)]);
  return <SelectField name="days" label={lasts} options={[['', untilFurtherNotice], ...timed]} />;
}
