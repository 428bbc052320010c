/** The scripts find the browser and set CHROMIUM. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-quic"] };
