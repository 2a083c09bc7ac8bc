/** What is true of the running marketplace, so that its rules and its screens can say so. */
export interface Capabilities {
  /** It has sample data, demo logins and Reset. */
  isDemo: boolean;
  /** Many browsers meet in it, through a server. */
  isShared: boolean;
  /** A listing may show a picture from any address on the web. */
  takesPictureAddresses: boolean;
}
