import { BRAND } from '@/lib/settings';
import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const shellTexts = defineTexts('shell', {
  description:
    'A discreet Swedish marketplace for second-hand and premium adult-lifestyle goods. For adults only.',
  skipToContent: 'Skip to content',
  mainNavigation: 'Main',
  menu: 'Menu',
  links: {
    marketplace: 'Marketplace',
    sell: 'Sell',
    createListing: 'Create Listing',
    myListings: 'My Listings',
    sales: 'Sales',
    favourites: 'Favourites',
    messages: 'Messages',
    notifications: 'Notifications',
    cart: 'Cart',
    orders: 'Orders',
    dashboard: 'Dashboard',
    login: 'Login',
    signUp: 'Sign Up',
    logout: 'Logout',
  },
  withUnread: (name: string, count: number) => (count > 0 ? `${name}, ${count} unread` : name),
  cartWithCount: (count: number) => `Cart, ${counted(count, 'item', 'items')}`,
  footer: {
    quickLinks: 'Quick Links',
    support: 'Support',
    contact: 'Get in touch',
    copyright: `© 2024 ${BRAND}. All rights reserved.`,
  },
  ageGate: {
    title: 'Are you 18 or older?',
    lead: `${BRAND} is a marketplace for adults. Confirm your age to come in.`,
    dateOfBirth: 'Date of birth',
    dateHint: 'Checked on this device and never stored.',
    submit: 'Verify Age',
    or: 'or',
    confirm: 'I am 18 or older',
    needsScript: `${BRAND} needs JavaScript. Turn it on and reload.`,
    problems: {
      missing: 'Please enter your date of birth',
      future: 'Date of birth cannot be in the future',
      implausible: 'Check the year: write it with four digits, such as 1990',
      'too-young': 'You must be 18 or older to access the product',
    },
  },
  crash: {
    title: 'Something went wrong',
    text: 'This page ran into a problem. Your cart and your orders are safe.',
    home: 'Go to Homepage',
  },
});
