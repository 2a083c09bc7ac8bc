export { listBlocked, setBlocked } from './blocks';
export { fileReport } from './reports';
