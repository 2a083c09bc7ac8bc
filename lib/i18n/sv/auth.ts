import { IS_HOSTED } from '@/lib/build-settings';
import type { authTexts } from '../en/auth';

export const auth: typeof authTexts.en = {
  password: 'Lösenord',
  signedInAs: (username) =>
    `Du är inloggad som ${username}. Om du fortsätter byter du konto i den här ${IS_HOSTED ? 'webbläsaren' : 'fliken'}.`,
  login: {
    title: 'Välkommen tillbaka',
    emailOrUsername: 'E-post eller användarnamn',
    rememberMe: 'Kom ihåg mig',
    forgot: 'Glömt lösenordet?',
    submit: 'Logga in',
    failed: 'Det gick inte att logga in',
    orContinue: 'eller fortsätt med',
    providers: ['Google', 'GitHub'],
    social: 'Det går inte att logga in med andra tjänster ännu',
    noAccount: 'Ny här?',
    register: 'Skapa ett konto',
    demo: 'Demokonton (exempeldata)',
    demoUsernames: 'Användarnamn:',
    demoPassword: 'Lösenord:',
  },
  register: {
    title: 'Skapa ditt konto',
    email: 'E-post',
    username: 'Användarnamn',
    usernameHint: 'Det visas för andra i stället för ditt namn.',
    confirmPassword: 'Bekräfta lösenordet',
    submit: 'Skapa konto',
    failed: 'Det gick inte att skapa kontot',
    hasAccount: 'Har du redan ett konto?',
    login: 'Logga in',
  },
  strength: {
    label: 'Styrka',
    veryWeak: 'Mycket svagt',
    weak: 'Svagt',
    fair: 'Godtagbart',
    good: 'Bra',
    strong: 'Starkt',
    veryStrong: 'Mycket starkt',
  },
};
