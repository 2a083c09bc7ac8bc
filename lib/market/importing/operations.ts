export { previewImport, runImport } from './importing';
export { getLastImport, undoImport } from './undo';
