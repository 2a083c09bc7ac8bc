import { Failure } from '@/lib/domain/failure';
import { Setback } from '@/lib/domain/jobs/job';
import type { Gateway, PaymentProvider, ProviderName } from '@/lib/domain/payments/provider';
import { TEST_CARDS } from '@/lib/payments/test-cards';
import type { Setup } from '../operation';

/** Who takes new orders. */
export function currentProvider({ gateway }: Setup): ProviderName {
  return (gateway ?? TEST_CARDS).name;
}

/** For a job. Its order's money is with this gateway, so no other will do. */
export function gatewayNamed({ gateway }: Setup, name: ProviderName): Gateway {
  if (gateway?.name !== name) throw new Setback('provider-missing');
  return gateway;
}

export function providerNamed(setup: Setup, name: ProviderName): PaymentProvider {
  return name === TEST_CARDS.name ? TEST_CARDS : gatewayNamed(setup, name);
}

/** For a command, where someone is waiting to hear. */
export async function askGateway<Answer>(
  { gateway }: Setup,
  ask: (gateway: Gateway) => Promise<Answer>,
): Promise<Answer> {
  if (!gateway) throw new Failure('wrong-provider');
  return ask(gateway).catch((error: unknown) => {
    throw error instanceof Setback ? new Failure('provider-away', { text: error.code }) : error;
  });
}
