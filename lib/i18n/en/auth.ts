import { IS_HOSTED } from '@/lib/build-settings';
import { defineTexts } from '../dictionary';

export const authTexts = defineTexts('auth', {
  password: 'Password',
  signedInAs: (username: string) =>
    `You are signed in as ${username}. Going on switches account in this ${IS_HOSTED ? 'browser' : 'tab'}.`,
  login: {
    title: 'Welcome back',
    emailOrUsername: 'Email or username',
    rememberMe: 'Remember me',
    forgot: 'Forgot password?',
    submit: 'Sign In',
    failed: 'Login failed',
    orContinue: 'or continue with',
    providers: ['Google', 'GitHub'],
    social: 'Social login not implemented yet',
    noAccount: 'New here?',
    register: 'Create an account',
    demo: 'Demo accounts (sample data)',
    demoUsernames: 'Usernames:',
    demoPassword: 'Password:',
  },
  register: {
    title: 'Create your account',
    email: 'Email',
    username: 'Username',
    usernameHint: 'Others see this instead of your name.',
    confirmPassword: 'Confirm password',
    submit: 'Create Account',
    failed: 'Registration failed',
    hasAccount: 'Already have an account?',
    login: 'Sign in',
  },
  strength: {
    label: 'Strength',
    veryWeak: 'Very Weak',
    weak: 'Weak',
    fair: 'Fair',
    good: 'Good',
    strong: 'Strong',
    veryStrong: 'Very Strong',
  },
});
