import { toJsonSchema } from '@valibot/to-json-schema';
import type { OperationName } from '@/lib/market/areas';
import type { Access, AnyCommand, AnyQuery } from '@/lib/market/operation';
import { KEY_HEADER } from '@/lib/protocol/http';
import { BRAND } from '@/lib/settings';
import { VERSION } from '@/lib/storage/version';
import type { Server } from '../server';
import { COOKIES } from './visit';

const json = (schema: object): object => ({ content: { 'application/json': { schema } } });
const FILE = { type: 'string', contentMediaType: 'application/octet-stream' };

const FORMS: Partial<Record<string, Record<string, object>>> = {
  'photos.uploadPhoto': { full: FILE },
  'admin.restoreBackup': { file: FILE, passphrase: { type: 'string' } },
} satisfies Partial<Record<OperationName, object>>;

const AUDIENCES: Record<Access, string> = {
  anyone: 'anyone',
  member: 'members',
  staff: 'staff',
  owner: 'owners',
};

const SECURITY: Record<Access, object[]> = {
  anyone: [{}, { member: [] }],
  member: [{ member: [] }],
  staff: [{ staff: [] }],
  owner: [{ staff: [] }],
};

const COMPONENTS = {
  securitySchemes: {
    member: { type: 'apiKey', in: 'cookie', name: COOKIES.member },
    staff: { type: 'apiKey', in: 'cookie', name: COOKIES.staff },
  },
  parameters: {
    key: {
      name: KEY_HEADER,
      in: 'header',
      description: 'Random, and the same when a command is repeated. It is then done only once.',
      schema: { type: 'string', pattern: '^[\\w-]{16,100}$' },
    },
  },
  responses: {
    answer: {
      description: 'The answer, and the topics that it depends on or that the command touched.',
      ...json({
        type: 'object',
        required: ['answer', 'topics'],
        properties: { answer: {}, topics: { type: 'array', items: { type: 'string' } } },
      }),
    },
    failure: {
      description: 'A refusal.',
      ...json({
        type: 'object',
        required: ['failure'],
        properties: {
          failure: {
            type: 'object',
            required: ['code'],
            properties: { code: { type: 'string' }, details: { type: 'object' } },
          },
        },
      }),
    },
  },
};

function bodyOf(name: string, { input }: AnyQuery | AnyCommand): object {
  const properties = FORMS[name];
  if (properties) {
    return {
      content: {
        'multipart/form-data': {
          schema: { type: 'object', required: Object.keys(properties), properties },
        },
      },
    };
  }
  // A rule that JSON Schema cannot say, such as a check digit, is left to the server.
  const { $schema, ...schema } = toJsonSchema(input, {
    typeMode: 'input',
    errorMode: 'ignore',
    target: 'draft-2020-12',
  });
  return json(schema);
}

export function describeApi(operations: Server['operations']): object {
  const paths = [...operations].map(([name, operation]) => [
    `/api/${name}`,
    {
      post: {
        operationId: name,
        tags: [name.split('.')[0]],
        summary: `A ${operation.kind} for ${AUDIENCES[operation.access]}`,
        security: SECURITY[operation.access],
        parameters: operation.kind === 'command' ? [{ $ref: '#/components/parameters/key' }] : [],
        requestBody: bodyOf(name, operation),
        responses: {
          200: { $ref: '#/components/responses/answer' },
          default: { $ref: '#/components/responses/failure' },
        },
      },
    },
  ]);
  return {
    openapi: '3.1.0',
    info: { title: BRAND, version: String(VERSION) },
    paths: Object.fromEntries(paths),
    components: COMPONENTS,
  };
}
