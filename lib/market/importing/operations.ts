export { previewImport, runImport } from './importing';
