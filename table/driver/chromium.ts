import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../../tools/chromium.ts";

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const launchChromium = (): Promise<Browser> => chromium.launch({ executablePath: findChromium(), args: FLAGS });
