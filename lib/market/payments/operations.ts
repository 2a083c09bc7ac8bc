export { checkPayoutAccount, openPayoutAccount } from './payees';
export { authorise, completeCheckout } from './paying';
export { getPayouts, getStatement } from './payouts';
