export { decideListings } from './bulk';
export { getCase } from './case-file';
export { listClosedCases, reopenCase } from './closed-cases';
export { exportCase } from './export';
export { getLists, saveLists } from './lists';
export { addNote, getMember, removeReview, setTrust, warnMember } from './members';
export { listQueue } from './queue';
export { decideCase } from './verdicts';
