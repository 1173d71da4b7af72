for (const seat of document.querySelectorAll("section")) {
  const picker = seat.querySelector("select") as HTMLSelectElement;
  const link = seat.querySelector("a") as HTMLAnchorElement;
  const frame = seat.querySelector("iframe") as HTMLIFrameElement;

  picker.addEventListener("change", () => {
    link.href = `/game?user=${picker.value}`;
    frame.src = link.href;
  });

  // One user in two places would be two active GMs.
  link.addEventListener("click", () => {
    frame.src = "about:blank";
    picker.selectedIndex = -1;
  });
}
