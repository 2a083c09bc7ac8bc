import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const salesTexts = defineTexts('sales', {
  title: 'Sales',
  tabs: { all: 'All', toShip: 'To ship', returns: 'Returns' },
  soldTo: (buyer: string, when: string) => `Sold to ${buyer}, ${when}`,
  shipTo: 'Ship to',
  addressErased: 'The address has been erased.',
  messageBuyer: 'Message buyer',
  price: 'Price',
  fee: 'Service fee',
  proceeds: 'Your proceeds',
  empty: {
    all: { title: 'No sales yet', text: 'When someone buys from you, the parcel appears here.' },
    toShip: { title: 'Nothing to ship', text: 'Every parcel is on its way.' },
    returns: { title: 'No returns', text: 'No parcel is on its way back to you.' },
  },
  slip: {
    title: 'Packing slip',
    print: 'Print',
    back: 'Back to Sales',
    reference: 'Reference',
    date: 'Date',
    contents: 'Contents',
    items: (count: number) => counted(count, 'item', 'items'),
    notFound: 'There is no such sale in this account.',
  },
});
