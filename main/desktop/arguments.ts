/** What systems, AppImages and debuggers add for Chromium's sake. None of our options starts like these. */
const chromiumSwitch =
  /^(-psn_|--(no-sandbox|disable-|enable-|ozone-|use-|force-|inspect|remote-debugging-|original-process-|password-store|lang=|updated$))/;

/** Our own arguments. Unpacked, Electron also has the app's folder among them. */
export function ownArguments(argv: readonly string[], isPackaged: boolean): string[] {
  return argv.filter((argument) => !chromiumSwitch.test(argument)).slice(isPackaged ? 1 : 2);
}
