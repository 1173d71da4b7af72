import.meta.glob("../styles/*.css", { eager: true });
import.meta.glob("./**/register.ts", { eager: true });
