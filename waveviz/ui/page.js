if (!window.wavevizReady) {
  window.wavevizReady = true;

  // Files dropped anywhere on the page go to the uploader, instead of replacing the page.
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const input = document.querySelector('input[type="file"]');
    if (!event.dataTransfer.files.length || input?.parentElement.contains(event.target)) return;
    event.preventDefault();
    if (!input) return;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, true);

  // Streamlit adds a history entry for every change of the URL. Back should skip mere selections.
  const placeOf = (address) => {
    const url = new URL(address, location);
    for (const key of ["block", "cause", "colour"]) url.searchParams.delete(key);
    url.searchParams.sort();
    return url.href;
  };
  const push = history.pushState.bind(history);
  history.pushState = (state, title, address) =>
    placeOf(address) === placeOf(location) ? history.replaceState(state, title, address) : push(state, title, address);
}
