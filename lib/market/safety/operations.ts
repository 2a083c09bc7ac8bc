export { listBlocked, setBlocked } from './blocks';
export { fileReport } from './reports';
export { appeal, appealByLogin, listStatements, openStatements } from './statements';
