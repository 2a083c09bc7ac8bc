import type { adminAuditTexts } from '../en/admin-audit';

export const adminAudit: typeof adminAuditTexts.en = {
  columns: { time: 'Tid', staff: 'Av', action: 'Åtgärd', subject: 'Gäller' },
  deletedListing: 'Raderad annons',
  actions: {
    'sign-in': 'Loggade in',
    'sign-out': 'Loggade ut',
    'suspend-user': 'Stängde av en användare',
    'activate-user': 'Aktiverade en användare',
    'delete-user': 'Raderade en användare',
    'approve-listing': 'Godkände en annons',
    'reject-listing': 'Avslog en annons',
    'set-parcel-status': 'Ändrade status för ett paket',
    'open-reported-thread': 'Öppnade en anmäld konversation',
    'open-unreported-thread': 'Öppnade en konversation som inte är anmäld',
    'remove-message': 'Tog bort ett meddelande',
    'dismiss-report': 'Avfärdade en anmälan',
    'close-enquiry': 'Markerade ett ärende som klart',
    'reopen-enquiry': 'Öppnade ett ärende igen',
    'export-orders': 'Exporterade beställningarna',
    'save-settings': 'Sparade säkerhetsinställningarna',
    'make-backup': 'Skapade en säkerhetskopia',
    'restore-backup': 'Återställde från en säkerhetskopia',
    reset: 'Återställde till exempeldata',
  },
};
