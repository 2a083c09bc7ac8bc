import type { Page } from '@playwright/test';

export const STRIPE = 'https://js.stripe.com/**';

/** Stands in for Stripe's script: one input, which knows some of its test cards. */
function stripeStandIn() {
  const methods = {
    '4242424242424242': 'pm_card_visa',
    '4000000000000002': 'pm_card_chargeDeclined',
    '4000002760003184': 'pm_card_authenticationRequired',
  };
  const input = Object.assign(document.createElement('input'), {
    ariaLabel: 'Stand-in card',
    value: '4242424242424242',
  });
  const handlers = {};
  const card = {
    on: (event, handler) => ((handlers[event] = handler), card),
    off: () => card,
    update() {},
    destroy: () => input.remove(),
    mount(node) {
      node.append(input);
      setTimeout(() => handlers['ready']?.(card));
    },
  };
  window['Stripe'] = () => ({
    elements: () => ({ create: () => card, getElement: () => card, update() {} }),
    createToken() {},
    confirmCardPayment() {},
    createPaymentMethod: async () =>
      methods[input.value]
        ? {
            paymentMethod: {
              id: methods[input.value],
              card: { brand: 'visa', last4: input.value.slice(-4), exp_year: 2040 },
            },
          }
        : { error: { message: 'Your card number is incomplete.' } },
    handleNextAction: ({ clientSecret }) => window['askBank'](clientSecret),
  });
}

export const serveStandIn = (page: Page) =>
  page.route(STRIPE, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `(${stripeStandIn})()` }),
  );
