import { isForStaff } from './operation';
import { casesIn } from './testing/examples';
import { ask, dump } from './testing/market';
import { resetScene, setScene } from './testing/scene';
import { newMember } from './testing/steps';
import { idOf } from './testing/talk';

/** What is in the scene that only its members and the staff may know. */
const SECRETS = /Storgatan|asa@example|selma@example|bruno@example|JD 014|"Hello"|pbkdf2/;

/** These are meant to reach another member. Each leaves that member's own things as they were. */
const REACHING_OUT =
  /^(messages\.(contactSeller|makeOffer)|safety\.(setBlocked|fileReport)|catalog\.recordView)$/;

/** They name an account by its secret, and so are not a stranger's calls. */
const SIGN_INS =
  /^(account\.(signIn|recoverAccount|confirmRegistration|resetPassword|confirmEmailChange|unsubscribe)|safety\.(openStatements|appealByLogin)|admin\.enrol)$/;

test('another member’s ids get nothing, and change nothing of theirs', async () => {
  const scene = await setScene();
  const stranger = await newMember('stina');
  const strangerId = await idOf(stranger);
  scene.rows = await dump();
  const rowsOf = (tables: object) =>
    Object.values(tables)
      .flat()
      .map((row) => JSON.stringify(row));
  const theirs = rowsOf(scene.rows).filter((row) => !row.includes(strangerId));

  for (const { name, operation, input } of await casesIn(scene)) {
    if (isForStaff(operation.access) || SIGN_INS.test(name)) continue;
    const answer = await ask(stranger, name, input).then(
      (reply) => reply.answer,
      (failure) => {
        expect([name, failure.code]).toEqual([name, expect.any(String)]);
        return failure.details;
      },
    );
    const text = answer instanceof Blob ? await answer.text() : JSON.stringify(answer);
    expect([name, SECRETS.exec(text ?? '')?.[0]]).toEqual([name, undefined]);
    if (operation.kind === 'query') continue;

    const after = new Set(rowsOf(await dump()));
    const changed = theirs.filter((row) => !after.has(row));
    if (!REACHING_OUT.test(name)) expect([name, changed]).toEqual([name, []]);
    await resetScene(scene);
  }
});
