import { LEGAL_TEXTS, parseLegalText, readLegalText } from './read-legal-text';

const parse = (source: string) => parseLegalText(source, 'terms.sv.md');

test('values are filled in, parts keep their conditions, and markup stays text', () => {
  expect(
    parse('## Fee\r\n\r\n{fee} % <b>\r\n<!-- if mail -->\r\n- Post\r\n<!--end-->\r\nLast'),
  ).toEqual([
    { when: null, html: '<h2>Fee</h2>\n<p>5 % &lt;b&gt;</p>\n' },
    { when: 'mail', html: '<ul>\n<li>Post</li>\n</ul>\n' },
    { when: null, html: '<p>Last</p>\n' },
  ]);
});

test('a value is filled in in a link too', () => {
  expect(parse('[Write](mailto:{email})')[0]!.html).toContain('"mailto:support@sammet.example"');
});

test.each([
  ['Text<!-- end -->', 'has an "end" without its "if"'],
  ['<!-- ask the lawyer -->', 'has a comment that is neither'],
  ['{ företag }', 'terms.sv.md has {företag}, but only'],
  ['<!-- if swish -->Text<!-- end -->', 'terms.sv.md has "if swish", but the conditions are'],
  ['<!-- if mail -->Text', 'has "if mail" without its "end"'],
  ['<!-- if mail --><!-- if hosted -->Text<!-- end -->', 'has "if mail" without its "end"'],
  ['# Villkor', 'has a # heading'],
])('%s is refused', (source, message) => {
  expect(() => parse(source)).toThrow(message);
});

test.each(LEGAL_TEXTS)('%s has the same parts in both languages', (name) => {
  const { en, sv } = readLegalText(name);
  expect(sv.map(({ when }) => when)).toEqual(en.map(({ when }) => when));
});
