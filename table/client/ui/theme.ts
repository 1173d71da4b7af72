/** Puts `.theme-light` or `.theme-dark` on the body (draw-steel's colors.css), following the browser unless told. */
export function startTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const theme = game.settings.get("core", "colorScheme") || (dark.matches ? "dark" : "light");
    for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
  };
  game.settings.register("core", "colorScheme", {
    name: "Theme",
    scope: "client",
    config: true,
    type: String,
    default: "",
    choices: { "": "As the browser", light: "Light", dark: "Dark" },
    onChange: apply,
  });
  dark.addEventListener("change", apply);
  apply();
}
