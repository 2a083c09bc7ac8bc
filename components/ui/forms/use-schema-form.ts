import { valibotResolver } from '@hookform/resolvers/valibot';
import type { BaseSyntheticEvent } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldPath,
  type FieldValues,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import type { GenericSchema } from 'valibot';
import type { Failure } from '@/lib/domain/failure';
import { useAction } from '../controls/use-action';
import { useProblemText } from './use-problem-text';

export interface SchemaForm<Values extends FieldValues> {
  /** The props for one field, with its translated error. */
  field: (name: FieldPath<Values>) => UseFormRegisterReturn & { error?: string };
  errorOf: (name: FieldPath<Values>) => string | undefined;
  submit: (event?: BaseSyntheticEvent) => void;
  isPending: boolean;
  failure: Failure | null;
  api: UseFormReturn<Values>;
}

/**
 * A form checked by the same schema as its command. `onValid` gets the values as typed, since the
 * command parses them itself. A field without a default keeps what was typed before React ran.
 */
export function useSchemaForm<Values extends FieldValues>(
  schema: GenericSchema<Values, unknown> | (() => GenericSchema<Values, unknown>),
  onValid: (values: Values) => Promise<unknown>,
  defaultValues?: DefaultValues<Values>,
): SchemaForm<Values> {
  const problemText = useProblemText();
  const action = useAction(onValid);
  const api = useForm<Values>({
    // Collecting all problems lets a check across fields run even when one of them has failed.
    criteriaMode: 'all',
    resolver(...check) {
      const current = typeof schema === 'function' ? schema() : schema;
      return valibotResolver(current, undefined, { raw: true })(...check);
    },
    reValidateMode: 'onSubmit',
    defaultValues,
  });

  function errorOf(name: FieldPath<Values>): string | undefined {
    const code = api.getFieldState(name, api.formState).error?.message;
    return code && problemText(code, String(api.getValues(name)));
  }

  return {
    field: (name) => ({
      ...api.register(name, { onChange: () => api.clearErrors(name) }),
      error: errorOf(name),
    }),
    errorOf,
    submit(event) {
      action.clear();
      void api.handleSubmit((values) => action.run(values))(event);
    },
    isPending: action.isPending,
    failure: action.failure,
    api,
  };
}
