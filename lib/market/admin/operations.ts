export { listAuditLog } from './audit';
export { makeBackup, resetToSampleData, restoreBackup } from './backup';
export { answerEnquiry, listInbox, setInboxStatus } from './inbox';
export { dropMail, listFailingJobs, retryJob, settleElsewhere } from './jobs';
export { listAllMessages, openParcelThread, openThread, removeMessage } from './messages';
export { checkLedger, getMoney, listChargebacks, refundParcel } from './money';
export { exportOrders, getAnalytics, listAllOrders, setParcelStatus } from './orders';
export { getOverview } from './overview';
export { approveListings, getPhoto, listProducts, rejectListing } from './products';
export { dismissReport, listReportCases } from './reports';
export { getSecurity, saveSecurity } from './security';
export { exportSellerYear } from './seller-year';
export { enrol, getSession, keepAlive, signIn, signOut } from './session';
export {
  addStaff,
  changePassword,
  listStaff,
  removeStaff,
  resetStaff,
  setStaffRole,
} from './staff';
export { activateUser, deleteUser, listUsers, suspendUser } from './users';
