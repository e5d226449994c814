// An exported page's start. It follows host.js in the same script, and runs it with no server.

const bundle = JSON.parse(document.getElementById("thermoviz-bundle").textContent);
const parentElement = document.querySelector("main");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function show() {
  document.documentElement.style.colorScheme = prefersDark.matches ? "dark" : "light";
  start({ data: bundle, parentElement });
}

prefersDark.addEventListener("change", show);
show();
