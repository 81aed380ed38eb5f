export { Play } from './play.tsx';
export { SetupForm } from './setup/setup-form.tsx';
