import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** app → components → stores → lib/client → lib/market → lib/storage → lib/domain. */
const zones = [
  { target: './components', from: './app' },
  { target: './stores', from: ['./app', './components'] },
  { target: './lib', from: ['./app', './components', './stores'] },
  { target: ['./app', './components'], from: './lib/client' },
  { target: ['./app', './components', './stores'], from: ['./lib/market', './lib/storage'] },
  { target: ['./components', './stores'], from: './lib/samples' },
  { target: './lib/!(client)/**', from: './lib/client' },
  { target: './lib/!(client|market|server)/**', from: './lib/market' },
  { target: ['./app', './components', './stores', './lib/!(server)/**'], from: './lib/server' },
  { target: './lib/!(server|storage)/**', from: './lib/storage/postgres' },
  { target: './lib/market', from: './lib/samples' },
  { target: './lib/!(client|storage)/**', from: './lib/storage/browser' },
  { target: './lib/domain', from: './lib', except: ['./domain', './settings.ts'] },
];

const useDictionary = 'Visible text belongs in a dictionary under lib/i18n.';

export default defineConfig(
  globalIgnores(['.next*', 'out', 'dist', 'test-results', 'next-env.d.ts', '**/*.module.css.d.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.mjs'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],

      'import-x/order': [
        'error',
        {
          groups: ['builtin', 'external', 'internal', 'parent', 'sibling'],
          pathGroups: [{ pattern: '@/**', group: 'internal' }],
          alphabetize: { order: 'asc' },
        },
      ],
    },
  },
  {
    files: ['{app,components,stores,lib}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]/]', message: useDictionary },
        {
          selector:
            'JSXAttribute[name.name=/^(alt|title|label|hint|placeholder|aria-label)$/] > Literal[value=/[A-Za-z]/]',
          message: useDictionary,
        },
        { selector: 'ExportAllDeclaration', message: 'No barrel files.' },
      ],
    },
  },
  {
    files: ['{app,components,stores,lib}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/testing/**', 'lib/storage/browser/**'],
    rules: {
      'no-restricted-globals': ['error', 'indexedDB', 'IDBKeyRange'],
      'no-restricted-imports': [
        'error',
        { name: 'idb', message: 'Only lib/storage/browser knows IndexedDB.' },
      ],
    },
  },
  {
    files: ['**/*.test.ts', '**/testing/**', 'e2e/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
