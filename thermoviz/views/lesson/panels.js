// What the bar's buttons open: the limits of the analogy, the homework, and the teacher's tools.

import { button } from "../shared/controls.js";
import { el, saveFile } from "../shared/dom.js";
import { answersOf, answersText } from "./answers.js";
import { answerKey, answerSheet, worksheet } from "./paper.js";
import { prose } from "./prose.js";

/** @typedef {import("./course.js").Course} Course */

/** @param {Course} course */
export function limitsPanel({ say, data }) {
  return panelOf(say("limits"), say, data.limits.map((text) => el("p", {}, prose(text))));
}

/** @param {Course} course @param {() => void} erased */
export function homeworkPanel(course, erased) {
  const { say, progress, data, host } = course;
  const [summary, where] = [el("p"), el("p.tv-note")];
  const name = el("input.tv-input", { oninput: () => progress.write("name", name.value) });
  const download = async () => {
    // With a byte order mark, any editor reads it as UTF-8.
    const file = new Blob(["\ufeff", answersText(course)]);
    const title = [say("answers"), name.value].join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    saveFile(host.fileName(`${title.join("-")}.txt`), await base64Of(file));
  };
  // A sandboxed frame has no `confirm`.
  const erase = button("", () => {
    if (erase.textContent === say("erase")) return void (erase.textContent = say("erase_again"));
    progress.erase();
    erased();
    refresh();
  });

  function refresh() {
    const answers = answersOf(course);
    const [predicted, written] = ["predicted", "written"].map(
      (part) => answers.filter((answer) => answer[part]).length,
    );
    summary.textContent = say("progress", { count: answers.length, predicted, written });
    name.value = progress.read("name") ?? "";
    const isKept = progress.write("name", name.value);
    where.textContent = say(isKept ? (data.app ? "kept_in_tab" : "kept_in_browser") : "not_kept");
    erase.textContent = say("erase");
  }

  const parts = panelOf(say("homework"), say, [
    summary,
    el("label.tv-lesson-row", {}, say("name"), name),
    row(
      button(say("download_answers"), download),
      button(say("print_answers"), () => answerSheet(course)),
      erase,
    ),
    where,
  ]);
  parts.panel.addEventListener("beforetoggle", refresh);
  parts.opener.classList.add("tv-lesson-desk");
  return parts;
}

/** @param {Course} course */
export function teacherPanel(course) {
  const { say, data, host } = course;
  const choose = (name) => host.call("lesson.choose", { name });
  const parts = panelOf(say("teacher"), say, [
    data.app && menu(say("lesson"), data.app.lessons, data.app.chosen, choose),
    el("p", {}, say("on_paper")),
    row(
      button(say("worksheet"), () => worksheet(course)),
      button(say("key"), () => answerKey(course)),
    ),
    ...(data.app ? serverTools(course) : []),
  ]);
  parts.opener.classList.add("tv-lesson-desk");
  return parts;
}

/** @param {Course} course */
function serverTools({ say, data, host }) {
  const problem = el("p.tv-lesson-problem", { role: "alert" });
  const asking = (call) => {
    problem.textContent = "";
    call.catch(({ message }) => (problem.textContent = message));
  };
  const save = ({ name, base64 }) => saveFile(name, base64);
  const file = el("input", {
    type: "file",
    hidden: "",
    onchange: async () => {
      const [chosen] = file.files;
      const base64 = await base64Of(chosen.slice(0, data.app.mostBytes + 1));
      file.value = ""; // so that it can be chosen again, once mended
      asking(host.call("lesson.open_file", { name: chosen.name, base64 }));
    },
  });
  return [
    el("p", {}, say("as_one_file")),
    row(button(say("save_page"), () => asking(host.call("lesson.page", {}).then(save)))),
    el("p", {}, say("write_your_own")),
    row(
      button(say("save_source"), () => asking(host.call("lesson.source", {}).then(save))),
      button(say("open_source"), () => file.click()),
      file,
    ),
    problem,
  ];
}

export function menu(label, titles, chosen, choose) {
  const options = Object.entries(titles).map(([value, title]) => el("option", { value }, title));
  const select = el("select.tv-input", { onchange: () => choose(select.value) }, options);
  select.value = chosen;
  select.ariaLabel = label;
  return el("label.tv-lesson-row", {}, label, select);
}

const row = (...buttons) => el("div.tv-lesson-row", {}, buttons);

function panelOf(title, say, content) {
  const close = button(say("close"), () => panel.hidePopover(), { autofocus: "" });
  const panel = el(
    "div.tv-lesson-panel.tv-box",
    { popover: "", role: "dialog", "aria-label": title },
    el("header", {}, el("h2", {}, title), close),
    content,
  );
  // Escape closes the panel, and must not end projector view as well.
  panel.addEventListener("keydown", (event) => event.key === "Escape" && event.stopPropagation());
  const opener = button(title);
  opener.popoverTargetElement = panel;
  return { panel, opener };
}

async function base64Of(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
