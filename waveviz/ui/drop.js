// Files dropped anywhere on the page go to the uploader, instead of replacing the page.
if (!window.wavevizDrop) {
  window.wavevizDrop = true;
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const input = document.querySelector('input[type="file"]');
    if (!event.dataTransfer.files.length || input?.parentElement.contains(event.target)) return;
    event.preventDefault();
    if (!input) return;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, true);
}
