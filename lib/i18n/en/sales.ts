import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const salesTexts = defineTexts('sales', {
  title: 'Sales',
  tabs: {
    all: 'All',
    toShip: 'To ship',
    sent: 'Sent',
    problems: 'Problems',
    returns: 'Returns',
    done: 'Ended',
  },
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
    sent: {
      title: 'Nothing on its way',
      text: 'Parcels stay here from shipping until they are completed.',
    },
    problems: { title: 'No problems', text: 'No buyer has reported one.' },
    done: {
      title: 'Nothing has ended yet',
      text: 'Completed, cancelled and refunded parcels come here.',
    },
  },
  slip: {
    title: 'Packing slip',
    print: 'Print',
    back: 'Back to Sales',
    reference: 'Reference',
    date: 'Date',
    contents: 'Contents',
    items: (count: number) => counted(count, 'item', 'items'),
    notFound: 'There is no such sale in this account, or it has ended.',
    titleOfMany: 'Packing slips',
    leftOut: (count: number) =>
      `Left out, as not to be shipped: ${counted(count, 'parcel', 'parcels')}.`,
  },
  search: 'Search my sales',
  limited: (count: number) =>
    `Only ${count} of these sales were looked at. An export has them all.`,
  noMatch: { title: 'No sales match', text: 'Try an order number, a name, an SKU or another tab.' },
  shipBy: (day: string) => `Ship by ${day}`,
  details: 'Details',
  addressHidden: 'The name and address are hidden, since the parcel can no longer come back.',
  pickList: {
    title: 'Pick list',
    units: 'Units',
    goods: 'Goods',
    orders: 'Orders',
    order: (reference: string, units: number) =>
      `#${reference}${units > 1 ? `\u00a0x\u00a0${units}` : ''}`,
  },
  shipMany: {
    label: 'Ship selected',
    lead: 'Type or scan each tracking number. A parcel without one stays to be shipped.',
    paste: 'Or paste from a sheet',
    pasteHint: 'One row for each parcel, with its order number and its tracking number.',
    unused: (count: number) =>
      `${counted(count, 'row was', 'rows were')} not used. A row needs one of these orders and one tracking number.`,
    none: 'None of the selected parcels is waiting to be shipped.',
    done: (count: number) => `${counted(count, 'parcel', 'parcels')} marked as shipped.`,
    repeated: 'This number is already on another buyer’s parcel',
  },
  period: {
    label: 'Export a period',
    lead: 'The sales made in the period, with their VAT and their refunds to date.',
    from: 'From',
    to: 'To',
  },
});
